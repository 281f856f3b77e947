#pragma once

#include "app/gui/safety/autosave.hpp"
#include "app/gui/safety/disk_watch.hpp"
#include "app/gui/shell/project_files.hpp"

namespace lutin::gui {

/// Gives each open document its autosave and its watch, and offers what a crash left behind.
class WorkGuard : public QObject {
    Q_OBJECT

public:
    WorkGuard(ProjectFiles& files, QWidget& window);

    /// Goes through the abandoned copies until one is recovered. Any others are offered on the next start.
    void offerRecovery();

signals:
    void announced(const QString& text);

private:
    void guardDocument();
    bool offer(std::unique_ptr<RecoveryCopy> copy);

    ProjectFiles& files_;
    QWidget& window_;
    std::unique_ptr<RecoveryCopy> recovered_; ///< on its way to the document that it became
    std::optional<Autosave> autosave_;
    std::optional<DiskWatch> watch_;
};

} // namespace lutin::gui
