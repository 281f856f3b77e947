#include "exporters/tables/labels.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "model/paint/hardware_sprites.hpp"
#include "model/project/maps.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/screens.hpp"

namespace lutin {
namespace {

Table characterTable(const MsxContent& content) {
    Table table{"CHRPTN", "characters: code, 8 rows of pixels, 8 of colours; 0 ends the list", Part::Characters};
    for (const Character& character : content.characters) {
        if (character.code == 0)
            continue;
        table.add(Bytes{character.code}, 1, {}, character.label);
        table.add(character.glyph.pattern, 8).add(character.glyph.colours, 8);
    }
    return table.add(Bytes{0}, 1, {}, content.charactersEndLabel);
}

Table spritePatternTable(const MsxContent& content, std::string label, bool onlyWhenNamed) {
    static constexpr std::array poseNames{"up", "right", "down", "left"};
    Table table{std::move(label), "16x16 sprite patterns", Part::Player, noLevel, onlyWhenNamed};
    const int layers = sizeOf(content.playerColours);
    for (int index = 0; index < sizeOf(content.spritePatterns); ++index) {
        auto comment = fmt::format("pattern {}", index * 4);
        if (index < playerPoses * layers)
            comment += fmt::format(": player {}, layer {}", poseNames[index / layers], index % layers + 1);
        table.add(content.spritePatterns[index].bytes, 16, std::move(comment));
    }
    return table;
}

void addTiles(Tables& tables, const MsxContent& content) {
    Table tiles{"CHAR_TILES", "tiles: top-left, bottom-left, top-right, bottom-right", Part::Tiles};
    Bytes roles;
    for (const Tile& tile : content.tiles) {
        tiles.add(tile.characters, 4, fmt::format("{}{}{}", roles.size(), tile.name.empty() ? "" : ": ", tile.name));
        roles.push_back(lowByte(tile.role));
    }
    tables.push_back(std::move(tiles));
    tables.push_back(plainTable("TILE_ROLES", "0 floor, 1 wall, 2 door, 3 key, 4 exit, 5 flame", Part::Tiles, roles));
    for (int type = 1; type <= sizeOf(content.enemyTiles); ++type)
        tables.push_back(plainTable(fmt::format("ENEMY_TILE_NUMBER_TYPE{}", type), "the tile for each direction",
                                    Part::Tiles, content.enemyTiles[type - 1]));
}

void addSplitSprites(Tables& tables, const MsxContent& content, Table& allPixels) {
    Table layers{"SPRITE_LAYERS", "frames: count, duration, then y, x, pattern and colour of each hardware sprite",
                 Part::Sprites};
    Table patterns{"SPRITE_PATTERNS", "each frame's 16x16 patterns", Part::Sprites};
    LabelMaker labels;
    for (const Sprite& sprite : content.sprites) {
        for (int frame = 0; frame < sizeOf(sprite.frames); ++frame) {
            const auto name = frameName(sprite, frame);
            const auto parts = splitIntoHardwareSprites(sprite.frames[frame].pens);
            Bytes attributes;
            Bytes pixels;
            for (const HardwareSprite& part : parts) {
                append(attributes,
                       Bytes{lowByte(part.offset.y), lowByte(part.offset.x), lowByte(sizeOf(pixels) / 8), part.colour});
                append(pixels, part.pattern.bytes);
            }
            layers.add(Bytes{lowByte(sizeOf(parts)), lowByte(sprite.frames[frame].duration)}, 2, name,
                       labels.make("spr_", name));
            layers.add(attributes, 4);
            patterns.add(pixels, 16, name, labels.make("pat_", name));
            for (const HardwareSprite& part : parts)
                allPixels.add(part.pattern.bytes, 16, sprite.name);
        }
    }
    tables.push_back(std::move(layers));
    tables.push_back(std::move(patterns));
}

void addScreens(Tables& tables, const MsxContent& content) {
    LabelMaker labels;
    for (const MsxScreen& screen : content.screens) {
        const std::string label = labels.make("scr_", screen.name);
        tables.push_back(plainTable(label + "_patterns", "a whole screen's three banks of patterns", Part::Screen,
                                    msxScreenTable(screen.patterns)));
        tables.push_back(plainTable(label + "_colours", "a whole screen's three banks of colours", Part::Screen,
                                    msxScreenTable(screen.colours)));
    }
}

Table mapTable(const MazeLevel& level) {
    const Grid& map = level.map;
    const int bits = packedBits(level);
    return plainTable(fmt::format("MAPDATA_{}BIT_TILES", bits),
                      fmt::format("the map, {} by {} tiles", map.width(), map.height()), Part::Map, packMap(map, bits),
                      packedRowSize(map.width(), bits));
}

} // namespace

Tables msxArtTables(const MsxContent& content, bool withLevels) {
    Tables tables;
    if (withLevels || !content.characters.empty())
        tables.push_back(characterTable(content));
    if (const Character* zero = findCharacter(content, 0))
        tables.push_back(
            Table{"CHARACTER_ZERO", "the character that CHRPTN cannot hold: pixels, colours", Part::Characters}
                .add(zero->glyph.pattern, 8)
                .add(zero->glyph.colours, 8));
    if (withLevels || !content.tiles.empty())
        addTiles(tables, content);
    if (withLevels || content.screen != MsxContent().screen)
        tables.push_back(plainTable("MAPDATA_DEFAULT", "the screen around the map window", Part::Screen,
                                    content.screen.cells(), tms9918::screenColumns));
    if (withLevels || !content.spritePatterns.empty()) {
        tables.push_back(spritePatternTable(content, "SPRPTN", false));
        tables.push_back(plainTable("PLAYER_COLOURS", "the colour of each of the player's layers, front first",
                                    Part::Player, content.playerColours));
    }
    Table pixels = spritePatternTable(content, "pixels", true);
    if (!content.sprites.empty())
        addSplitSprites(tables, content, pixels);
    addScreens(tables, content);
    for (const KeptTable& kept : content.keptTables)
        tables.push_back(plainTable(kept.label, "kept as it was imported", Part::Player, kept.bytes));
    tables.push_back(std::move(pixels));
    return tables;
}

Tables mazeLevelTables(const MazeLevel& level) {
    Bytes size;
    appendWord(size, level.map.width());
    appendWord(size, level.map.height());
    Bytes places;
    Bytes types;
    for (const SpawnPoint& point : level.spawnPoints) {
        append(places, Bytes{lowByte(point.cell.x), lowByte(point.cell.y)});
        types.push_back(lowByte(point.type));
    }
    Tables tables;
    tables.push_back(plainTable("MAP_SIZE", "the map's width and height, as words", Part::Rules, size));
    tables.push_back(mapTable(level));
    tables.push_back(
        plainTable("PLAYER_START", "x, y", Part::Start, Bytes{lowByte(level.start.x), lowByte(level.start.y)}));
    tables.push_back(plainTable("ENEMY_SPAWN_POS", "spawn points: x, y", Part::SpawnPoints, places, 2));
    tables.push_back(
        plainTable("ENEMY_SPAWN_TYPE", "each spawn point's enemy type, or 0 for chance", Part::SpawnPoints, types));
    tables.push_back(rulesTable("MAZE_RULES", "the level's settings", level.rules));
    return tables;
}

} // namespace lutin
