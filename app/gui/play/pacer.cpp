#include "app/gui/play/pacer.hpp"

namespace lutin::gui {

Pacer::Pacer(std::function<void()> tick, std::function<double()> period) : period_(std::move(period)) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer_, &QTimer::timeout, [this, tick = std::move(tick)] {
        // First, because the tick may stop the game.
        schedule();
        tick();
    });
}

void Pacer::start() {
    due_ = Clock::now();
    schedule();
}

void Pacer::schedule() {
    using namespace std::chrono;
    // A short delay is made up for. After a long one the game would race away from the player.
    constexpr auto mostMadeUp = 60ms;
    const auto now = Clock::now();
    if (now - due_ > mostMadeUp)
        due_ = now;
    due_ += round<Clock::duration>(duration<double, std::micro>(period_()));
    timer_.start(std::max(round<milliseconds>(due_ - now), 0ms));
}

} // namespace lutin::gui
