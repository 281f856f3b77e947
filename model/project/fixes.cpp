#include "model/project/fixes.hpp"

#include "model/base/phrase.hpp"
#include "model/project/arena_edits.hpp"
#include "model/project/checks/findings.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/starter.hpp"

#include <climits>
#include <numeric>

namespace lutin {
namespace {

void calmSpeeds(ArenaRules& rules) {
    const auto cap = [](std::uint8_t& value, int most) { value = lowByte(std::min<int>(value, most)); };
    cap(rules.missileSpeed, advised::speed);
    cap(rules.shipSpeed, advised::speed - 1);
    cap(rules.invaderSpeed, rules.shipSpeed);
    cap(rules.stepX, advised::stepX);
    cap(rules.stepY, advised::stepY);
    rules.missileSpeed = lowByte(std::max<int>(rules.missileSpeed, rules.shipSpeed + 1));
}

Result<> fixArena(CpcContent& content, const Problem& problem) {
    ArenaLevel& level = content.levels[problem.level];
    const int object = problem.index ? *problem.index + 1 : playerObject;
    if (problem.fix == Fix::AddShip) {
        level.ship = Spawn{.picture = 1};
        const int left = (cpc::screenColumns - spawnFootprint(content, *level.ship).size.x) / 2;
        level.ship->address = addressOnScreen(content, *level.ship, {left, cpc::screenLines});
    }
    if (problem.fix == Fix::RemoveEntry)
        removeSpawn(level, object);
    else if (problem.fix == Fix::PlayAllInvaders)
        level.playingLimit.reset();
    else if (problem.fix == Fix::CalmSpeeds)
        calmSpeeds(level.rules);
    else if (!moveToFreePlace(content, problem.level, {object}))
        return failure("the screen has no free place for it");
    return {};
}

void closeBorder(const MsxContent& content, MazeLevel& level) {
    // Under these rules only some tile numbers stop an enemy, whatever their roles.
    constexpr std::uint8_t wall = 1;
    Grid& map = level.map;
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            if ((x == 0 || y == 0 || x == map.width() - 1 || y == map.height() - 1) &&
                !blocksEnemies(content, level, {x, y}))
                map.set(x, y, wall);
}

Result<> fixMaze(Project& project, const Problem& problem) {
    MazeLevel& level = project.msx.levels[problem.level];
    if (problem.fix == Fix::CloseBorder) {
        closeBorder(project.msx, level);
        return {};
    }
    if (problem.fix == Fix::MakeOwnMap)
        return changeMapKind(project, problem.level, MapKind::Tiles);
    if (problem.fix == Fix::UseAllSpawnPoints) {
        level.rules.maxSpawnPoints = 0;
        return {};
    }
    const auto floor = nearestFloor(project.msx, level.map, problem.cell.value_or(Point()));
    if (!floor)
        return failure("the map has no floor");
    setObjectCell(project, problem.level, problem.index ? *problem.index + 1 : playerObject, *floor);
    return {};
}

void clampFields(const ObjectType& type, MapObject& object) {
    for (int field = 0; field < sizeOf(type.fields); ++field) {
        const auto [low, high] = fieldRange(type.fields[field]);
        object.values[field] = std::clamp(object.values[field], low, high);
    }
}

void clearTile(Grid& map, Point cell) {
    TileNumbers numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    numbers[map.at(cell)] = 0;
    renumberCells(map, numbers);
}

} // namespace

std::string fixName(Fix fix) {
    constexpr std::array names{"",
                               later("Move to a free place"),
                               later("Delete the entry"),
                               later("Play the whole list"),
                               later("Place sprite 1 as the ship"),
                               later("Move to the nearest floor"),
                               later("Move into the map"),
                               later("Use them all"),
                               later("Wall the border"),
                               later("Use more bits"),
                               later("Clear its cells"),
                               later("Bring within range"),
                               later("Keep it for my own engine"),
                               later("Add an explosion"),
                               later("Use playable speeds")};
    static_assert(names.size() == static_cast<std::size_t>(Fix::CalmSpeeds) + 1);
    return localised(names[static_cast<std::size_t>(fix)]);
}

Result<> applyFix(Project& project, const Problem& problem) {
    const int level = problem.level;
    if (problem.fix == Fix::None || level < 0 || level >= levelCount(project) ||
        std::ranges::count(checkLevels(project, level, level + 1), problem) == 0)
        return failure("that problem has gone");
    const int index = problem.index.value_or(0);
    switch (problem.fix) {
    case Fix::WidenTiles:
        setLevelBits(project, level, fewestBits(levelMap(project, level)));
        return {};
    case Fix::ClearTile:
        clearTile(levelMap(project, level), problem.cell.value_or(Point()));
        return {};
    case Fix::MoveIntoMap:
        moveMapObjects(project, level, {firstOwnObject(project, level) + index}, {});
        return {};
    case Fix::AddExplosion:
        return addStarterExplosion(project.cpc);
    case Fix::ClampFields:
        clampFields(project.objectTypes[levelObjects(project, level)[index].type], levelObjects(project, level)[index]);
        return {};
    default:
        return project.machine == Machine::Cpc ? fixArena(project.cpc, problem) : fixMaze(project, problem);
    }
}

std::optional<Point> nearestFloor(const MsxContent& content, const Grid& map, Point cell) {
    constexpr int farthestInTable = 255;
    std::optional<Point> nearest;
    int least = INT_MAX;
    for (int y = 0; y < map.height() && y <= farthestInTable; ++y) {
        for (int x = 0; x < map.width() && x <= farthestInTable; ++x) {
            const int distance = (x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y);
            if (distance < least && roleOf(content, map.at(x, y)) == RoleFloor) {
                least = distance;
                nearest = {x, y};
            }
        }
    }
    return nearest;
}

} // namespace lutin
