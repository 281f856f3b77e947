#include "model/project/housekeeping.hpp"

#include "model/project/art_edits.hpp"
#include "model/project/font.hpp"
#include "model/project/maps.hpp"
#include "model/project/sprite_edits.hpp"
#include "model/project/tile_edits.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace lutin {
namespace {

TileNumbers sameNumbers() {
    TileNumbers numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

void countCells(const Grid& map, TileNumbers& uses) {
    for (int y = 0; y < map.height(); ++y)
        for (std::uint8_t cell : map.row(y))
            ++uses[cell];
}

template <class Numbers>
void countNumbers(const Numbers& numbers, TileNumbers& uses) {
    for (int number : numbers)
        if (number != Terrain::unset)
            ++uses[number];
}

void renumberCharacters(MsxContent& content, const TileNumbers& newCodes) {
    for (Tile& tile : content.tiles)
        for (std::uint8_t& code : tile.characters)
            code = lowByte(newCodes[code]);
    renumberCells(content.screen, newCodes);
    for (MazeLevel& level : content.levels)
        if (level.kind == MapKind::Characters)
            renumberCells(level.map, newCodes);
    for (Terrain& terrain : content.terrains)
        if (terrain.ofCharacters)
            renumberTerrain(terrain, newCodes, {});
}

/// `candidates` are in order, and those that `stays` holds for are only ever originals.
template <class Same, class Stays, class Uses>
void listClutter(Clutter::Kind kind, const std::vector<int>& candidates, Same same, Stays stays, const Uses& uses,
                 std::vector<Clutter>& clutter) {
    std::vector<int> originals;
    std::vector<int> doubled;
    for (int index : candidates) {
        const auto original = std::ranges::find_if(originals, [&](int other) { return same(other, index); });
        if (original == originals.end() || stays(index)) {
            originals.push_back(index);
        } else {
            clutter.push_back({kind, index, *original});
            doubled.push_back(*original);
        }
    }
    for (int index : originals)
        if (uses[index] == 0 && !stays(index) && std::ranges::count(doubled, index) == 0)
            clutter.push_back({kind, index});
}

std::vector<int> indicesBelow(int count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

void listMsxClutter(const MsxContent& content, std::vector<Clutter>& clutter) {
    const CharacterSet glyphs = characterSet(content);
    std::vector<int> codes;
    std::vector<Grid> looks(glyphs.size());
    for (int code = 1; code < sizeOf(glyphs); ++code) {
        if (findCharacter(content, code) != nullptr && !font::reserves(code)) {
            codes.push_back(code);
            looks[code] = glyphColours(glyphs[code]);
        }
    }
    const auto labelled = [&](int code) {
        return std::ranges::any_of(content.characters,
                                   [code](const Character& one) { return one.code == code && !one.label.empty(); });
    };
    listClutter(
        Clutter::Kind::Character, codes, [&](int a, int b) { return looks[a] == looks[b]; }, labelled,
        characterUses(content), clutter);

    for (int tile = 0; tile < sizeOf(content.tiles); ++tile)
        looks[tile] = tileColours(glyphs, content.tiles[tile]);
    const auto isEnemy = [&](int tile) {
        return std::ranges::count(content.enemyTiles[0], tile) + std::ranges::count(content.enemyTiles[1], tile) > 0;
    };
    // In an enemy's table, 0 is not a tile.
    const auto same = [&](int original, int tile) {
        return looks[original] == looks[tile] && content.tiles[original].role == content.tiles[tile].role &&
               (original != 0 || !isEnemy(tile));
    };
    listClutter(
        Clutter::Kind::Tile, indicesBelow(sizeOf(content.tiles)), same, [](int tile) { return tile == 0; },
        tileUses(content), clutter);
}

void redirect(Project& project, const Clutter& item, int original) {
    TileNumbers numbers = sameNumbers();
    numbers[item.index] = original;
    if (item.kind == Clutter::Kind::Character) {
        renumberCharacters(project.msx, numbers);
    } else if (item.kind == Clutter::Kind::Tile) {
        renumberTiles(project.msx, numbers);
    } else if (CpcContent& content = project.cpc; project.machine == Machine::Cpc) {
        std::vector<int> pictures(pictureCount(content));
        std::iota(pictures.begin(), pictures.end(), 1);
        for (int frame = 0; frame < sizeOf(content.sprites[original].frames); ++frame)
            pictures[pictureNumber(content, {item.index, frame}) - 1] = pictureNumber(content, {original, frame});
        renumberPictures(content, pictures);
    }
}

void removeEach(Project& project, std::vector<Clutter> clutter) {
    for (const Clutter& item : clutter)
        if (item.sameAs)
            redirect(project, item, *item.sameAs);
    // From the end of each list, so that the indices that are left still hold.
    std::ranges::sort(clutter, {}, [](const Clutter& item) { return std::tuple(item.kind, -item.index); });
    for (const Clutter& item : clutter) {
        if (item.kind == Clutter::Kind::Character)
            std::erase_if(project.msx.characters, [&](const Character& one) { return one.code == item.index; });
        else if (item.kind == Clutter::Kind::Tile)
            removeTile(project.msx, item.index);
        else
            removeSprite(project, item.index);
    }
}

Bytes valuesIn(const Grid& map) {
    TileNumbers uses{};
    countCells(map, uses);
    Bytes values;
    for (int value = 0; value < sizeOf(uses); ++value)
        if (uses[value] > 0)
            values.push_back(lowByte(value));
    return values;
}

} // namespace

std::vector<int> spriteUses(const CpcContent& content) {
    TileNumbers pictures{};
    countNumbers(content.explosion, pictures);
    for (const InvaderKind& kind : content.kinds)
        countNumbers(kind.explosion, pictures);
    for (const Terrain& terrain : content.terrains)
        countNumbers(terrain.tiles, pictures);
    for (const ArenaLevel& level : content.levels) {
        countCells(level.map, pictures);
        if (level.ship)
            ++pictures[level.ship->picture];
        for (const Spawn& spawn : level.invaders)
            ++pictures[spawn.picture];
    }
    std::vector<int> uses;
    int number = 1;
    for (const Sprite& sprite : content.sprites) {
        const auto frames = std::span(pictures).subspan(number, sprite.frames.size());
        uses.push_back(std::accumulate(frames.begin(), frames.end(), 0));
        number += sizeOf(frames);
    }
    return uses;
}

std::vector<int> tileUses(const MsxContent& content) {
    TileNumbers uses{};
    for (const EnemyTiles& table : content.enemyTiles)
        countNumbers(table, uses);
    uses[0] = 0;
    for (const MazeLevel& level : content.levels)
        if (level.kind != MapKind::Characters)
            countCells(level.map, uses);
    for (const Terrain& terrain : content.terrains)
        if (!terrain.ofCharacters)
            countNumbers(terrain.tiles, uses);
    return {uses.begin(), uses.begin() + sizeOf(content.tiles)};
}

std::vector<Clutter> findClutter(const Project& project) {
    const bool onCpc = project.machine == Machine::Cpc;
    const auto& sprites = spritesOf(project);
    const auto same = [&](int a, int b) {
        return sprites[a].frames == sprites[b].frames && sprites[a].pingPong == sprites[b].pingPong;
    };
    std::vector<Clutter> clutter;
    // Only the user's own engine shows the MSX's sprites, so none counts as unused.
    listClutter(
        Clutter::Kind::Sprite, indicesBelow(sizeOf(sprites)), same, [](int) { return false; },
        onCpc ? spriteUses(project.cpc) : std::vector<int>(sprites.size(), 1), clutter);
    if (!onCpc)
        listMsxClutter(project.msx, clutter);
    return clutter;
}

void removeClutter(Project& project, std::vector<Clutter> clutter) {
    // Each item renumbers every map. So the maps are set aside, and a row of the values in each stands in for it.
    std::vector<std::pair<Grid, Bytes>> maps;
    for (int level = 0; level < levelCount(project); ++level) {
        Grid& map = levelMap(project, level);
        const Bytes values = valuesIn(map);
        maps.emplace_back(std::exchange(map, values.empty() ? Grid() : Grid(sizeOf(values), 1, values)), values);
    }
    removeEach(project, std::move(clutter));
    for (int level = 0; level < levelCount(project); ++level) {
        auto& [map, values] = maps[level];
        TileNumbers newNumbers = sameNumbers();
        for (int index = 0; index < sizeOf(values); ++index)
            newNumbers[values[index]] = levelMap(project, level).at(index, 0);
        renumberCells(map, newNumbers);
        levelMap(project, level) = std::move(map);
    }
}

Result<> swapCharacters(MsxContent& content, int a, int b) {
    for (int code : {a, b})
        if (code == 0 || font::reserves(code))
            return code == 0 ? failure("code 0 cannot change places, because it ends CHRPTN")
                             : failure("code {} cannot change places, because it belongs to the font", code);
    TileNumbers newCodes = sameNumbers();
    std::swap(newCodes[a], newCodes[b]);
    renumberCharacters(content, newCodes);
    for (Character& character : content.characters)
        character.code = lowByte(newCodes[character.code]);
    return {};
}

} // namespace lutin
