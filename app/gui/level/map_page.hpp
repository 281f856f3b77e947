#pragma once

#include "app/gui/level/level_page.hpp"
#include "app/gui/level/map_canvas.hpp"
#include "app/gui/level/map_settings.hpp"
#include "app/gui/level/object_types_panel.hpp"
#include "app/gui/level/object_values_panel.hpp"
#include "app/gui/level/terrain_panel.hpp"
#include "app/gui/level/tile_palette.hpp"

namespace lutin::gui {

/// A level that is a map: its tiles, what stands on it and, for a maze, its rules.
class MapPage : public LevelPage {
    Q_OBJECT

public:
    explicit MapPage(Document& document);

    void refresh() override;
    void showProblem(const Problem& problem) override;

protected:
    void moveObjects(Project& project, const Objects& objects, Point step) const override;
    Result<Objects> duplicateObjects(Project& project, const Objects& objects) const override;
    bool handlesObjects() const override { return canvas_->isObjectTool(); }

private:
    const Project& project() const { return document().project(); }
    void addTools();
    void addStripControls(ButtonBar& strip);
    void addTabs();
    Form* makeRulesForm();
    void refreshBrush();
    void refreshCommands();
    void followStamp();
    void followTool();

    ToolBox* toolBox_;
    MapCanvas* canvas_ = nullptr;
    TilePalette* palette_ = nullptr;
    TerrainPanel* terrains_ = nullptr;
    MapSettings* settings_ = nullptr;
    ObjectTypesPanel* types_;
    ObjectValuesPanel* values_;
    QAction* screen_ = nullptr;
    QList<QAction*> needMaze_;
    QList<QAction*> needRoles_;
    QList<QAction*> needMap_; ///< and not the screen
    QList<int> mazeTabs_;
    int listedTile_ = -1; ///< what the list of assets last had selected
    bool ofCharacters_ = false;
    Grid otherStamp_{1, 1, 'A'}; ///< for the tile set that is not shown
};

} // namespace lutin::gui
