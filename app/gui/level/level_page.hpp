#pragma once

#include "app/gui/level/object_drag.hpp"
#include "app/gui/level/object_table.hpp"
#include "app/gui/level/title_editor.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"

#include <QTabWidget>

namespace lutin::gui {

/// What the editors of arena levels and of maps share: a side panel of tabs, and commands on the selected objects.
class LevelPage : public Workspace {
    Q_OBJECT

public:
    explicit LevelPage(Document& document);

    void refresh() override;
    void showProblem(const Problem& problem) override;

protected:
    /// By cells of the map, or by bytes and lines of the screen.
    virtual void moveObjects(Project& project, const Objects& objects, Point step) const = 0;
    /// Gives the copies' numbers.
    virtual Result<Objects> duplicateObjects(Project& project, const Objects& objects) const = 0;
    /// Whether keys on the canvas are meant for objects.
    virtual bool handlesObjects() const { return true; }

    Objects selected() const { return selectedObjects(document().selection()); }
    QTabWidget& tabs() const { return *tabs_; }
    /// A form that is refreshed with the page.
    Form* makeForm();
    /// A form with the level's name and kind.
    Form* makeLevelForm();
    /// The table under a heading, with the commands that work on it and on the canvas, which must have been set.
    QList<QWidget*> adoptTable(const QString& title, ObjectTable* table, const QList<QAction*>& moreCommands = {});
    /// `parts` are those whose problems are mended there.
    int addTab(const QString& title, const QList<QWidget*>& widgets, const QList<Part>& parts,
               QWidget* stretching = nullptr);
    /// The title, and any rules that hold for the whole game.
    int addGameTab(Form* rules);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> makeNudges();

    QTabWidget* tabs_;
    ObjectTable* table_ = nullptr;
    TitleEditor* title_;
    QList<QAction*> commands_;
    QList<QAction*> nudges_;
    QList<QAction*> needObjects_;
    std::vector<Form*> forms_;
    std::map<Part, int> tabOfPart_;
};

} // namespace lutin::gui
