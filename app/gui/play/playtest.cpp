#include "app/gui/play/playtest.hpp"

#include "app/gui/look/images.hpp"
#include "model/hardware/palettes.hpp"
#include "model/project/maps.hpp"

#include <QElapsedTimer>
#include <QGuiApplication>

namespace lutin::gui {
namespace {

Palette onMonitor(const Palette& ideal, cpc::Monitor monitor) {
    Palette shown = ideal;
    for (int ink = 0; ink < cpc::inkCount; ++ink)
        for (int pen = 0; pen < sizeOf(ideal); ++pen)
            if (ideal[pen] == cpc::ink(ink).ideal)
                shown[pen] = cpc::shownColour(ink, monitor);
    return shown;
}

} // namespace

PlayTest::PlayTest(const Document& document)
    : document_(document), pacer_([this] { tick(); }, [this] { return tickMicroseconds() / speed_; }),
      devices_(document.isCpc() ? Engine::Arena : Engine::Maze) {
    editDelay_.setSingleShot(true);
    connect(&editDelay_, &QTimer::timeout, this, &PlayTest::takeEdits);
    connect(&document, &Document::changed, this, &PlayTest::noteEdit);
    connect(&document, &Document::previewed, this, &PlayTest::noteEdit);
}

void PlayTest::start(const PlayOptions& options, State state, Bytes script) {
    options_ = options;
    script_ = std::move(script);
    timeline_.reset();
    hits_.clear();
    state_ = state;
    keys_.read();
    takeEdits();
    if (ticking_)
        pacer_.start();
}

void PlayTest::setPaused(bool paused) {
    // A tap that was made during the pause is not meant for the game.
    if (!ticking_)
        keys_.read();
    setState(paused ? State::Paused : State::Running);
}

void PlayTest::seek(int tick) {
    if (!timeline_)
        return;
    tick = std::clamp(tick, timeline_->first(), lastTick());
    // The ticks just before it are played too, for their collisions.
    timeline_->seek(tick - hitLingerTicks);
    hits_.clear();
    // A very long replay is caught up with over several calls, so that the window stays alive.
    constexpr int mostMilliseconds = 80;
    QElapsedTimer spent;
    spent.start();
    while (timeline_->now() < tick && (timeline_->now() < timeline_->last() || !spent.hasExpired(mostMilliseconds)))
        advance();
    setState(State::Paused);
}

void PlayTest::stepForward() {
    if (editDelay_.isActive())
        takeEdits();
    if (!timeline_ || (obstacle_ && timeline_->now() == timeline_->last()))
        return;
    advance();
    setState(State::Paused);
}

void PlayTest::watchAgain() {
    if (!timeline_)
        return;
    script_ = inputs();
    seek(0);
    setPaused(false);
}

void PlayTest::setHertz(int hertz) {
    hertz_ = hertz;
    emit moved();
}

int PlayTest::level() const {
    if (timeline_)
        return playedLevel(document_.project(), game()->image().firstLevel(), game()->progress().level);
    return std::min(options_.level, levelCount(document_.project()) - 1);
}

double PlayTest::frameMicroseconds() const {
    return document_.isCpc() ? cpc::frameMicroseconds : tms9918::frameMicroseconds(hertz_);
}

double PlayTest::tickMicroseconds() const {
    return frameMicroseconds() * (timeline_ ? game()->framesPerTick() : 1);
}

const QImage& PlayTest::picture() {
    if (!picture_.isNull())
        return picture_;
    Display display = render();
    // An earlier tick may have other inks than the project has now.
    display.palette = document_.isCpc() ? onMonitor(display.palette, static_cast<cpc::Monitor>(document_.colourView()))
                                        : document_.display({}).palette;
    return picture_ = toImage(display);
}

void PlayTest::setState(State state) {
    state_ = state;
    if (std::exchange(ticking_, isTicking()) != isTicking()) {
        if (ticking_)
            pacer_.start();
        else
            pacer_.stop();
        devices_.setRunning(ticking_);
    }
    picture_ = {};
    emit changed();
    emit moved();
}

/// A brush stroke makes many edits, of which one a tick is taken.
void PlayTest::noteEdit() {
    constexpr int mostMilliseconds = 40;
    if (state_ != State::Stopped && !editDelay_.isActive())
        editDelay_.start(mostMilliseconds);
}

void PlayTest::takeEdits() {
    editDelay_.stop();
    if (options_.level >= levelCount(document_.project())) {
        start({.level = document_.level(), .seed = options_.seed}, State::Stopped);
        return;
    }
    auto image = makePlayImage(document_.project(), options_);
    unsoundLevel_.reset();
    if (!image && !(options_.start && makePlayImage(document_.project(), {.level = options_.level})))
        unsoundLevel_ = options_.level;
    // An image just ends before a later level that is unsound, which matters once the game has got there.
    if (image && levelsPlayedBefore(document_.project(), image->firstLevel(), level()) >= image->levelCount()) {
        if (const auto reached = makePlayImage(document_.project(), {.level = level()}); !reached) {
            image = passOn(reached);
            unsoundLevel_ = level();
        }
    }
    obstacle_ = image ? std::nullopt : std::optional(image.error());
    if (image && (!timeline_ || *image != *image_)) {
        image_ = std::make_shared<GameImage>(std::move(*image));
        if (timeline_)
            timeline_->edit(image_);
        else
            timeline_.emplace(image_);
    }
    setState(state_);
}

void PlayTest::tick() {
    if (editDelay_.isActive())
        takeEdits();
    if (!ticking_)
        return;
    const bool padsCount = QGuiApplication::applicationState() == Qt::ApplicationActive;
    const int pads = devices_.readPads();
    const std::uint8_t input = lowByte(keys_.read() | (padsCount ? pads : 0));
    // Any key takes over from a replay.
    const bool watched = isWatching();
    if (watched && input == 0) {
        advance();
    } else {
        script_.clear();
        timeline_->advance(input);
        noteHits();
    }
    devices_.play(game()->soundRegisters());
    if (watched && !isWatching())
        setState(input == 0 ? State::Paused : State::Running);
    else
        announceMove();
}

/// Plays the next tick as the timeline or the replay has it, or else a new one.
void PlayTest::advance() {
    const int now = timeline_->now();
    if (now < timeline_->last())
        timeline_->seek(now + 1);
    else
        timeline_->advance(isWatching() ? script_[now] : keys_.read());
    noteHits();
}

void PlayTest::noteHits() {
    const int now = timeline_->now();
    std::erase_if(hits_, [&](const Hit& hit) { return now - hit.tick >= hitLingerTicks; });
    for (const Collision& collision : game()->collisions())
        hits_.push_back({collision, now});
}

void PlayTest::announceMove() {
    picture_ = {};
    emit moved();
}

} // namespace lutin::gui
