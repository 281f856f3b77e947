#pragma once

#include "app/gui/shell/workspace.hpp"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace lutin::gui {

/// The window's content while a project is open: assets, workspaces, side panel and problems.
class Editor : public QWidget {
    Q_OBJECT

public:
    explicit Editor(Document& document);

    /// Everything between File and Help.
    const QList<QMenu*>& menus() const { return menus_; }
    /// Where the application's own View entries go.
    QMenu* viewMenu() const { return viewMenu_; }

signals:
    /// For the left and the right of the status bar.
    void described(const QString& text);
    void summarised(const QString& text);
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addWorkspace(Workspace* workspace, QLayout& buttons);
    QWidget* makeHistoryPanel();
    QMenu* makeEditMenu();
    void addViewActions();
    Workspace& workspace() const { return *workspaces_[pages_->currentIndex()]; }
    void refresh();
    void summarise();

    Document& document_;
    std::vector<Workspace*> workspaces_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QStackedWidget* sidePanels_;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_;
    QMenu* toolsMenu_;
    QList<QMenu*> menus_;
    QList<QAction*> canvasActions_;
    QAction* viewsEnd_ = nullptr; ///< the workspace's own View entries go before this
    std::optional<View> shown_;
};

} // namespace lutin::gui
