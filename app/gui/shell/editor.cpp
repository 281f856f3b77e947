#include "app/gui/shell/editor.hpp"

#include "app/gui/assets/assets_panel.hpp"
#include "app/gui/build/builder.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/shell/colour_menu.hpp"
#include "app/gui/shell/layout_memory.hpp"
#include "app/gui/shell/problems_panel.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/pictures.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QSplitter>
#include <QUndoView>

namespace lutin::gui {
namespace {

/// The widget at `stretching` takes up changes in the window's size.
QSplitter* split(const char* name, Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& sizes,
                 int stretching) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(stretching, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

Editor::Editor(Document& document)
    : document_(document), kinds_(workspaceKinds(document)), workspaces_(kinds_.size()), tabs_(new QTabBar),
      pages_(new QStackedWidget), sidePanels_(new QStackedWidget), viewMenu_(new QMenu(tr("&View"), this)),
      toolsMenu_(new QMenu(tr("&Tools"), this)) {
    // Connected first, so that no page still shows something that has gone when a panel reacts.
    connect(&document, &Document::changed, this, &Editor::refresh);
    connect(&document, &Document::selectionChanged, this, &Editor::refresh);

    auto* assets = new AssetsPanel(document);
    auto* problems = new ProblemsPanel(document);
    editMenu_ = makeEditMenu();
    menus_ << editMenu_ << viewMenu_ << assets->menus() << toolsMenu_;

    tabs_->setObjectName("workspaces");
    tabs_->setAccessibleName(tr("Workspaces"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    QWidget* header = packed(Qt::Horizontal, {tabs_}, tabs_);
    header->layout()->setContentsMargins(0, 0, 8, 0);
    header->layout()->setSpacing(6);
    for (const WorkspaceKind& kind : kinds_)
        addTab(kind);
    addViewActions();
    QWidget* column = packed(Qt::Vertical, {sidePanels_}, sidePanels_);
    for (int index = 0; index < sizeOf(kinds_); ++index) {
        if (!kinds_[index].servesAll)
            continue;
        const Workspace::Parts& parts = workspaceAt(index).parts();
        menus_.append(parts.menu);
        for (QAction* action : parts.buttons)
            header->layout()->addWidget(makeTextButton(action));
        if (parts.monitor != nullptr)
            column->layout()->addWidget(parts.monitor);
    }
    auto* builder = new Builder(document, *this);
    menus_ << builder->menu();
    header->layout()->addWidget(makeTextButton(builder->buildAction()));
    connect(builder, &Builder::announced, this, &Editor::announced);

    sidePanels_->setMinimumWidth(330);
    QSplitter* centre = split("problems", Qt::Vertical, {pages_, problems}, {500, 52}, 0);
    QSplitter* side = split("history", Qt::Vertical, {column, makeHistoryPanel()}, {420, 200}, 0);
    QSplitter* work = split("side", Qt::Horizontal, {centre, side}, {600, 330}, 0);
    QWidget* right = packed(Qt::Vertical, {header, makeRule(Qt::Horizontal), work}, work);
    packInto(this, Qt::Horizontal, {split("assets", Qt::Horizontal, {assets, right}, {184, 900}, 1)});

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { document_.select(&Selection::view, kinds_[index].view); });
    connect(problems, &ProblemsPanel::chosen, this, &Editor::goToProblem);
    refresh();
}

/// Losing the focus ends a stroke or takes in a number, which must happen while every panel is still there.
Editor::~Editor() {
    hide();
    if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused))
        focused->clearFocus();
}

void Editor::showEvent(QShowEvent*) {
    workspace().setFocus();
    emit described(workspace().hint());
    summarise();
}

/// Return or Escape in a field hands the keys back to the workspace.
void Editor::keyPressEvent(QKeyEvent* event) {
    const bool ends = isReturn(event->key()) || event->key() == Qt::Key_Escape;
    const QWidget* field = QApplication::focusWidget();
    if (ends && field != nullptr && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox")))
        workspace().setFocus();
    else
        QWidget::keyPressEvent(event);
}

void Editor::addTab(const WorkspaceKind& kind) {
    const int index = tabs_->addTab(icon(kind.iconName), kind.title);
    QAction* show = makeAction(this, kind.title, kind.iconName, {Qt::CTRL | kind.key},
                               [this, index] { tabs_->setCurrentIndex(index); });
    tabs_->setTabToolTip(index, show->toolTip());
    viewMenu_->addAction(show);
}

Workspace& Editor::workspaceAt(int index) {
    if (workspaces_[index] != nullptr)
        return *workspaces_[index];
    Workspace* workspace = workspaces_[index] = kinds_[index].make(document_);
    pages_->addWidget(workspace);
    sidePanels_->addWidget(workspace->parts().sidePanel);
    for (Canvas* canvas : workspace->findChildren<Canvas*>()) {
        connect(canvas, &Canvas::zoomChanged, this, &Editor::summarise);
        connect(grid_, &QAction::toggled, canvas, &Canvas::setGridShown);
        if (!grid_->isChecked())
            canvas->setGridShown(false);
    }
    connect(workspace, &Workspace::problemChosen, this, &Editor::goToProblem);
    connect(workspace, &Workspace::announced, this, &Editor::announced);
    connect(workspace, &Workspace::described, this,
            [this](const QString& text) { emit described(text.isEmpty() ? this->workspace().hint() : text); });
    return *workspace;
}

void Editor::goToProblem(const Problem& problem) {
    document_.select(selectionFor(problem, document_.selection()));
    workspace().showProblem(problem);
}

QWidget* Editor::makeHistoryPanel() {
    auto* steps = new QUndoView(&document_.history());
    steps->setObjectName("flat");
    steps->setAccessibleName(tr("History"));
    steps->setEmptyLabel(tr("Opened"));
    steps->setCleanIcon(icon("save"));
    QAction* shown = makeAction(this, tr("History"), {}, {Qt::CTRL | Qt::Key_H}, [] {});
    shown->setCheckable(true);
    viewMenu_->addAction(shown);
    QAction* close = makeAction(this, tr("Hide the History"), "close", {}, [shown] { shown->setChecked(false); });
    QWidget* panel = packed(Qt::Vertical, {makeHeading(tr("History"), {close}), steps}, steps);
    panel->layout()->setContentsMargins(10, 4, 10, 4);
    panel->hide();
    connect(shown, &QAction::toggled, panel, &QWidget::setVisible);
    rememberSwitches({shown}, "layout");
    return panel;
}

QMenu* Editor::makeEditMenu() {
    QAction* undo = document_.history().createUndoAction(this, tr("&Undo"));
    undo->setIcon(icon("undo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    QAction* redo = document_.history().createRedoAction(this, tr("&Redo"));
    redo->setIcon(icon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    auto* menu = new QMenu(tr("&Edit"), this);
    menu->addActions({undo, redo});
    menu->addSeparator();
    return menu;
}

void Editor::addViewActions() {
    const auto canvas = [this] { return workspace().parts().canvas; };
    grid_ = makeAction(this, tr("Grid"), {}, {Qt::CTRL | Qt::Key_Apostrophe, Qt::CTRL | Qt::Key_G}, [] {});
    grid_->setCheckable(true);
    grid_->setChecked(true);
    rememberSwitches({grid_}, "layout");
    canvasActions_ = {makeAction(this, tr("Zoom In"), "zoom-in",
                                 {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                                 [=] { canvas()->zoomBy(1); }),
                      makeAction(this, tr("Zoom Out"), "zoom-out", {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus},
                                 [=] { canvas()->zoomBy(-1); }),
                      makeAction(this, tr("Fit in View"), "fit", {Qt::CTRL | Qt::Key_0, Qt::CTRL | Qt::Key_Slash},
                                 [=] { canvas()->zoomToFit(); }),
                      grid_};
    viewMenu_->addSeparator();
    viewMenu_->addActions(canvasActions_);
    viewsEnd_ = viewMenu_->addSeparator();
    viewMenu_->addMenu(makeColourMenu(document_, this));
}

void Editor::showWorkspace(int index) {
    Workspace& next = workspaceAt(index);
    if (const Workspace* previous = std::exchange(shown_, &next)) {
        for (QAction* action : previous->parts().edits)
            editMenu_->removeAction(action);
        for (QAction* action : previous->parts().views)
            viewMenu_->removeAction(action);
    }
    const QSignalBlocker blocker(tabs_);
    tabs_->setCurrentIndex(index);
    pages_->setCurrentWidget(&next);
    sidePanels_->setCurrentWidget(next.parts().sidePanel);
    editMenu_->addActions(next.parts().edits);
    viewMenu_->insertActions(viewsEnd_, next.parts().views);
    toolsMenu_->clear();
    toolsMenu_->addActions(next.parts().tools);
    toolsMenu_->setEnabled(!toolsMenu_->isEmpty());
    for (QAction* action : canvasActions_)
        action->setEnabled(next.parts().canvas != nullptr);
}

void Editor::refresh() {
    const auto found = std::ranges::find(kinds_, document_.selection().view, &WorkspaceKind::view);
    const int index = found == kinds_.end() ? 0 : static_cast<int>(found - kinds_.begin());
    const bool switched = shown_ == nullptr || shown_ != workspaces_[index];
    if (switched)
        showWorkspace(index);
    workspace().refresh();
    if (switched) {
        const QString scope = document_.isCpc() ? "layout/cpc" : "layout/msx";
        rememberSplitters(*this, scope);
        rememberSwitches(workspace().parts().views, scope + '/' + workspace().iconName());
        workspace().setFocus();
        emit described(workspace().hint());
    }
    summarise();
}

void Editor::summarise() {
    QStringList facts;
    if (document_.isCpc()) {
        const CpcContent& content = document_.cpc();
        facts << tr("CPC mode %1").arg(content.mode)
              << tr("sprite table %L1 of %L2 bytes").arg(spriteTableBytes(content)).arg(content.spriteBudget);
    } else {
        const MazeLevel& level = document_.msx().levels[document_.level()];
        facts << tr("MSX1");
        if (level.kind == MapKind::Maze)
            facts << tr("enemies: %1").arg(usedSpawnPoints(level) * level.rules.enemiesPerSpawn);
    }
    if (const Canvas* canvas = workspace().parts().canvas; canvas != nullptr && !canvas->cellLayout().cells.isEmpty())
        facts << tr("%1%").arg(canvas->zoomPercent());
    emit summarised(facts.join(" · "));
}

} // namespace lutin::gui
