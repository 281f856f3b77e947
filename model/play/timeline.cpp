#include "model/play/timeline.hpp"

#include <algorithm>

namespace lutin {
namespace {

constexpr int ticksPerKeyframe = 64;

} // namespace

Timeline::Timeline(std::shared_ptr<const GameImage> image)
    : game_(image), latest_(std::move(image)), keyframes_{game_} {}

void Timeline::advance(std::uint8_t input) {
    edit(latest_);
    forgetFuture();
    inputs_.push_back(input);
    game_.tick(input);
    if (now() % ticksPerKeyframe != 0)
        return;
    keyframes_.push_back(game_);
    while (keyframes_.size() > 1 && memoryUsed() > memoryBudget)
        forgetOldest();
}

void Timeline::seek(int tick) {
    tick = std::clamp(tick, first(), last());
    if (tick < now() || tick - now() > ticksPerKeyframe) {
        game_ = keyframes_[(tick - first()) / ticksPerKeyframe];
        replayEditsOfThisTick();
    }
    while (now() < tick) {
        game_.tick(inputs_[now()]);
        replayEditsOfThisTick();
    }
}

void Timeline::edit(std::shared_ptr<const GameImage> image) {
    latest_ = std::move(image);
    if (&game_.image() == latest_.get() || game_.image() == *latest_)
        return;
    forgetFuture();
    const Bytes& before = game_.image().bytes;
    const Bytes& after = latest_->bytes;
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                      before.rbegin();
    edits_.push_back({now(), latest_->engine, static_cast<int>(head), static_cast<int>(tail),
                      Bytes(after.begin() + head, after.end() - tail)});
    edited_ = true;
    game_.replaceImage(latest_);
}

std::size_t Timeline::memoryUsed() const {
    std::size_t bytes = inputs_.capacity();
    for (const Game& keyframe : keyframes_)
        bytes += sizeof keyframe + keyframe.image().bytes.size();
    for (const Edit& edit : edits_)
        bytes += sizeof edit + edit.middle.size();
    return bytes;
}

void Timeline::forgetFuture() {
    inputs_.resize(now());
    while (keyframes_.back().ticks() > now())
        keyframes_.pop_back();
    while (!edits_.empty() && edits_.back().tick > now())
        edits_.pop_back();
}

void Timeline::forgetOldest() {
    keyframes_.pop_front();
    while (!edits_.empty() && edits_.front().tick < first())
        edits_.pop_front();
}

void Timeline::replayEditsOfThisTick() {
    for (auto edit = std::ranges::lower_bound(edits_, now(), {}, &Edit::tick);
         edit != edits_.end() && edit->tick == now(); ++edit) {
        const ByteView before = game_.image().bytes;
        auto image = std::make_shared<GameImage>(GameImage{edit->engine});
        append(image->bytes, before.first(edit->keptHead));
        append(image->bytes, edit->middle);
        append(image->bytes, before.last(edit->keptTail));
        game_.replaceImage(std::move(image));
    }
}

} // namespace lutin
