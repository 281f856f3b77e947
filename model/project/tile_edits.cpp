#include "model/project/tile_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/reorder.hpp"
#include "model/paint/inks.hpp"
#include "model/project/font.hpp"
#include "model/project/maps.hpp"

#include <algorithm>
#include <numeric>

namespace lutin {
namespace {

Result<> copyCharacters(MsxContent& content, int tile, const std::vector<int>& quarters) {
    if (quarters.empty())
        return {};
    const Bytes codes = freeCharacterCodes(content);
    if (codes.size() < quarters.size())
        return failure("tile {} needs {} more characters, and only {} are free", tile, quarters.size(), codes.size());
    const CharacterSet shown = characterSet(content);
    for (int next = 0; next < sizeOf(quarters); ++next) {
        std::uint8_t& code = content.tiles[tile].characters[quarters[next]];
        content.characters.push_back({codes[next], shown[code]});
        code = codes[next];
    }
    return {};
}

} // namespace

PerByte characterUses(const MsxContent& content) {
    PerByte uses{};
    for (const Tile& tile : content.tiles)
        for (std::uint8_t code : tile.characters)
            ++uses[code];
    for (std::uint8_t code : content.screen.cells())
        ++uses[code];
    for (const MazeLevel& level : content.levels)
        for (int y = 0; level.kind == MapKind::Characters && y < level.map.height(); ++y)
            for (std::uint8_t code : level.map.row(y))
                ++uses[code];
    for (const Terrain& terrain : content.terrains)
        for (int code : terrain.tiles)
            if (terrain.ofCharacters && code != Terrain::unset)
                ++uses[code];
    return uses;
}

void renumberTiles(MsxContent& content, const PerByte& newNumbers, const std::vector<int>& gone) {
    for (EnemyTiles& table : content.enemyTiles)
        for (std::uint8_t& tile : table)
            tile = tile == 0 ? tile : lowByte(newNumbers[tile]); // 0 stands for an unused direction
    for (MazeLevel& level : content.levels)
        if (level.kind != MapKind::Characters)
            renumberCells(level.map, newNumbers);
    for (Terrain& terrain : content.terrains)
        if (!terrain.ofCharacters)
            renumberTerrain(terrain, newNumbers, gone);
}

Grid glyphColours(const tms9918::Glyph& glyph) {
    Grid colours(characterSide, characterSide);
    for (int y = 0; y < characterSide; ++y)
        for (int x = 0; x < characterSide; ++x)
            colours.set(x, y, glyph.colourAt(x, y));
    return colours;
}

Grid tileColours(const CharacterSet& characters, const Tile& tile) {
    Grid colours(tileSide, tileSide);
    for (int quarter = 0; quarter < sizeOf(tile.characters); ++quarter) {
        const Point corner = quarterCorner(quarter);
        for (int y = 0; y < characterSide; ++y)
            for (int x = 0; x < characterSide; ++x)
                colours.set(corner.x + x, corner.y + y, characters[tile.characters[quarter]].colourAt(x, y));
    }
    return colours;
}

Bytes freeCharacterCodes(const MsxContent& content) {
    PerByte uses = characterUses(content);
    for (const Character& character : content.characters)
        ++uses[character.code];
    Bytes codes;
    for (int code = 1; code < sizeOf(uses); ++code)
        if (uses[code] == 0 && !font::reserves(code))
            codes.push_back(lowByte(code));
    return codes;
}

std::vector<int> tilesUsing(const MsxContent& content, int code) {
    std::vector<int> tiles;
    for (int tile = 0; tile < sizeOf(content.tiles); ++tile)
        if (std::ranges::count(content.tiles[tile].characters, code) > 0)
            tiles.push_back(tile);
    return tiles;
}

Result<> paintCharacter(MsxContent& content, int code, const Patch& patch) {
    if (code == 0)
        return failure("character 0 cannot be drawn, because its code ends CHRPTN");
    if (Character* character = findCharacter(content, code)) {
        paintGlyph(character->glyph, patch);
    } else if (!patch.part({}, characterSide, characterSide).shape.empty()) {
        content.characters.push_back({lowByte(code), characterSet(content)[code]});
        paintGlyph(content.characters.back().glyph, patch);
    }
    return {};
}

Result<> paintTile(MsxContent& content, int tile, const Patch& patch) {
    const auto& codes = content.tiles[tile].characters;
    std::vector<Patch> parts;
    std::vector<int> undefined;
    for (int quarter = 0; quarter < sizeOf(codes); ++quarter) {
        parts.push_back(patch.part(quarterCorner(quarter), characterSide, characterSide));
        if (!parts[quarter].shape.empty() && findCharacter(content, codes[quarter]) == nullptr)
            undefined.push_back(quarter);
    }
    return copyCharacters(content, tile, undefined).map([&] {
        for (int quarter = 0; quarter < sizeOf(parts); ++quarter)
            if (!parts[quarter].shape.empty())
                paintGlyph(findCharacter(content, codes[quarter])->glyph, parts[quarter]);
    });
}

Result<> unshareCharacters(MsxContent& content, int tile) {
    PerByte uses = characterUses(content);
    std::vector<int> shared;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const std::uint8_t code = content.tiles[tile].characters[quarter];
        if (findCharacter(content, code) != nullptr && uses[code]-- > 1)
            shared.push_back(quarter);
    }
    return copyCharacters(content, tile, shared);
}

Result<> appendTile(MsxContent& content, Tile tile) {
    if (sizeOf(content.tiles) >= limits::tiles)
        return failure("a project holds at most {} tiles", limits::tiles);
    content.tiles.push_back(std::move(tile));
    return {};
}

void removeTile(MsxContent& content, int index) {
    const auto codes = content.tiles[index].characters;
    content.tiles.erase(content.tiles.begin() + index);
    PerByte newNumbers{};
    for (int tile = 0; tile < sizeOf(newNumbers); ++tile)
        newNumbers[tile] = tile > index ? tile - 1 : tile;
    newNumbers[index] = 0;
    renumberTiles(content, newNumbers, {index});

    // The user's program may refer to a labelled record, and the side panel shows the font's codes.
    const PerByte uses = characterUses(content);
    std::erase_if(content.characters, [&](const Character& character) {
        return uses[character.code] == 0 && character.label.empty() && !font::reserves(character.code) &&
               std::ranges::count(codes, character.code) > 0;
    });
}

void moveTile(MsxContent& content, int from, int to) {
    std::vector<int> order(limits::tiles);
    std::iota(order.begin(), order.end(), 0);
    moveElement(order, from, to);
    PerByte newNumbers{};
    for (int place = 0; place < sizeOf(order); ++place)
        newNumbers[order[place]] = place;
    renumberTiles(content, newNumbers);
    moveElement(content.tiles, from, to);
}

} // namespace lutin
