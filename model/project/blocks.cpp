#include "model/project/blocks.hpp"

#include <fmt/format.h>

namespace lutin {

int codeAt(const MsxContent& content, const TileBlock& block, Point pixel) {
    const int member = block.memberAt(pixel);
    if (block.ofCharacters)
        return member < 256 ? member : 0;
    if (member >= sizeOf(content.tiles))
        return 0;
    return content.tiles[member].characters[pixel.x / characterSide % 2 * 2 + pixel.y / characterSide % 2];
}

MsxScreen blockRows(const MsxContent& content, const TileBlock& block) {
    const CharacterSet characters = characterSet(content);
    const Grid blank(block.columns * block.side() / characterSide, block.rows * block.side());
    MsxScreen rows{.patterns = blank, .colours = blank};
    for (int y = 0; y < blank.height(); ++y) {
        for (int column = 0; column < blank.width(); ++column) {
            const tms9918::Glyph& glyph = characters[codeAt(content, block, {column * characterSide, y})];
            rows.patterns.set(column, y, glyph.pattern[y % characterSide]);
            rows.colours.set(column, y, glyph.colours[y % characterSide]);
        }
    }
    return rows;
}

Result<> appendBlankTile(MsxContent& content, std::string name) {
    return appendTile(content, {.name = std::move(name)}).and_then([&] {
        return unshareCharacters(content, sizeOf(content.tiles) - 1);
    });
}

Result<> paintBlock(MsxContent& content, const TileBlock& block, const Patch& patch) {
    const int side = block.side();
    for (int place = 0; place < block.columns * block.rows; ++place) {
        const Patch part = patch.part({place % block.columns * side, place / block.columns * side}, side, side);
        const int member = block.first + place;
        if (part.shape.empty())
            continue;
        if (member > 255)
            return failure("this part of the block lies past number 255");
        while (!block.ofCharacters && member >= sizeOf(content.tiles))
            if (auto added = appendBlankTile(content, fmt::format("tile {}", content.tiles.size())); !added)
                return added;
        if (auto done = block.ofCharacters ? paintCharacter(content, member, part) : paintTile(content, member, part);
            !done)
            return done;
    }
    return {};
}

} // namespace lutin
