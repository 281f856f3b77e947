#pragma once

// One way of painting a shape for each hardware rule, so that no tool can draw what the machine cannot show.

#include "model/hardware/tms9918.hpp"
#include "model/paint/patch.hpp"

namespace lutin {

/// Any cell takes any value: CPC pens and map tiles.
void paintCells(Grid& cells, const Shape& shape, std::uint8_t value);

void paintCells(Grid& cells, const Patch& patch);

/// Eight pixels of a row hold two colours. Where the patch would bring a third, it takes the place of the rarer of the
/// other two. The grids have a byte for every eight pixels.
void paintTwoColourRows(Grid& patterns, Grid& colours, const Patch& patch);
void paintGlyph(tms9918::Glyph& glyph, const Patch& patch);

/// One-colour sprites laid over each other, the front one first. Pen n is layer n - 1, and pen 0 clears them all.
void paintLayers(std::span<tms9918::SpritePattern> layers, const Shape& shape, std::uint8_t pen);
/// The pen that shows in each of the 16×16 pixels.
Grid layerPens(std::span<const tms9918::SpritePattern> layers);

} // namespace lutin
