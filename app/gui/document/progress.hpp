#pragma once

// Waiting for work that the user has asked for. The window keeps painting but takes no input, and if the work lasts, a
// dialog says what it is.

#include "app/gui/document/background.hpp"

#include <QWidget>

namespace lutin::gui {

/// Work that replaces files goes on to its end, or nobody would know which version they hold.
enum class Cancelling { Allowed, Refused };

/// False if the user cancels the job.
bool waitForJob(Background& job, QWidget& parent, const QString& label, Cancelling cancelling = Cancelling::Allowed);

/// True during such a wait, when nothing may change the project or replace it.
bool isWaitingForJob();

/// What `work` returns, or nothing if it is cancelled. It then runs on unheard, so it must own all that it works on.
template <class Work>
auto runWithProgress(QWidget& parent, const QString& label, Work work, Cancelling cancelling = Cancelling::Allowed) {
    std::optional<std::invoke_result_t<Work&>> result;
    Background job;
    job.start(std::move(work), [&](auto made) { result = std::move(made); });
    waitForJob(job, parent, label, cancelling);
    return result;
}

} // namespace lutin::gui
