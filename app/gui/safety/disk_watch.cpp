#include "app/gui/safety/disk_watch.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace lutin::gui {

DiskWatch::DiskWatch(Document& document, QWidget& window)
    : document_(document), window_(window), lastSeen_(document.diskStamp()) {
    // git and many editors replace a file in several steps.
    constexpr int settlingMilliseconds = 150;
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &DiskWatch::look);
    for (auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, this, [this] { settling_.start(); });
    connect(&document, &Document::saved, this, [this] {
        reading_.cancel();
        lastSeen_ = document_.diskStamp();
        watchFile();
    });
    watchFile();
}

void DiskWatch::watchFile() {
    // A file that is replaced drops out of the watch, and its folder tells when it is back.
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!document_.path().isEmpty())
        watcher_.addPaths({document_.path(), QFileInfo(document_.path()).absolutePath()});
}

/// The project must not change under a dialog, a save or a stroke.
bool DiskWatch::mustWait() const {
    return QApplication::activeModalWidget() != nullptr || isWaitingForJob() || document_.isInGesture();
}

void DiskWatch::look() {
    if (mustWait()) {
        settling_.start();
        return;
    }
    watchFile();
    reading_.start(
        [path = document_.path(), seen = lastSeen_] {
            return stampOfFile(path) == seen ? std::nullopt : std::optional(readStoredProject(path));
        },
        [this](std::optional<StoredProject> theirs) {
            if (theirs && mustWait())
                settling_.start();
            else if (theirs)
                takeIn(std::move(*theirs));
        });
}

void DiskWatch::takeIn(StoredProject stored) {
    auto& [theirs, stamp] = stored;
    lastSeen_ = stamp;
    if (stamp == document_.diskStamp())
        return;
    finishTyping();
    if (theirs && theirs->machine != document_.project().machine)
        theirs = failure("it is now a project for the other machine");
    if (!theirs) {
        // What is in the window may be the only good copy now.
        document_.history().resetClean();
        emit announced(
            tr("The project's file has changed or gone, and cannot be loaded: %1").arg(toQt(theirs.error().text())));
        return;
    }
    if (document_.isModified() && !userTakesTheirs())
        return;
    document_.edit(tr("Reload"), [&](Project& project) { project = std::move(*stored.project); });
    document_.setDiskStamp(stamp);
    document_.history().setClean();
    emit announced(
        tr("%1 changed on disc and was reloaded. Undo brings the earlier version back.").arg(document_.name()));
}

bool DiskWatch::userTakesTheirs() {
    QMessageBox box(QMessageBox::Question, tr("Changed on Disc"),
                    tr("Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.")
                        .arg(document_.name()),
                    {}, &window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

} // namespace lutin::gui
