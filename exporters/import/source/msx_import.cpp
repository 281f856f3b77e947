// The reverse of tables/msx_tables.cpp.

#include "exporters/assembler/labels.hpp"
#include "exporters/import/source/source_tables.hpp"
#include "exporters/tables/tables.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

namespace lutin {
namespace {

template <std::size_t Size>
std::array<std::uint8_t, Size> arrayAt(ByteView bytes, int offset) {
    std::array<std::uint8_t, Size> part{};
    std::ranges::copy(bytes.subspan(offset, Size), part.begin());
    return part;
}

void importCharacters(SourceTables& tables, MsxContent& content) {
    constexpr int recordSize = 17;
    constexpr int mostRecords = 4096;
    const auto written = tables.list("CHRPTN");
    const auto table = tables.measured("CHRPTN", [&](ByteView bytes) {
        int end = 0;
        while (end < sizeOf(bytes) && bytes[end] != 0)
            end += recordSize;
        return end + 1;
    });
    if (!written || !table)
        return;
    const int end = sizeOf(table->bytes) - 1;
    // A record with a byte too few or too many shifts the rest, until some 0 passes for the end.
    const ByteView after = written->bytes.subspan(std::min(end, sizeOf(written->bytes)));
    if (!written->innerLabels.contains(end + 1) && std::ranges::count(after, 0) != sizeOf(after))
        return tables.refuse(*table, phrase("goes on after the 0 that ends it at record {}; each must have {} bytes",
                                            end / recordSize + 1, recordSize));
    if (end / recordSize > mostRecords)
        return tables.refuse(*table, phrase("has more records than the limit of {}", mostRecords));
    // Without a prefix, a label that one assembler takes can be a keyword to another.
    const auto labelAt = [&](int offset) {
        const auto found = table->innerLabels.find(offset);
        const bool usable = found != table->innerLabels.end() && isPlainLabel(found->second) &&
                            found->second.find('_') != std::string::npos;
        return usable ? found->second : std::string();
    };
    content.characters.clear();
    for (int offset = 0; offset < end; offset += recordSize)
        content.characters.push_back({table->bytes[offset],
                                      {arrayAt<8>(table->bytes, offset + 1), arrayAt<8>(table->bytes, offset + 9)},
                                      labelAt(offset)});
    content.charactersEndLabel = labelAt(end);
}

void importCharacterZero(SourceTables& tables, MsxContent& content) {
    if (const auto table = tables.sized("CHARACTER_ZERO", 16)) {
        std::erase_if(content.characters, [](const Character& character) { return character.code == 0; });
        content.characters.push_back({0, {arrayAt<8>(table->bytes, 0), arrayAt<8>(table->bytes, 8)}});
    }
}

/// sample011's files name no roles, and its program knows these.
Tile sampleTile(int number) {
    if (number == 1)
        return {.role = RoleWall};
    return {.role = number == 2 ? RoleDoor : RoleFloor};
}

void importTiles(SourceTables& tables, MsxContent& content) {
    if (const auto table = tables.list("CHAR_TILES", 4, limits::tiles)) {
        std::vector<Tile> tiles(table->bytes.size() / 4);
        for (int number = 0; number < sizeOf(tiles); ++number) {
            const auto characters = arrayAt<4>(table->bytes, 4 * number);
            // The same set imported again keeps the names and roles that it was given since.
            const bool isSame = tiles.size() == content.tiles.size() ||
                                (number < sizeOf(content.tiles) && content.tiles[number].characters == characters);
            tiles[number] = isSame ? content.tiles[number] : sampleTile(number);
            tiles[number].characters = characters;
        }
        content.tiles = std::move(tiles);
    }
    if (const auto roles = tables.sized("TILE_ROLES", sizeOf(content.tiles));
        roles && tables.holdsOnly(*roles, RoleFloor, RoleFlame))
        for (int number = 0; number < sizeOf(content.tiles); ++number)
            content.tiles[number].role = static_cast<TileRole>(roles->bytes[number]);
    for (int type = 1; type <= sizeOf(content.enemyTiles); ++type)
        if (const auto table = tables.sized(fmt::format("ENEMY_TILE_NUMBER_TYPE{}", type), sizeOf(EnemyTiles())))
            std::ranges::copy(table->bytes, content.enemyTiles[type - 1].begin());
}

void importPlayer(SourceTables& tables, MsxContent& content) {
    constexpr int patternSize = 32;
    if (const auto table = tables.list("SPRPTN", patternSize, limits::spritePatterns)) {
        const int count = sizeOf(table->bytes) / patternSize;
        if (count != sizeOf(content.spritePatterns))
            content.playerColours = MsxContent().playerColours;
        content.spritePatterns.clear();
        for (int index = 0; index < count; ++index)
            content.spritePatterns.push_back({arrayAt<patternSize>(table->bytes, index * patternSize)});
    }
    if (const auto table = tables.list("PLAYER_COLOURS", 1, limits::playerLayers);
        table && !table->bytes.empty() && tables.holdsOnly(*table, 0, 15))
        content.playerColours.assign(table->bytes.begin(), table->bytes.end());
    for (const std::string label : {"SPRDISTPTN_TBL", "PLAYERMOVE_TBL"}) {
        const auto table = tables.list(label, 1, 0x10000);
        if (!table)
            continue;
        std::erase_if(content.keptTables, [&](const KeptTable& old) { return old.label == label; });
        content.keptTables.push_back({label, Bytes(table->bytes.begin(), table->bytes.end())});
    }
    std::ranges::sort(content.keptTables, std::greater(), &KeptTable::label);
}

void importMap(SourceTables& tables, const std::string& suffix, MazeLevel& level) {
    const MazeLevel usual;
    const Point oldSize{level.map.width(), level.map.height()};
    const auto statedSize = tables.mapSize(tables.sized("MAP_SIZE" + suffix, 4));
    std::string earlierLabel;
    for (int bits : {2, 4, 8}) {
        const auto bytesFor = [&](Point size) { return packedRowSize(size.x, bits) * size.y; };
        const std::string label = fmt::format("MAPDATA_{}BIT_TILES{}", bits, suffix);
        const auto table = statedSize ? tables.sized(label, bytesFor(*statedSize)) : tables.list(label);
        if (!table)
            continue;
        if (!earlierLabel.empty())
            return tables.refuse(*table, phrase("is a second map for the level of {}", earlierLabel));
        earlierLabel = label;
        const Point size = statedSize.value_or(
            bytesFor(oldSize) == sizeOf(table->bytes) ? oldSize : Point{usual.map.width(), usual.map.height()});
        if (bytesFor(size) != sizeOf(table->bytes))
            return tables.refuse(*table, phrase("has {} bytes, and a {}x{} map has {}; for another size, add "
                                                "\"MAP_SIZE{}: defw WIDTH,HEIGHT\"",
                                                table->bytes.size(), size.x, size.y, bytesFor(size), suffix));
        if (size != oldSize || bits != level.bitsPerTile)
            level.start = usual.start;
        level.map = unpackMap(table->bytes, size, bits);
        level.bitsPerTile = bits;
        level.kind = MapKind::Maze;
    }
}

void importMazeLevel(SourceTables& tables, const std::string& suffix, MazeLevel& level) {
    importMap(tables, suffix, level);
    if (const auto table = tables.sized("PLAYER_START" + suffix, 2))
        level.start = {table->bytes[0], table->bytes[1]};
    if (const auto table = tables.list("ENEMY_SPAWN_POS" + suffix, 2, 255)) {
        if (level.spawnPoints.size() != table->bytes.size() / 2)
            level.spawnPoints.assign(table->bytes.size() / 2, {});
        for (int index = 0; index < sizeOf(level.spawnPoints); ++index)
            level.spawnPoints[index].cell = {table->bytes[2 * index], table->bytes[2 * index + 1]};
    }
    if (const auto types = tables.sized("ENEMY_SPAWN_TYPE" + suffix, sizeOf(level.spawnPoints));
        types && tables.holdsOnly(*types, 0, 2))
        for (int index = 0; index < sizeOf(level.spawnPoints); ++index)
            level.spawnPoints[index].type = types->bytes[index];
    importRules(tables, "MAZE_RULES", suffix, level.rules);
}

} // namespace

void importMsxTables(SourceTables& tables, MsxContent& content) {
    importCharacters(tables, content);
    importCharacterZero(tables, content);
    importTiles(tables, content);
    if (const auto table = tables.sized("MAPDATA_DEFAULT", tms9918::screenColumns * tms9918::screenRows))
        content.screen = Grid(tms9918::screenColumns, tms9918::screenRows, table->bytes);
    importPlayer(tables, content);
    for (int level = 0; level < tables.lastLevel(); ++level) {
        if (level == sizeOf(content.levels))
            content.levels.push_back({.name = fmt::format("level {}", level + 1), .rules = content.levels[0].rules});
        importMazeLevel(tables, levelSuffix(level), content.levels[level]);
    }
}

} // namespace lutin
