#pragma once

// One way of painting a shape for each hardware rule, so that no tool can draw what the machine cannot show.

#include "model/hardware/tms9918.hpp"
#include "model/paint/shapes.hpp"

namespace lutin {

/// Any cell takes any value: CPC pens and map tiles.
void paintCells(Grid& cells, const Shape& shape, std::uint8_t value);

/// A row holds two colours. Where the shape would bring a third, it takes the place of the rarer of the other two.
void paintGlyph(tms9918::Glyph& glyph, const Shape& shape, std::uint8_t colour);

/// One-colour sprites laid over each other, the front one first. Pen n is layer n - 1, and pen 0 clears them all.
void paintLayers(std::span<tms9918::SpritePattern> layers, const Shape& shape, std::uint8_t pen);
/// The pen that shows in each of the 16×16 pixels.
Grid layerPens(std::span<const tms9918::SpritePattern> layers);

} // namespace lutin
