#pragma once

#include "app/gui/level/object_table.hpp"
#include "app/gui/level/title_editor.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"

#include <QTabWidget>

namespace lutin::gui {

/// What the arena's and the maze's level editors share: a side panel of tabs, and commands on the selected object.
class LevelWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LevelWorkspace(Document& document);

    void refresh() override;
    void showProblem(const Problem& problem) override;

protected:
    virtual Result<> removeObject(Project& project, int object) const = 0;
    /// By a cell of the map, or by a byte or a line of the screen.
    virtual void nudgeObject(Project& project, int object, Point step) const = 0;

    /// A form that is refreshed with the workspace.
    Form* makeForm();
    /// The first tab, after the canvas page has been set. The level's name is added to `form`'s rows.
    void addObjectsTab(const QString& title, Form* form, const QString& tableTitle, ObjectTable* table);
    /// `parts` are those whose problems are mended there.
    void addTab(const QString& title, const QList<QWidget*>& widgets, const QList<Part>& parts);
    /// The title, and any rules that hold for the whole game.
    void addGameTab(Form* rules);

private:
    QList<QAction*> makeObjectActions();

    QTabWidget* tabs_;
    ObjectTable* table_ = nullptr;
    TitleEditor* title_;
    QAction* remove_ = nullptr;
    std::vector<Form*> forms_;
    std::map<Part, int> tabOfPart_;
};

} // namespace lutin::gui
