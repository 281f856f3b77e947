#include "app/gui/document/background.hpp"

#include <QCoreApplication>
#include <QThread>

namespace lutin::gui {

void Background::post(const std::stop_token& stop, std::function<void()> report) {
    const auto unlessCancelled = [stop, report = std::move(report)] {
        if (!stop.stop_requested())
            report();
    };
    if (!stop.stop_requested())
        QMetaObject::invokeMethod(qApp, unlessCancelled, Qt::QueuedConnection);
}

void Background::cancel() {
    stop_.request_stop();
    if (std::exchange(busy_, false))
        emit ended();
}

void Background::launch(std::function<void(const std::stop_token&)> work, std::function<void()> done) {
    std::exchange(stop_, {}).request_stop();
    busy_ = true;
    auto finish = [this, done = std::move(done)] {
        busy_ = false;
        done();
        if (!busy_)
            emit ended();
    };
    QThread* thread = QThread::create(
        [turn = turn_, stop = stop_.get_token(), work = std::move(work), finish = std::move(finish)]() mutable {
            const std::scoped_lock afterEarlierJobs(*turn);
            if (!stop.stop_requested())
                work(stop);
            post(stop, std::move(finish));
            // What the job held is freed here too, off the window's thread.
            work = {};
        });
    // The application waits for it, at the very end.
    thread->setParent(qApp);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

} // namespace lutin::gui
