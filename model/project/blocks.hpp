#pragma once

#include "model/project/tile_edits.hpp"

namespace lutin {

/// Consecutive tiles or characters, laid out row after row to be drawn as one picture.
struct TileBlock {
    bool ofCharacters = false;
    int first = 0;
    int columns = 1;
    int rows = 1;

    int side() const { return ofCharacters ? characterSide : tileSide; }
    /// The tile or code under a pixel. It may lie past the end of the list.
    int memberAt(Point pixel) const { return first + pixel.y / side() * columns + pixel.x / side(); }
};

/// The character that shows at a pixel. A tile that does not exist yet shows character 0.
int codeAt(const MsxContent& content, const TileBlock& block, Point pixel);
/// A byte for each row of 8 pixels, as a whole screen has.
MsxScreen blockRows(const MsxContent& content, const TileBlock& block);
/// A tile of character 0, or of copies of it if the project defines and shows that one.
Result<> appendBlankTile(MsxContent& content, std::string name);
/// Adds the tiles that the patch reaches and the project lacks.
Result<> paintBlock(MsxContent& content, const TileBlock& block, const Patch& patch);

} // namespace lutin
