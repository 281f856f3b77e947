#pragma once

// Changes to the MSX's characters and tiles. Maps and enemy tables keep pointing at the same tiles.

#include "model/base/result.hpp"
#include "model/paint/patch.hpp"
#include "model/project/msx_queries.hpp"

namespace lutin {

constexpr int characterSide = 8;
constexpr int tileSide = 16;

/// The top-left pixel of each of Tile::characters.
constexpr Point quarterCorner(int quarter) {
    return {quarter / 2 * characterSide, quarter % 2 * characterSide};
}

Grid glyphColours(const tms9918::Glyph& glyph);
Grid tileColours(const CharacterSet& characters, const Tile& tile);

using PerByte = std::array<int, 256>;

/// How many tile quarters, screen cells, map cells and terrain slots show each code.
PerByte characterUses(const MsxContent& content);
/// Maps, enemies and terrains take each tile's new number. Terrains forget the tiles that are `gone`.
void renumberTiles(MsxContent& content, const PerByte& newNumbers, const std::vector<int>& gone = {});

/// The codes that nothing defines or shows, and that the font does not reserve.
Bytes freeCharacterCodes(const MsxContent& content);
/// The tiles that show a character.
std::vector<int> tilesUsing(const MsxContent& content, int code);

/// Defines the code if need be, starting from what it showed.
Result<> paintCharacter(MsxContent& content, int code, const Patch& patch);
/// Paints the tile's characters, wherever else they show. A quarter that shows no character of the project's own
/// is given a free one first. Fails, and changes nothing, when there are too few.
Result<> paintTile(MsxContent& content, int tile, const Patch& patch);
/// Gives a tile copies of the characters that also show elsewhere. Fails, and changes nothing, without the room.
Result<> unshareCharacters(MsxContent& content, int tile);

/// At the end of the list, so that no tile's number changes.
Result<> appendTile(MsxContent& content, Tile tile);
/// Its cells become tile 0, and characters that only it showed are freed.
void removeTile(MsxContent& content, int index);
void moveTile(MsxContent& content, int from, int to);

} // namespace lutin
