#include "app/gui/export/export_workspace.hpp"
#include "app/gui/level/level_workspace.hpp"
#include "app/gui/play/play_workspace.hpp"
#include "app/gui/screens/screen_workspace.hpp"
#include "app/gui/sprites/sprite_workspace.hpp"
#include "app/gui/tiles/tile_workspace.hpp"

namespace lutin::gui {

std::vector<Workspace*> makeWorkspaces(Document& document) {
    std::vector<Workspace*> workspaces;
    if (document.isCpc())
        workspaces = {new SpriteWorkspace(document), new LevelWorkspace(document)};
    else
        workspaces = {new SpriteWorkspace(document), new TileWorkspace(document), new LevelWorkspace(document)};
    workspaces.insert(workspaces.end() - 1, new ScreenWorkspace(document));
    workspaces.push_back(new PlayWorkspace(document));
    workspaces.push_back(new ExportWorkspace(document));
    return workspaces;
}

} // namespace lutin::gui
