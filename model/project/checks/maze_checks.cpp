// What can be wrong with an MSX project and its levels.

#include "model/project/checks/findings.hpp"
#include "model/project/font.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/reach.hpp"

namespace lutin {
namespace {

/// The first cell of the map that holds each tile.
using TileUses = std::array<std::optional<Point>, 256>;

TileUses firstUses(const Grid& map) {
    TileUses uses;
    for (int y = 0; y < map.height(); ++y) {
        const ByteView row = map.row(y);
        for (int x = 0; x < map.width(); ++x)
            if (!uses[row[x]])
                uses[row[x]] = Point{x, y};
    }
    return uses;
}

/// Visits each cell whose tile passes `test`, and does not scan a map that has none.
template <class Test, class Visit>
void forCellsWith(const Grid& map, const TileUses& uses, Test test, Visit visit) {
    std::array<bool, 256> wanted{};
    for (int tile = 0; tile < sizeOf(wanted); ++tile)
        wanted[tile] = uses[tile] && test(tile);
    for (int y = 0; y < map.height() && std::ranges::find(wanted, true) != wanted.end(); ++y) {
        const ByteView row = map.row(y);
        for (int x = 0; x < map.width(); ++x)
            if (wanted[row[x]])
                visit(Point{x, y});
    }
}

void checkMazeLimits(const MazeLevel& level, Findings& findings) {
    const int width = level.map.width();
    const int height = level.map.height();
    const Place size{.part = Part::Engine, .fix = Fix::MakeOwnMap};
    if (std::min(width, height) < MazeMinSide || std::max(width, height) > MazeMaxSide)
        findings.at(size).error("the map is {}x{}, and the engine takes {} to {} tiles a side", width, height,
                                int{MazeMinSide}, int{MazeMaxSide});
    else if (width * height > MazeMaxTiles)
        findings.at(size).error("the map has {} tiles, and the engine has room for {}", width * height,
                                int{MazeMaxTiles});
    const std::int64_t enemies = std::int64_t{usedSpawnPoints(level)} * level.rules.enemiesPerSpawn;
    if (enemies > MazeMaxEnemies)
        findings.at({Part::Engine})
            .error("the spawn points give {} enemies, and the engine has room for {}", enemies, int{MazeMaxEnemies});
}

/// Returns whether the position is in the map.
bool checkPosition(const MsxContent& content, const Grid& map, const Place& place, Findings& findings) {
    const Point cell = *place.cell;
    const std::string name = place.index ? phrase("spawn point {}", *place.index + 1) : phrase("the start");
    if (!map.contains(cell))
        findings.at(place).error("{} at ({}, {}) is outside the {}x{} map", name, cell.x, cell.y, map.width(),
                                 map.height());
    else if (std::max(cell.x, cell.y) > 255)
        findings.at(place).error("{} is at ({}, {}), and its table holds up to 255", name, cell.x, cell.y);
    else if (roleOf(content, map.at(cell)) != RoleFloor)
        findings.at(place).warn("{} at ({}, {}) is not on floor", name, cell.x, cell.y);
    return map.contains(cell);
}

void checkSpawnPoints(const MsxContent& content, const MazeLevel& level, Findings& findings) {
    const int count = sizeOf(level.spawnPoints);
    const int used = usedSpawnPoints(level);
    if (count > 255)
        findings.at({Part::SpawnPoints, 255})
            .error("there are {} spawn points, and their count holds up to 255", count);
    else if (used < count)
        findings.at({Part::SpawnPoints, used, level.spawnPoints[used].cell, Fix::UseAllSpawnPoints})
            .warn("there are {} spawn points, and the rules use only the first {}", count, used);
    if (used > 0 && level.rules.maxRange == 0 && level.rules.rangeFromLowBit == 0)
        findings.at({Part::Rules}).warn("the longest run is 0, so the enemies can never move");
    for (int index = 0; index < count; ++index) {
        const Point cell = level.spawnPoints[index].cell;
        const Place place{Part::SpawnPoints, index, cell, Fix::MoveToFloor};
        const auto blocked = [&](int dx, int dy) { return blocksEnemies(content, level, {cell.x + dx, cell.y + dy}); };
        if (checkPosition(content, level.map, place, findings) && index < used && blocked(0, -1) && blocked(1, 0) &&
            blocked(0, 1) && blocked(-1, 0))
            findings.at(place.fixedBy(Fix::None))
                .warn("the enemies of spawn point {} at ({}, {}) can never move", index + 1, cell.x, cell.y);
    }
}

void checkBorder(const MsxContent& content, const MazeLevel& level, Findings& findings) {
    const int width = level.map.width();
    const int height = level.map.height();
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; x += y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1))
            if (!blocksEnemies(content, level, {x, y}))
                return findings.at({Part::Map, {}, Point{x, y}, Fix::CloseBorder})
                    .warn("the border is open at ({}, {}), where sample011's enemies would leave the map", x, y);
}

void checkGoal(const MsxContent& content, const MazeLevel& level, const TileUses& uses, Findings& findings) {
    std::optional<Grid> reached;
    const auto isGoal = [&](int tile) { return roleOf(content, tile) == RoleKey || roleOf(content, tile) == RoleExit; };
    forCellsWith(level.map, uses, isGoal, [&](Point cell) {
        if (!reached)
            reached = reachableCells(content, level);
        if (reached->at(cell) != 0)
            return;
        if (roleOf(content, level.map.at(cell)) == RoleKey)
            findings.at({Part::Map, {}, cell}).warn("the key at ({}, {}) cannot be reached", cell.x, cell.y);
        else
            findings.at({Part::Map, {}, cell}).warn("the exit at ({}, {}) cannot be reached", cell.x, cell.y);
    });
}

void checkTileCharacters(const MsxContent& content, int tile, bool showsPanel, Findings& findings) {
    constexpr std::string_view panelCharacters = "0123456789LIFEKYSCOR";
    for (std::uint8_t code : content.tiles[tile].characters) {
        const bool defined = findCharacter(content, code) != nullptr;
        if (!defined && !font::reserves(code))
            return findings.at({Part::Tiles, tile}).warn("tile {} uses character {}, which is not defined", tile, code);
        if (defined && showsPanel && panelCharacters.find(static_cast<char>(code)) != std::string_view::npos)
            return findings.at({Part::Tiles, tile})
                .warn("tile {} redraws character {}, which the side panel needs as '{}'", tile, code,
                      static_cast<char>(code));
    }
}

void checkTilesInUse(const MsxContent& content, const MazeLevel& level, const TileUses& uses, Findings& findings) {
    // In these tables 0 only marks a direction that is not used.
    std::array<bool, 256> showsEnemy{};
    for (const EnemyTiles& tiles : content.enemyTiles)
        for (std::uint8_t tile : tiles)
            showsEnemy[tile] = tile != 0 && !level.spawnPoints.empty();

    const auto firstFlame = std::ranges::find(content.tiles, RoleFlame, &Tile::role) - content.tiles.begin();

    for (int tile = 0; tile < sizeOf(uses); ++tile) {
        const auto& cell = uses[tile];
        const bool defined = tile < sizeOf(content.tiles);
        if (cell && showsEnemy[tile])
            findings.at({Part::Map, {}, cell})
                .warn("tile {} at ({}, {}) is also an enemy's tile", tile, cell->x, cell->y);
        if (cell && !defined)
            findings.at({Part::Map, {}, cell, tile == 0 ? Fix::None : Fix::ClearTile})
                .warn("tile {} at ({}, {}) is not defined", tile, cell->x, cell->y);
        else if (showsEnemy[tile] && !defined)
            findings.at({Part::Tiles}).warn("enemies are drawn with tile {}, which is not defined", tile);
        else if (cell || showsEnemy[tile] || (defined && tile == firstFlame && level.rules.flames != 0))
            checkTileCharacters(content, tile, level.rules.goal != 0, findings);
    }
}

} // namespace

bool blocksEnemies(const MsxContent& content, const MazeLevel& level, Point cell) {
    if (!level.map.contains(cell))
        return true;
    const std::uint8_t tile = level.map.at(cell);
    if (level.rules.fixedBlockers != 0)
        return isFixedBlocker(tile);
    return roleOf(content, tile) != RoleFloor && roleOf(content, tile) != RoleFlame;
}

void checkMsxProject(const MsxContent& content, bool hasLevels, Findings& findings) {
    const int needed = playerPoses * sizeOf(content.playerColours);
    if (hasLevels && content.spritePatterns.empty())
        findings.at({Part::Player}).warn("the player has no sprites");
    else if (hasLevels && sizeOf(content.spritePatterns) < needed)
        findings.at({Part::Player})
            .warn("the player's poses need {} sprite patterns, and there are {}", needed,
                  content.spritePatterns.size());
}

void checkMazeLevel(const MsxContent& content, const MazeLevel& level, Findings& findings) {
    const TileUses uses = firstUses(level.map);
    checkMazeLimits(level, findings);
    const bool startsInMap =
        checkPosition(content, level.map, {Part::Start, {}, level.start, Fix::MoveToFloor}, findings);
    checkSpawnPoints(content, level, findings);
    if (level.rules.fixedBlockers != 0)
        checkBorder(content, level, findings);
    if (level.rules.goal != 0 && startsInMap)
        checkGoal(content, level, uses, findings);
    checkTilesInUse(content, level, uses, findings);
}

} // namespace lutin
