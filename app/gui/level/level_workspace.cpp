#include "app/gui/level/level_workspace.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/project/level_edits.hpp"

namespace lutin::gui {

LevelWorkspace::LevelWorkspace(Document& document)
    : Workspace(document, View::Level, tr("Level"), "level"), tabs_(new QTabWidget), title_(new TitleEditor(document)) {
    tabs_->setAccessibleName(tr("Level settings"));
    parts_.sidePanel = tabs_;
}

void LevelWorkspace::refresh() {
    for (Form* form : forms_)
        form->refresh();
    table_->refresh();
    title_->refresh();
    remove_->setEnabled(document().selection().object != noObject);
}

void LevelWorkspace::showProblem(const Problem& problem) {
    tabs_->setCurrentIndex(tabOfPart_[problem.part]);
}

Form* LevelWorkspace::makeForm() {
    return forms_.emplace_back(new Form(document()));
}

void LevelWorkspace::addObjectsTab(const QString& title, Form* form, const QString& tableTitle, ObjectTable* table) {
    table_ = table;
    parts_.tools << makeSeparator(this) << makeObjectActions();
    tabs_->addTab(makeColumn({form, makeHeading(tableTitle, {remove_}), table}, table), title);
}

void LevelWorkspace::addTab(const QString& title, const QList<QWidget*>& widgets, const QList<Part>& parts) {
    const int tab = tabs_->addTab(makeColumn(widgets), title);
    for (Part part : parts)
        tabOfPart_[part] = tab;
}

void LevelWorkspace::addGameTab(Form* rules) {
    addTab(tr("Game"), {makeHeading(tr("Title screen")), title_, makeNote(title_->toolTip()), rules}, {Part::Title});
}

QList<QAction*> LevelWorkspace::makeObjectActions() {
    remove_ = makeAction(this, tr("Delete Object"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}, [this] {
        document().tryEdit(remove_->text(), [this](Project& project, Selection& selection) {
            return removeObject(project, std::exchange(selection.object, noObject));
        });
    });
    const auto nudger = [this](const QString& text, Qt::Key key, Point step) {
        return makeAction(this, text, {}, {key}, [this, step] {
            if (const int object = document().selection().object; object != noObject)
                document().edit(
                    tr("Move Object"), [&](Project& project) { nudgeObject(project, object, step); }, this);
        });
    };
    QList actions{remove_, nudger(tr("Nudge Left"), Qt::Key_Left, {-1, 0}),
                  nudger(tr("Nudge Right"), Qt::Key_Right, {1, 0}), nudger(tr("Nudge Up"), Qt::Key_Up, {0, -1}),
                  nudger(tr("Nudge Down"), Qt::Key_Down, {0, 1})};
    for (QAction* action : actions)
        action->setShortcutContext(Qt::WidgetShortcut);
    parts_.canvas->addActions(actions);
    table_->addAction(remove_);
    return actions;
}

} // namespace lutin::gui
