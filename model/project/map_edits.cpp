#include "model/project/map_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/reorder.hpp"

namespace lutin {
namespace {

bool holdsOnlyTile(const Grid& map, std::uint8_t tile) {
    return map == Grid(map.width(), map.height(), tile);
}

Point keptWithin(Point cell, const Grid& map) {
    return {std::clamp(cell.x, 0, map.width() - 1), std::clamp(cell.y, 0, map.height() - 1)};
}

/// Visits the fields of a type, and the values of each of its objects.
template <class Change>
void changeFieldLists(Project& project, int type, Change change) {
    change(project.objectTypes[type].fields);
    for (int level = 0; level < levelCount(project); ++level)
        for (MapObject& object : levelObjects(project, level))
            if (object.type == type)
                change(object.values);
}

template <class AnyProject>
auto& cellOfObject(AnyProject& project, int level, int object) {
    if (const int own = object - firstOwnObject(project, level); own >= 0)
        return levelObjects(project, level)[own].cell;
    auto& maze = project.msx.levels[level];
    return object == playerObject ? maze.start : maze.spawnPoints[object - 1].cell;
}

} // namespace

Grid charactersOf(const MsxContent& content, const Grid& tiles) {
    Grid codes(2 * tiles.width(), 2 * tiles.height(), blankTile(MapKind::Characters));
    for (int y = 0; y < codes.height(); ++y)
        for (int x = 0; x < codes.width(); ++x)
            if (const int tile = tiles.at(x / 2, y / 2); tile < sizeOf(content.tiles))
                codes.set(x, y, content.tiles[tile].characters[x % 2 * 2 + y % 2]);
    return codes;
}

Result<> changeMapKind(Project& project, int level, std::optional<MapKind> kind) {
    const auto before = mapKind(project, level);
    Grid& map = levelMap(project, level);
    if (kind == before)
        return {};
    const bool losesMap = before == MapKind::Pictures || before == MapKind::Characters;
    if (losesMap && !(holdsOnlyTile(map, blankTile(*before)) && levelObjects(project, level).empty()))
        return failure("that would lose this map; add a new level, and change its kind");
    if (project.machine == Machine::Cpc) {
        map = kind ? Grid(20, 12) : Grid();
        setLevelBits(project, level, 0);
        return {};
    }
    if (kind == MapKind::Characters) {
        if (2 * std::max(map.width(), map.height()) > limits::mapSide)
            return failure("as characters, the map would have more than {} cells a side", limits::mapSide);
        map = charactersOf(project.msx, map);
        setLevelBits(project, level, 0);
        for (MapObject& object : levelObjects(project, level))
            object.cell = keptWithin({2 * object.cell.x, 2 * object.cell.y}, map);
    } else if (losesMap) {
        map = Grid((map.width() + 1) / 2, (map.height() + 1) / 2);
    }
    project.msx.levels[level].kind = kind.value_or(MapKind::Maze);
    return {};
}

void resizeMap(Project& project, int level, Point size, Point anchor) {
    Grid& map = levelMap(project, level);
    // Halving each size, and not their difference, lets steps of one cell add to each side in turn.
    const Point shift{size.x * anchor.x / 2 - map.width() * anchor.x / 2,
                      size.y * anchor.y / 2 - map.height() * anchor.y / 2};
    Grid resized(size.x, size.y, blankTile(mapKind(project, level).value_or(MapKind::Pictures)));
    const int left = std::max(shift.x, 0);
    const int width = std::min(shift.x + map.width(), size.x) - left;
    for (int y = std::max(shift.y, 0); y < std::min(shift.y + map.height(), size.y); ++y)
        std::ranges::copy(map.row(y - shift.y).subspan(left - shift.x, width), resized.writableRow(y).begin() + left);
    map = std::move(resized);
    for (int object = 0; object < objectCount(project, level); ++object) {
        if (!objectExists(project, level, object))
            continue;
        Point& cell = cellOfObject(project, level, object);
        cell = keptWithin({cell.x + shift.x, cell.y + shift.y}, map);
    }
}

bool objectExists(const Project& project, int level, int object) {
    return object >= (isOwnMap(project, level) ? 1 : 0) && object < objectCount(project, level);
}

int firstOwnObject(const Project& project, int level) {
    return 1 + (mapKind(project, level) == MapKind::Maze ? sizeOf(project.msx.levels[level].spawnPoints) : 0);
}

Point objectCell(const Project& project, int level, int object) {
    return cellOfObject(project, level, object);
}

void setObjectCell(Project& project, int level, int object, Point cell) {
    cellOfObject(project, level, object) = cell;
}

void moveMapObjects(Project& project, int level, const Objects& objects, Point step) {
    const Grid& map = levelMap(project, level);
    for (int object : objects) {
        const Point cell = keptWithin(objectCell(project, level, object), map);
        step = {std::clamp(step.x, -cell.x, map.width() - 1 - cell.x),
                std::clamp(step.y, -cell.y, map.height() - 1 - cell.y)};
    }
    for (int object : objects) {
        Point& cell = cellOfObject(project, level, object);
        cell = keptWithin({cell.x + step.x, cell.y + step.y}, map);
    }
}

Objects copyMapObjects(Project& project, int level, const Objects& objects) {
    const int firstOwn = firstOwnObject(project, level);
    Objects copies;
    for (int object : objects) {
        if (object == playerObject || object >= firstOwn)
            continue;
        auto& points = project.msx.levels[level].spawnPoints;
        points.push_back(points[object - 1]);
        copies.push_back(sizeOf(points));
    }
    for (int object : objects) {
        if (object < firstOwn)
            continue;
        auto& own = levelObjects(project, level);
        own.push_back(own[object - firstOwn]);
        copies.push_back(objectCount(project, level) - 1);
    }
    return copies;
}

Result<> addObjectType(Project& project, const std::string& name) {
    if (sizeOf(project.objectTypes) >= limits::objectTypes)
        return failure("a project holds at most {} object types", limits::objectTypes);
    project.objectTypes.push_back({name});
    return {};
}

void removeObjectType(Project& project, int type) {
    project.objectTypes.erase(project.objectTypes.begin() + type);
    for (int level = 0; level < levelCount(project); ++level) {
        std::erase_if(levelObjects(project, level), [&](const MapObject& object) { return object.type == type; });
        for (MapObject& object : levelObjects(project, level))
            object.type -= object.type > type ? 1 : 0;
    }
}

Result<> addObjectField(Project& project, int type, const std::string& name) {
    if (sizeOf(project.objectTypes[type].fields) >= limits::objectFields)
        return failure("a type has at most {} fields", limits::objectFields);
    changeFieldLists(project, type, [](auto& list) { list.emplace_back(); });
    project.objectTypes[type].fields.back().name = name;
    return {};
}

Result<> removeObjectField(Project& project, int type, int field) {
    if (project.objectTypes[type].fields.size() == 1)
        return failure("a type needs at least one field");
    changeFieldLists(project, type, [&](auto& list) { list.erase(list.begin() + field); });
    return {};
}

void moveObjectField(Project& project, int type, int from, int to) {
    changeFieldLists(project, type, [&](auto& list) { moveElement(list, from, to); });
}

} // namespace lutin
