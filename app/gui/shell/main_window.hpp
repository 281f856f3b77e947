#pragma once

#include "app/gui/safety/work_guard.hpp"
#include "app/gui/shell/notice.hpp"

#include <QMainWindow>

namespace lutin::gui {

/// Connects the project's files, the menus and the status bar to the welcome page or the editor.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the project at `path`, if there is one.
    explicit MainWindow(const QString& path = {});
    ~MainWindow() override;

    ProjectFiles& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreLayout();
    void makeFileMenu();
    void makeHelpMenu();
    QAction* makeThemeAction();
    void showDocument();
    void showTitle();

    ProjectFiles files_{*this};
    WorkGuard guard_{files_, *this};
    Notice* notice_;
    QLabel* status_;
    QLabel* summary_;
    QMenu* fileMenu_;
    QMenu* welcomeViewMenu_;
    QMenu* helpMenu_;
    QAction* theme_;
    QMenu* language_;
    QList<QAction*> startActions_;
    QList<QAction*> documentActions_;
};

} // namespace lutin::gui
