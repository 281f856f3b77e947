#pragma once

#include <QTimer>

#include <chrono>
#include <functional>

namespace lutin::gui {

/// Calls `tick` at even times. Each is counted from the one before as it was due, so rounding never adds up.
class Pacer {
public:
    /// `period` gives the microseconds to the next tick.
    Pacer(std::function<void()> tick, std::function<double()> period);

    void start();
    void stop() { timer_.stop(); }

private:
    using Clock = std::chrono::steady_clock;

    void schedule();

    std::function<double()> period_;
    Clock::time_point due_;
    QTimer timer_;
};

} // namespace lutin::gui
