#include "model/paint/inks.hpp"

#include <algorithm>
#include <bit>

namespace lutin {
namespace {

constexpr int glyphSide = 8;
constexpr int patternSide = 16;

/// Keeps the row's bits and nibbles where it can, so that imported bytes change no more than the picture does.
void paintGlyphRow(std::uint8_t& pattern, std::uint8_t& colours, std::uint8_t covered, std::uint8_t colour) {
    const int setColour = colours >> 4;
    const int clearColour = colours & 15;
    if (setColour == clearColour && colour != setColour) {
        pattern = covered;
        colours = lowByte(colour << 4 | clearColour);
        return;
    }
    if (setColour == clearColour)
        return;
    const bool setIsRarer = std::popcount(lowByte(pattern & ~covered)) <= std::popcount(lowByte(~pattern & ~covered));
    if (colour == setColour || (colour != clearColour && setIsRarer)) {
        pattern |= covered;
        colours = lowByte(colour << 4 | clearColour);
    } else {
        pattern &= lowByte(~covered);
        colours = lowByte(setColour << 4 | colour);
    }
}

} // namespace

void paintCells(Grid& cells, const Shape& shape, std::uint8_t value) {
    for (const Run& run : clipped(shape, {}, cells.width(), cells.height()))
        std::ranges::fill(cells.writableRow(run.y).subspan(run.left, run.right - run.left + 1), value);
}

void paintGlyph(tms9918::Glyph& glyph, const Shape& shape, std::uint8_t colour) {
    std::array<std::uint8_t, glyphSide> covered{};
    for (const Run& run : clipped(shape, {}, glyphSide, glyphSide))
        covered[run.y] |= lowByte((0xFF >> run.left) & (0xFF << (glyphSide - 1 - run.right)));
    for (int y = 0; y < glyphSide; ++y)
        if (covered[y] != 0)
            paintGlyphRow(glyph.pattern[y], glyph.colours[y], covered[y], colour);
}

void paintLayers(std::span<tms9918::SpritePattern> layers, const Shape& shape, std::uint8_t pen) {
    for (const Run& run : clipped(shape, {}, patternSide, patternSide))
        for (int x = run.left; x <= run.right; ++x)
            for (int layer = 0; layer < sizeOf(layers); ++layer)
                layers[layer].set(x, run.y, layer + 1 == pen);
}

Grid layerPens(std::span<const tms9918::SpritePattern> layers) {
    Grid pens(patternSide, patternSide);
    for (int layer = sizeOf(layers) - 1; layer >= 0; --layer)
        for (int y = 0; y < patternSide; ++y)
            for (int x = 0; x < patternSide; ++x)
                if (layers[layer].at(x, y))
                    pens.set(x, y, lowByte(layer + 1));
    return pens;
}

} // namespace lutin
