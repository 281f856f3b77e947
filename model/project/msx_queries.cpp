#include "model/project/msx_queries.hpp"

#include "model/project/font.hpp"
#include "model/project/maps.hpp"

#include <algorithm>
#include <utility>

namespace lutin {

CharacterSet characterSet(const MsxContent& content) {
    constexpr std::uint8_t whiteOnBlack = 0xF1;
    CharacterSet set{};
    for (int code = 0; code < sizeOf(set); ++code) {
        set[code].colours.fill(whiteOnBlack);
        if (font::reserves(code))
            set[code].pattern = font::glyphRows(code);
    }
    for (const Character& character : content.characters)
        set[character.code] = character.glyph;
    return set;
}

const Character* findCharacter(const MsxContent& content, int code) {
    const auto found =
        std::ranges::find(content.characters.rbegin(), content.characters.rend(), code, &Character::code);
    return found == content.characters.rend() ? nullptr : &*found;
}

Character* findCharacter(MsxContent& content, int code) {
    return const_cast<Character*>(findCharacter(std::as_const(content), code));
}

TileRole roleOf(const MsxContent& content, int tile) {
    return tile < sizeOf(content.tiles) ? content.tiles[tile].role : RoleFloor;
}

int packedBits(const MazeLevel& level) {
    return level.bitsPerTile != 0 ? level.bitsPerTile : fewestBits(level.map);
}

int usedSpawnPoints(const MazeLevel& level) {
    const int limit = level.rules.maxSpawnPoints;
    return limit == 0 ? sizeOf(level.spawnPoints) : std::min(limit, sizeOf(level.spawnPoints));
}

} // namespace lutin
