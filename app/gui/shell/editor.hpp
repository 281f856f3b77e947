#pragma once

#include "app/gui/shell/workspaces.hpp"

#include <QStackedWidget>
#include <QTabBar>

namespace lutin::gui {

/// The window's content while a project is open: assets, workspaces, side panel and problems.
class Editor : public QWidget {
    Q_OBJECT

public:
    explicit Editor(Document& document);
    ~Editor() override;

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
    void addTab(const WorkspaceKind& kind);
    /// Makes it if need be.
    Workspace& workspaceAt(int index);
    void showWorkspace(int index);
    void goToProblem(const Problem& problem);
    QWidget* makeHistoryPanel();
    QMenu* makeEditMenu();
    void addViewActions();
    Workspace& workspace() const { return *shown_; }
    void refresh();
    void summarise();

    Document& document_;
    std::vector<WorkspaceKind> kinds_;
    std::vector<Workspace*> workspaces_; ///< for each of those, or null
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QStackedWidget* sidePanels_;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_;
    QMenu* toolsMenu_;
    QList<QMenu*> menus_;
    QList<QAction*> canvasActions_;
    QAction* viewsEnd_ = nullptr; ///< the workspace's own View entries go before this
    QAction* grid_ = nullptr;
    Workspace* shown_ = nullptr;
};

} // namespace lutin::gui
