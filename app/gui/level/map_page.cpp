#include "app/gui/level/map_page.hpp"

#include "app/gui/level/level_tables.hpp"
#include "app/gui/level/parameter_fields.hpp"
#include "app/gui/widgets/switches.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/pictures.hpp"

namespace lutin::gui {
namespace {

enum MapTab { TilesTab, ObjectsTab, TypesTab };

} // namespace

MapPage::MapPage(Document& document)
    : LevelPage(document), toolBox_(new ToolBox), types_(new ObjectTypesPanel(document)),
      values_(new ObjectValuesPanel(document)) {
    addTools();
    canvas_ = new MapCanvas(document, *toolBox_);
    auto* strip = new ButtonBar(tr("Brush and overlays"), 18);
    setCanvasPage(toolBox_, canvas_, strip);
    addStripControls(*strip);
    addTabs();
    connect(toolBox_, &ToolBox::toolChanged, this, &MapPage::followTool);
    connect(&canvas_->brush(), &MapBrush::changed, this, &MapPage::followStamp);
}

void MapPage::addTools() {
    toolBox_->addPaintTools();
    toolBox_->addSeparator();
    const auto add = [this](Tool tool, const QString& name, const QString& iconName, const QList<QKeySequence>& keys,
                            const QString& hint) {
        toolBox_->addTool(tool, name, iconName, keys, hint);
        return toolBox_->actions().back();
    };
    needMap_ << add(Tool::Move, tr("Select and Move Objects"), "move", {Qt::Key_V, Qt::Key_S},
                    tr("Drag objects. Shift+click or a drag selects several; arrow keys nudge; a right click deletes."))
             << add(Tool::PlaceObject, tr("Place Your Own Objects"), "map-object", {Qt::Key_N},
                    tr("Click to add an object of the type that is chosen on the Types tab."));
    if (!document().isCpc())
        needMaze_ << add(Tool::PlaceEnemy, tr("Place Spawn Points"), "enemy", {Qt::Key_O},
                         tr("Click to add a spawn point. A right click deletes one."))
                  << add(Tool::PlacePlayer, tr("Place the Start"), "start", {Qt::Key_T},
                         tr("Click where the player starts."));
}

void MapPage::addStripControls(ButtonBar& strip) {
    parts_.tools << makeSeparator(this) << canvas_->brush().addControls(strip);
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    strip.addWidget(space);

    const auto addOverlay = [&](const QString& name, const QString& iconName, const QKeySequence& key,
                                bool MapCanvas::Overlays::*field) {
        QAction* action = makeSwitch(this, name, iconName, {key}, canvas_->overlays().*field, [this, field](bool on) {
            MapCanvas::Overlays overlays = canvas_->overlays();
            overlays.*field = on;
            canvas_->setOverlays(overlays);
            tabs().update();
        });
        strip.addAction(action);
        parts_.views << action;
        return action;
    };
    addOverlay(tr("Minimap When Zoomed In"), "map-minimap", Qt::SHIFT | Qt::Key_M, &MapCanvas::Overlays::minimap);
    if (document().isCpc())
        return;
    needMaze_ << addOverlay(tr("Game Window"), "map-window", Qt::SHIFT | Qt::Key_W, &MapCanvas::Overlays::window);
    needRoles_ << addOverlay(tr("Tile Roles"), "map-roles", Qt::SHIFT | Qt::Key_R, &MapCanvas::Overlays::roles);
    needMaze_ << addOverlay(tr("What the Player Can Reach"), "map-reach", Qt::Key_R, &MapCanvas::Overlays::reach);
    strip.addSeparator();
    screen_ =
        makeSwitch(this, tr("Screen Around the Map"), "map-screen", {Qt::SHIFT | Qt::Key_S}, false, [this](bool on) {
            document().select(&Selection::aroundMap, on);
            tabs().setCurrentIndex(TilesTab);
        });
    screen_->setIconText(tr("Screen"));
    strip.addLabelled(screen_);
    parts_.tools << screen_; // not with the views, which are remembered from one project to the next
}

void MapPage::addTabs() {
    MapBrush& brush = canvas_->brush();
    palette_ = new TilePalette(canvas_->tiles());
    terrains_ = new TerrainPanel(document(), canvas_->tiles(), [&brush] { return brush.stamp(); });
    brush.setTerrainSource([this] { return terrains_->terrain(); });
    const auto takeUpPencil = [this] {
        if (canvas_->isObjectTool() || toolBox_->tool() == Tool::Eraser || toolBox_->tool() == Tool::Picker)
            toolBox_->setTool(Tool::Pencil);
    };
    connect(palette_, &TilePalette::picked, this, [&brush, takeUpPencil](const Grid& stamp) {
        if (brush.mode() == MapBrush::Mode::Terrain)
            brush.setMode(MapBrush::Mode::Stamp);
        brush.setStamp(stamp);
        takeUpPencil();
    });
    connect(terrains_, &TerrainPanel::chosen, this, [&brush, takeUpPencil] {
        brush.setMode(MapBrush::Mode::Terrain);
        takeUpPencil();
    });
    addTab(tr("Tiles"),
           {palette_, makeNote(tr("Drag over several tiles, or with the right button on the map, to pick a stamp.")),
            terrains_},
           {});

    ObjectTable* table = makeMapTable(document());
    connect(table, &ObjectTable::clicked, this, [this](const QModelIndex& index) {
        if (objectExists(project(), document().level(), index.row()))
            canvas_->reveal(objectCell(project(), document().level(), index.row()));
    });
    addTab(tr("Objects"), adoptTable(tr("On the map"), table) << values_,
           {Part::Start, Part::SpawnPoints, Part::Objects}, table);
    addTab(tr("Types"), {types_}, {}, types_);
    settings_ = new MapSettings(document(), brush);
    addTab(tr("Map"), {makeLevelForm(), settings_}, {Part::Engine});
    if (!document().isCpc())
        mazeTabs_ = {addTab(tr("Rules"), {makeRulesForm()}, {Part::Rules}), addGameTab(makeForm())};
}

void MapPage::refresh() {
    LevelPage::refresh();
    canvas_->refresh();
    settings_->refresh();
    types_->refresh();
    values_->refresh();
    refreshBrush();
    refreshCommands();
}

void MapPage::refreshBrush() {
    MapBrush& brush = canvas_->brush();
    const bool ofCharacters = canvas_->kind() == MapKind::Characters;
    palette_->refresh();
    terrains_->refresh(ofCharacters);
    if (std::exchange(ofCharacters_, ofCharacters) != ofCharacters)
        brush.setStamp(std::exchange(otherStamp_, brush.stamp()));

    const Selection& selection = document().selection();
    int listed = selection.tile;
    if (document().isCpc())
        listed = project().cpc.sprites.empty() ? 0 : pictureNumber(project().cpc, {selection.sprite, 0});
    if (std::exchange(listedTile_, listed) != listed) {
        if (brush.mode() == MapBrush::Mode::Terrain)
            brush.setMode(MapBrush::Mode::Stamp);
        Grid stamp(1, 1, lowByte(listed));
        if (ofCharacters) {
            stamp = charactersOf(project().msx, stamp);
            otherStamp_ = Grid(1, 1, lowByte(listed));
        }
        brush.setStamp(stamp);
    }
    palette_->showStamp(brush.stamp());
}

/// The list of assets shows a stamp of one tile.
void MapPage::followStamp() {
    const Grid& stamp = canvas_->brush().stamp();
    palette_->showStamp(stamp);
    const int tile = stamp.at(0, 0);
    if (stamp.width() * stamp.height() > 1 || ofCharacters_ || tile == listedTile_ ||
        canvas_->kind() == MapKind::Characters)
        return;
    if (const auto index = findPicture(project().cpc, tile); index && index->frame == 0) {
        listedTile_ = tile;
        document().select(&Selection::sprite, index->sprite);
    } else if (tile < sizeOf(project().msx.tiles)) {
        listedTile_ = tile;
        document().select(&Selection::tile, tile);
    }
}

void MapPage::refreshCommands() {
    const MapKind kind = canvas_->kind();
    for (QAction* action : needMaze_)
        action->setEnabled(kind == MapKind::Maze);
    for (QAction* action : needRoles_)
        action->setEnabled(kind != MapKind::Characters);
    for (QAction* action : needMap_)
        action->setEnabled(!canvas_->showsScreen());
    if (std::ranges::any_of(toolBox_->actions(),
                            [](const QAction* tool) { return tool->isChecked() && !tool->isEnabled(); }))
        toolBox_->setTool(Tool::Pencil);
    if (screen_ != nullptr)
        screen_->setChecked(canvas_->showsScreen());
    for (int tab : mazeTabs_)
        tabs().setTabVisible(tab, !isOwnMap(project(), document().level()));
}

/// The side panel shows what the tool works with, unless the user has gone on to another tab.
void MapPage::followTool() {
    if (toolBox_->tool() == Tool::PlaceObject && project().objectTypes.empty())
        tabs().setCurrentIndex(TypesTab);
    else if (tabs().currentIndex() <= ObjectsTab)
        tabs().setCurrentIndex(canvas_->isObjectTool() ? ObjectsTab : TilesTab);
}

void MapPage::showProblem(const Problem& problem) {
    int object = objectOf(problem);
    if (problem.part == Part::Objects && problem.index) {
        object = firstOwnObject(project(), document().level()) + *problem.index;
        selectObjects(document(), {object});
    }
    if (object != noObject)
        toolBox_->setTool(Tool::Move);
    LevelPage::showProblem(problem);
    if (problem.cell)
        canvas_->pointOut(*problem.cell);
}

void MapPage::moveObjects(Project& project, const Objects& objects, Point step) const {
    moveMapObjects(project, document().level(), objects, step);
}

Result<Objects> MapPage::duplicateObjects(Project& project, const Objects& objects) const {
    const Objects copies = copyMapObjects(project, document().level(), objects);
    if (copies.empty())
        return failure("{}", tr("a level has only one start").toStdString());
    moveObjects(project, copies, {1, 0});
    return copies;
}

Form* MapPage::makeRulesForm() {
    const auto rulesIn = [this](auto& any) -> auto& {
        return any.msx.levels[document().level()].rules;
    };
    const auto currentSet = [=, this] {
        for (const auto set : {MazeRuleSet::Standard, MazeRuleSet::Sample011})
            if (withRuleSet(rulesIn(project()), set) == rulesIn(project()))
                return static_cast<int>(set);
        return -1;
    };
    Form* form = makeForm();
    form->addChoice({tr("Rule set"), tr("Sets the rules in which the standard game and the sample011 program differ"),
                     currentSet,
                     [=](Project& edited, int set) {
                         rulesIn(edited) = withRuleSet(rulesIn(edited), static_cast<MazeRuleSet>(set));
                     }},
                    {tr("standard"), "sample011"})
        ->setPlaceholderText(tr("your own"));
    addParameterFields<MazeRules>(*form, document(), rulesIn);
    return form;
}

} // namespace lutin::gui
