#pragma once

#include <QObject>

#include <thread>

namespace lutin::gui {

/// Runs one job at a time off the window's thread. A job that is cancelled or replaced is never heard from again.
/// Make it the last member of its owner, so that the job ends before what it uses goes.
class Background : public QObject {
public:
    /// `work` is given a stop token, and `done` its result, back in the window's thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        busy_ = true;
        // The new thread waits for the old one, so that the window never does.
        thread_ = std::jthread([this, stale = std::move(thread_), work = std::move(work),
                                done = std::move(done)](const std::stop_token& stop) mutable {
            stale = {};
            post(stop, [this, done, result = work(stop)] {
                busy_ = false;
                done(result);
            });
        });
    }

    /// From a job: calls `report` in the window's thread, unless the job has been cancelled by then.
    template <class Report>
    void post(const std::stop_token& stop, Report report) {
        QMetaObject::invokeMethod(
            this,
            [stop, report = std::move(report)] {
                if (!stop.stop_requested())
                    report();
            },
            Qt::QueuedConnection);
    }

    void cancel() {
        thread_.request_stop();
        busy_ = false;
    }

    bool isBusy() const { return busy_; }

private:
    bool busy_ = false;
    std::jthread thread_;
};

} // namespace lutin::gui
