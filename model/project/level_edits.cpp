#include "model/project/level_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/reorder.hpp"
#include "model/paint/inks.hpp"
#include "model/project/map_edits.hpp"

#include <algorithm>

namespace lutin {
namespace {

template <class Change>
void changeLevels(Project& project, Change change) {
    if (project.machine == Machine::Cpc)
        change(project.cpc.levels);
    else
        change(project.msx.levels);
}

} // namespace

Grid walledMap(const MsxContent& content, int width, int height) {
    Grid map(width, height);
    const auto wall = std::ranges::find(content.tiles, RoleWall, &Tile::role);
    if (wall != content.tiles.end())
        paintCells(map, rectangleShape({}, {width - 1, height - 1}, false),
                   static_cast<std::uint8_t>(wall - content.tiles.begin()));
    return map;
}

Result<> insertLevelAfter(Project& project, int model, const std::string& name) {
    return duplicateLevel(project, model, name).map([&] {
        if (project.machine == Machine::Cpc) {
            ArenaLevel& level = project.cpc.levels[model + 1];
            level = {.name = name,
                     .ship = level.ship,
                     .rules = level.rules,
                     .map = Grid(level.map.width(), level.map.height())};
        } else {
            MazeLevel& level = project.msx.levels[model + 1];
            const int width = level.map.width();
            const int height = level.map.height();
            level = {.name = name,
                     .map = level.kind == MapKind::Maze ? walledMap(project.msx, width, height)
                                                        : Grid(width, height, blankTile(level.kind)),
                     .rules = level.rules,
                     .kind = level.kind};
        }
    });
}

Result<> duplicateLevel(Project& project, int level, const std::string& name) {
    if (levelCount(project) >= limits::levels)
        return failure("a project holds at most {} levels", limits::levels);
    changeLevels(project, [&](auto& levels) { levels.insert(levels.begin() + level + 1, levels[level]); });
    renameLevel(project, level + 1, name);
    return {};
}

Result<> removeLevel(Project& project, int level) {
    if (levelCount(project) == 1)
        return failure("a project needs at least one level");
    changeLevels(project, [&](auto& levels) { levels.erase(levels.begin() + level); });
    return {};
}

void moveLevel(Project& project, int from, int to) {
    changeLevels(project, [&](auto& levels) { moveElement(levels, from, to); });
}

void renameLevel(Project& project, int level, const std::string& name) {
    changeLevels(project, [&](auto& levels) { levels[level].name = name; });
}

int objectCount(const Project& project, int level) {
    if (!mapKind(project, level))
        return 1 + sizeOf(project.cpc.levels[level].invaders);
    return firstOwnObject(project, level) + sizeOf(levelObjects(project, level));
}

Result<> removeObjects(Project& project, int level, Objects objects) {
    const bool onMap = mapKind(project, level).has_value();
    if (onMap && objects == Objects{playerObject})
        return failure("the start can be moved, but not deleted");
    std::ranges::sort(objects, std::greater());
    const int firstOwn = firstOwnObject(project, level);
    for (int object : objects) {
        if (!onMap) {
            removeSpawn(project.cpc.levels[level], object);
        } else if (object >= firstOwn) {
            auto& own = levelObjects(project, level);
            own.erase(own.begin() + object - firstOwn);
        } else if (object != playerObject) {
            auto& points = project.msx.levels[level].spawnPoints;
            points.erase(points.begin() + object - 1);
        }
    }
    return {};
}

const Spawn* findSpawn(const ArenaLevel& level, int object) {
    if (object == playerObject)
        return level.ship ? &*level.ship : nullptr;
    return &level.invaders[object - 1];
}

void setSpawn(ArenaLevel& level, int object, const Spawn& spawn) {
    if (object == playerObject)
        level.ship = spawn;
    else
        level.invaders[object - 1] = spawn;
}

void removeSpawn(ArenaLevel& level, int object) {
    if (object == playerObject) {
        level.ship.reset();
        return;
    }
    level.invaders.erase(level.invaders.begin() + object - 1);
    if (level.playingLimit && object <= *level.playingLimit)
        --*level.playingLimit;
}

Result<> removeKind(CpcContent& content, int kind) {
    if (content.kinds.size() == 1)
        return failure("a project needs at least one kind of invader");
    content.kinds.erase(content.kinds.begin() + kind);
    const auto follow = [&](Spawn& spawn) {
        if (spawn.kind >= kind)
            spawn.kind = spawn.kind == kind ? 0 : spawn.kind - 1;
    };
    for (ArenaLevel& level : content.levels) {
        std::ranges::for_each(level.invaders, follow);
        if (level.ship)
            follow(*level.ship);
    }
    return {};
}

} // namespace lutin
