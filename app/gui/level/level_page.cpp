#include "app/gui/level/level_page.hpp"

#include "app/gui/widgets/lazy_page.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/map_edits.hpp"

#include <QKeyEvent>

namespace lutin::gui {

LevelPage::LevelPage(Document& document)
    : Workspace(document, View::Level, tr("Level page"), "level"), tabs_(new QTabWidget),
      title_(new TitleEditor(document)) {
    tabs_->setAccessibleName(tr("Level settings"));
    tabs_->tabBar()->setStyleSheet("QTabBar::tab { padding-left: 7px; padding-right: 7px; }");
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setUsesScrollButtons(false);
    parts_.sidePanel = tabs_;
}

void LevelPage::refresh() {
    for (Form* form : forms_)
        form->refresh();
    table_->refresh();
    title_->refresh();
    for (QAction* action : needObjects_)
        action->setEnabled(document().selection().object != noObject);
}

void LevelPage::showProblem(const Problem& problem) {
    tabs_->setCurrentIndex(tabOfPart_[problem.part]);
}

Form* LevelPage::makeForm() {
    return forms_.emplace_back(new Form(document()));
}

Form* LevelPage::makeLevelForm() {
    Form* form = makeForm();
    form->addText(
        {tr("Name"),
         {},
         [this] { return levelName(document().project(), document().level()); },
         [this](Project& project, const std::string& name) { renameLevel(project, document().level(), name); }});
    QList<std::optional<MapKind>> kinds{MapKind::Maze, MapKind::Tiles, MapKind::Characters};
    QStringList names{tr("maze, for Lutin's engine"), tr("2×2 tiles, for your engine"),
                      tr("characters, for your engine")};
    if (document().isCpc()) {
        kinds = {std::nullopt, MapKind::Pictures};
        names = {tr("arena wave"), tr("tile map, for your engine")};
    }
    auto* box = new QComboBox;
    box->addItems(names);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setAccessibleName(tr("Kind of level"));
    box->setToolTip(tr("A map for your own engine is exported, but not played, and has none of our engine's limits"));
    const auto showKind = [=, this] {
        box->setCurrentIndex(static_cast<int>(kinds.indexOf(mapKind(document().project(), document().level()))));
    };
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        document().tryEdit(tr("Change Kind of Level"), [&](Project& project, Selection& selection) {
            selectObjects(selection, {});
            return changeMapKind(project, selection.level, kinds[index]);
        });
        showKind();
    });
    form->addRow(tr("Kind of level"), box);
    form->onRefresh(showKind);
    return form;
}

QList<QWidget*> LevelPage::adoptTable(const QString& title, ObjectTable* table, const QList<QAction*>& moreCommands) {
    table_ = table;
    QAction* duplicate = makeAction(this, tr("Duplicate Objects"), "duplicate", {Qt::CTRL | Qt::Key_D}, [this] {
        document().tryEdit(tr("Duplicate Objects"), [this](Project& project, Selection& selection) {
            return duplicateObjects(project, selected()).map([&](Objects copies) {
                selectObjects(selection, std::move(copies));
            });
        });
    });
    QAction* remove = makeAction(this, tr("Delete Objects"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, [this] {
        document().tryEdit(tr("Delete Objects"), [this](Project& project, Selection& selection) {
            selectObjects(selection, {});
            return removeObjects(project, selection.level, selected());
        });
    });
    QAction* all =
        makeAction(this, tr("Select All Objects"), {}, {Qt::CTRL | Qt::Key_A}, [this] { table_->selectAll(); });
    QAction* none =
        makeAction(this, tr("Deselect Objects"), {}, {Qt::Key_Escape}, [this] { selectObjects(document(), {}); });
    commands_ = moreCommands + QList{duplicate, remove, all, none};
    nudges_ = makeNudges();
    needObjects_ = nudges_ + QList{duplicate, remove, none};
    for (QAction* action : commands_ + nudges_)
        action->setShortcutContext(Qt::WidgetShortcut);
    table->addActions(commands_);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->installEventFilter(this);
    parts_.canvas->installEventFilter(this);
    auto* menu = new QMenu(tr("Objects"), this);
    menu->addActions(commands_ + nudges_);
    parts_.tools << makeSeparator(this) << menu->menuAction();
    return {makeHeading(title, {duplicate, remove}), table};
}

int LevelPage::addTab(const QString& title, const QList<QWidget*>& widgets, const QList<Part>& parts,
                      QWidget* stretching) {
    const int tab = tabs_->addTab(new LazyPage(makeColumn(widgets, stretching)), title);
    for (Part part : parts)
        tabOfPart_[part] = tab;
    return tab;
}

int LevelPage::addGameTab(Form* rules) {
    return addTab(tr("Game"), {makeHeading(tr("Title screen")), title_, makeNote(title_->toolTip()), rules},
                  {Part::Title});
}

QList<QAction*> LevelPage::makeNudges() {
    const auto nudger = [this](const QString& text, Qt::Key key, Point step) {
        return makeAction(this, text, {}, {key}, [this, step] {
            document().edit(
                tr("Move Objects"), [&](Project& project) { moveObjects(project, selected(), step); }, this);
        });
    };
    return {nudger(tr("Nudge Left"), Qt::Key_Left, {-1, 0}), nudger(tr("Nudge Right"), Qt::Key_Right, {1, 0}),
            nudger(tr("Nudge Up"), Qt::Key_Up, {0, -1}), nudger(tr("Nudge Down"), Qt::Key_Down, {0, 1})};
}

/// The window has other uses for these keys, and Qt would find them ambiguous.
bool LevelPage::eventFilter(QObject* watched, QEvent* event) {
    const bool onCanvas = watched == parts_.canvas;
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !static_cast<QWidget*>(watched)->hasFocus() || (onCanvas && (!handlesObjects() || parts_.canvas->isDragging())))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    for (QAction* action : onCanvas ? commands_ + nudges_ : commands_) {
        if (!action->isEnabled() || !action->shortcuts().contains(pressed))
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            action->trigger();
        return true;
    }
    return false;
}

} // namespace lutin::gui
