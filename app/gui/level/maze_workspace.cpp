#include "app/gui/level/maze_workspace.hpp"

#include "app/gui/level/parameter_fields.hpp"
#include "model/base/limits.hpp"
#include "model/project/level_edits.hpp"

#include <bit>

namespace lutin::gui {

MazeWorkspace::MazeWorkspace(Document& document) : LevelWorkspace(document) {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    toolBox->addSeparator();
    toolBox->addTool(Tool::Move, tr("Select and Move"), "move", {Qt::Key_V, Qt::Key_S},
                     tr("Drag a spawn point or the start. Arrow keys nudge, and a right click deletes."));
    toolBox->addTool(Tool::PlaceEnemy, tr("Place Spawn Points"), "enemy", {Qt::Key_O},
                     tr("Click to add a spawn point. A right click deletes one."));
    toolBox->addTool(Tool::PlacePlayer, tr("Place the Start"), "start", {Qt::Key_T},
                     tr("Click where the player starts."));
    canvas_ = new MapCanvas(document, *toolBox);
    setCanvasPage(toolBox, canvas_);

    ObjectTable* table = makeTable();
    connect(table, &ObjectTable::clicked, this,
            [this](const QModelIndex& index) { canvas_->reveal(objectCell(level(), index.row())); });
    addObjectsTab(tr("Map"), makeMapForm(), tr("Start and spawn points"), table);
    addTab(tr("Rules"), {makeRulesForm()}, {Part::Rules});
    addGameTab(makeForm());
}

void MazeWorkspace::refresh() {
    LevelWorkspace::refresh();
    canvas_->refresh();
}

void MazeWorkspace::showProblem(const Problem& problem) {
    LevelWorkspace::showProblem(problem);
    if (problem.cell)
        canvas_->reveal(*problem.cell);
}

Result<> MazeWorkspace::removeObject(Project& project, int object) const {
    return removeMazeObject(levelIn(project), object);
}

void MazeWorkspace::nudgeObject(Project& project, int object, Point step) const {
    const Point cell = objectCell(level(), object);
    setObjectCell(levelIn(project), object, keptOnMap(level(), {cell.x + step.x, cell.y + step.y}));
}

Form* MazeWorkspace::makeMapForm() {
    Form* form = makeForm();
    form->addText(fieldAt<std::string>(
        document(), tr("Name"), {}, [this](auto& project) -> auto& { return levelIn(project).name; }));
    const Field<int> width{tr("Width"), tr("Width in tiles"), [this] { return level().map.width(); },
                           [this](Project& project, int value) {
                               levelIn(project).map = level().map.cut({}, value, level().map.height());
                           }};
    const Field<int> height{tr("Height"), tr("Height in tiles"), [this] { return level().map.height(); },
                            [this](Project& project, int value) {
                                levelIn(project).map = level().map.cut({}, level().map.width(), value);
                            }};
    QSpinBox* widthBox = form->makeNumber(width, 1, limits::mapSide);
    form->addPair(tr("Size"), widthBox, form->makeNumber(height, 1, limits::mapSide));
    form->addChoice(
        {tr("Depth"), tr("The bits that each tile takes in the exported map"),
         [this] { return std::max(std::countr_zero(lowByte(level().bitsPerTile)), 0) % 8; },
         [this](Project& project, int choice) { levelIn(project).bitsPerTile = choice == 0 ? 0 : 1 << choice; }},
        {tr("the fewest bits that fit"), tr("2 bits: tiles 0 to 3"), tr("4 bits: tiles 0 to 15"),
         tr("8 bits: any tile")});
    return form;
}

ObjectTable* MazeWorkspace::makeTable() {
    using enum ObjectTable::Format;
    const auto axis = [this](const QString& title, int Point::*field) {
        return ObjectTable::Column{title,
                                   tr("In tiles, from 0"),
                                   56,
                                   Decimal,
                                   limits::mapSide - 1,
                                   [this, field](int object) { return objectCell(level(), object).*field; },
                                   [this, field](Project& project, int object, int value) {
                                       Point cell = objectCell(level(), object);
                                       cell.*field = value;
                                       setObjectCell(levelIn(project), object, cell);
                                   }};
    };
    const ObjectTable::Column type{
        .title = tr("Enemies"),
        .help = tr("The type of the enemies that come out here"),
        .width = 80,
        .format = Choice,
        .get =
            [this](int object) {
                return object == playerObject ? std::nullopt : std::optional(level().spawnPoints[object - 1].type);
            },
        .set = [this](Project& project, int object,
                      int value) { levelIn(project).spawnPoints[object - 1].type = value; },
        .choices =
            [] {
                return QStringList{tr("by chance"), tr("type 1"), tr("type 2")};
            },
    };
    return new ObjectTable(document(), tr("Start"), {axis(tr("X"), &Point::x), axis(tr("Y"), &Point::y), type},
                           [this](int object) { return object > usedSpawnPoints(level()); });
}

Form* MazeWorkspace::makeRulesForm() {
    const auto currentSet = [this] {
        for (const auto set : {MazeRuleSet::Standard, MazeRuleSet::Sample011})
            if (withRuleSet(level().rules, set) == level().rules)
                return static_cast<int>(set);
        return -1;
    };
    Form* form = makeForm();
    form->addChoice({tr("Rule set"), tr("Sets the rules in which the standard game and the sample011 program differ"),
                     currentSet,
                     [this](Project& project, int set) {
                         levelIn(project).rules = withRuleSet(level().rules, static_cast<MazeRuleSet>(set));
                     }},
                    {tr("standard"), "sample011"})
        ->setPlaceholderText(tr("your own"));
    addParameterFields<MazeRules>(
        *form, document(), [this](auto& project) -> auto& { return levelIn(project).rules; });
    return form;
}

} // namespace lutin::gui
