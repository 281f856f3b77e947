#pragma once

#include "app/gui/document/document.hpp"
#include "app/gui/document/stored_project.hpp"

#include <QFileSystemWatcher>

namespace lutin::gui {

/// Notices when another program changes a document's file. Its version comes in as one undo step: at once if there is
/// no unsaved work, and otherwise if the user says so.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(Document& document, QWidget& window);

signals:
    void announced(const QString& text);

private:
    void watchFile();
    bool mustWait() const;
    void look();
    void takeIn(StoredProject stored);
    bool userTakesTheirs();

    Document& document_;
    QWidget& window_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    QByteArray lastSeen_; ///< so that one change is reported once
    Background reading_;
};

} // namespace lutin::gui
