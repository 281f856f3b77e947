#include "model/paint/inks.hpp"

#include <algorithm>
#include <utility>

namespace lutin {
namespace {

constexpr int glyphSide = 8;
constexpr int patternSide = 16;

/// Eight pixels on their way into a pattern byte and a colour byte.
struct WantedRow {
    std::uint8_t covered = 0;
    std::array<std::uint8_t, glyphSide> colours{};
};

/// Keeps the row's bits and nibbles where it can, so that imported bytes change no more than the picture does.
void paintGlyphRow(std::uint8_t& pattern, std::uint8_t& colours, WantedRow wanted) {
    int set = colours >> 4;
    int clear = colours & 15;
    // A painted pixel outweighs all that are not. Of two rare colours, the background's stays.
    std::array<int, 16> weights{};
    bool changes = false;
    for (int x = 0; x < glyphSide; ++x) {
        const auto shown = lowByte((pattern & (0x80 >> x)) != 0 ? set : clear);
        const bool painted = (wanted.covered & (0x80 >> x)) != 0;
        wanted.colours[x] = painted ? wanted.colours[x] : shown;
        weights[wanted.colours[x]] += painted ? 20 : 2;
        changes = changes || wanted.colours[x] != shown;
    }
    if (!changes)
        return;
    weights[clear] += 1;
    std::array<int, 2> kept{};
    for (int& colour : kept) {
        colour = static_cast<int>(std::ranges::max_element(weights) - weights.begin());
        weights[colour] = -1;
    }
    for (int colour : kept)
        if (colour != set && colour != clear)
            (set == clear || (set != kept[0] && set != kept[1]) ? set : clear) = colour;

    const Palette& palette = tms9918::defaultPalette();
    for (int x = 0; x < glyphSide; ++x) {
        const int colour = wanted.colours[x];
        const int bit = 0x80 >> x;
        bool lit = colour == set;
        if (colour != set && colour != clear)
            lit = (wanted.covered & bit) == 0
                      ? (pattern & bit) != 0
                      : nearestColour(palette[colour], std::array{palette[clear], palette[set]}) == 1;
        pattern = lowByte(lit ? pattern | bit : pattern & ~bit);
    }
    colours = lowByte(set << 4 | clear);
}

} // namespace

void paintCells(Grid& cells, const Shape& shape, std::uint8_t value) {
    for (const Run& run : clipped(shape, {}, cells.width(), cells.height()))
        std::ranges::fill(cells.writableRow(run.y).subspan(run.left, run.right - run.left + 1), value);
}

void paintCells(Grid& cells, const Patch& patch) {
    const int period = patch.values.width();
    if (period == 1 && patch.values.height() == 1)
        return paintCells(cells, patch.shape, patch.values.at(0, 0));
    for (const Run& run : clipped(patch.shape, {}, cells.width(), cells.height())) {
        const ByteView from = patch.values.row(wrap(run.y - patch.origin.y, patch.values.height()));
        const auto to = cells.writableRow(run.y);
        for (int x = run.left, first = wrap(x - patch.origin.x, period); x <= run.right; first = 0) {
            const int count = std::min(period - first, run.right + 1 - x);
            std::copy_n(from.data() + first, count, to.data() + x);
            x += count;
        }
    }
}

void paintTwoColourRows(Grid& patterns, Grid& colours, const Patch& patch) {
    const int width = patterns.width() * glyphSide;
    const Shape shape = tidied(clipped(patch.shape, {}, width, patterns.height()));
    Grid values(width, patterns.height());
    paintCells(values, patch);
    Bytes covered(patterns.width());
    for (auto run = shape.begin(); run != shape.end();) {
        const int y = run->y;
        for (; run != shape.end() && run->y == y; ++run)
            for (int x = run->left; x <= run->right; ++x)
                covered[x / glyphSide] |= lowByte(0x80 >> x % glyphSide);
        const auto patternRow = patterns.writableRow(y);
        const auto colourRow = colours.writableRow(y);
        for (int column = 0; column < sizeOf(covered); ++column) {
            WantedRow wanted{std::exchange(covered[column], 0)};
            if (wanted.covered == 0)
                continue;
            std::copy_n(values.row(y).data() + column * glyphSide, glyphSide, wanted.colours.begin());
            paintGlyphRow(patternRow[column], colourRow[column], wanted);
        }
    }
}

void paintGlyph(tms9918::Glyph& glyph, const Patch& patch) {
    Grid patterns(1, glyphSide, glyph.pattern);
    Grid colours(1, glyphSide, glyph.colours);
    paintTwoColourRows(patterns, colours, patch);
    std::ranges::copy(patterns.cells(), glyph.pattern.begin());
    std::ranges::copy(colours.cells(), glyph.colours.begin());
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
