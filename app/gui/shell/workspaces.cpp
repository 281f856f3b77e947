#include "app/gui/shell/workspaces.hpp"

#include "app/gui/export/export_workspace.hpp"
#include "app/gui/level/level_workspace.hpp"
#include "app/gui/play/play_workspace.hpp"
#include "app/gui/screens/screen_workspace.hpp"
#include "app/gui/sprites/sprite_workspace.hpp"
#include "app/gui/tiles/tile_workspace.hpp"

namespace lutin::gui {
namespace {

template <class Kind>
Workspace* makeWorkspace(Document& document) {
    return new Kind(document);
}

} // namespace

std::vector<WorkspaceKind> workspaceKinds(const Document& document) {
    std::vector<WorkspaceKind> kinds;
    int number = 0;
    const auto nextKey = [&] { return static_cast<Qt::Key>(Qt::Key_0 + ++number); };
    kinds.push_back(
        {View::Sprites, SpriteWorkspace::tr("Sprites"), "sprites", nextKey(), makeWorkspace<SpriteWorkspace>});
    if (!document.isCpc())
        kinds.push_back({View::Tiles, TileWorkspace::tr("Tiles"), "tiles", nextKey(), makeWorkspace<TileWorkspace>});
    // Few projects have whole screens, so the low numbers are kept for the others.
    kinds.push_back(
        {View::Screens, ScreenWorkspace::tr("Screens"), "screens", Qt::Key_9, makeWorkspace<ScreenWorkspace>});
    kinds.push_back({View::Level, LevelWorkspace::tr("Level"), "level", nextKey(), makeWorkspace<LevelWorkspace>});
    kinds.push_back({View::Play, PlayWorkspace::tr("Play"), "gamepad", nextKey(), makeWorkspace<PlayWorkspace>, true});
    kinds.push_back(
        {View::Export, ExportWorkspace::tr("Export"), "code", nextKey(), makeWorkspace<ExportWorkspace>, true});
    return kinds;
}

} // namespace lutin::gui
