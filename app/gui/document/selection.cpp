#include "app/gui/document/selection.hpp"

#include "model/project/art_edits.hpp"
#include "model/project/map_edits.hpp"

namespace lutin::gui {

Selection validSelection(Selection selection, const Project& project) {
    const auto keepBelow = [](int& index, int count) { index = std::max(std::min(index, count - 1), 0); };
    const auto& sprites = spritesOf(project);
    if (project.machine == Machine::Msx && sprites.empty())
        selection.picture = Part::Player;
    keepBelow(selection.screen, screenCount(project));
    keepBelow(selection.level, levelCount(project));
    keepBelow(selection.sprite, sizeOf(sprites));
    keepBelow(selection.frame, sprites.empty() || selection.picture == Part::Player
                                   ? playerPoses
                                   : sizeOf(sprites[selection.sprite].frames));
    keepBelow(selection.tile, sizeOf(project.msx.tiles));
    keepBelow(selection.kind, sizeOf(project.cpc.kinds));
    keepBelow(selection.exportIndex, sizeOf(project.exports));
    keepBelow(selection.objectType, sizeOf(project.objectTypes));
    if (!objectExists(project, selection.level, selection.object))
        selection.object = noObject;
    std::erase_if(selection.otherObjects, [&](int other) {
        return selection.object == noObject || other == selection.object ||
               !objectExists(project, selection.level, other);
    });
    return selection;
}

int objectOf(const Problem& problem) {
    if (problem.part == Part::Ship || problem.part == Part::Start)
        return playerObject;
    if (problem.index && (problem.part == Part::Invaders || problem.part == Part::SpawnPoints))
        return *problem.index + 1;
    return noObject;
}

Selection selectionFor(const Problem& problem, Selection selection) {
    selection.view = View::Level;
    selection.object = objectOf(problem);
    selection.otherObjects.clear();
    selection.aroundMap = false;
    if (problem.level != noLevel)
        selection.level = problem.level;
    switch (problem.part) {
    case Part::Sprites:
    case Part::Missile:
    case Part::Mine:
    case Part::Player:
        selection.view = View::Sprites;
        selection.picture = problem.part;
        selection.sprite = problem.index.value_or(selection.sprite);
        break;
    case Part::Explosions:
        selection.view = View::Sprites;
        break;
    case Part::Characters:
    case Part::Screen:
        selection.view = View::Tiles;
        selection.character = problem.index;
        break;
    case Part::Tiles:
        selection.view = View::Tiles;
        selection.character.reset();
        selection.tile = problem.index.value_or(selection.tile);
        break;
    case Part::Kinds:
        selection.kind = problem.index.value_or(selection.kind);
        break;
    default:
        break;
    }
    return selection;
}

} // namespace lutin::gui
