#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace lutin::gui {

/// Runs one job at a time off the window's thread. The window never waits for a job that is cancelled, replaced or left
/// by its owner, and never hears from it again. So a job owns all that it works on.
class Background : public QObject {
    Q_OBJECT

public:
    ~Background() override { stop_.request_stop(); }

    /// `work` may take a stop token. `done` is given its result, back in the window's thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        if constexpr (std::invocable<Work&>) {
            start([work = std::move(work)](const std::stop_token&) mutable { return work(); }, std::move(done));
        } else {
            auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, std::stop_token>>>();
            launch(
                [result, work = std::move(work)](const std::stop_token& stop) mutable { result->emplace(work(stop)); },
                [result, done = std::move(done)] { done(std::move(**result)); });
        }
    }

    /// From a job: calls `report` in the window's thread, unless the job has been cancelled by then.
    static void post(const std::stop_token& stop, std::function<void()> report);

    void cancel();
    bool isBusy() const { return busy_; }

signals:
    /// The job is done or cancelled.
    void ended();

private:
    void launch(std::function<void(const std::stop_token&)> work, std::function<void()> done);

    bool busy_ = false;
    std::stop_source stop_;
    std::shared_ptr<std::mutex> turn_ = std::make_shared<std::mutex>();
};

} // namespace lutin::gui
