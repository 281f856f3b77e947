#pragma once

// Brushes that choose each cell's tile themselves.

#include "model/paint/shapes.hpp"
#include "model/project/map_content.hpp"

#include <optional>

namespace lutin {

bool hasTiles(const Terrain& terrain);

/// Makes the shape's cells terrain, or with `erasing` that tile, and gives them and the terrain round them the tiles
/// that fit. Beyond the map the terrain goes on. A slot without a tile borrows from the most similar one.
void paintTerrain(Grid& map, const Shape& shape, const Terrain& terrain, std::optional<std::uint8_t> erasing = {});

/// Gives about `percent` of the shape's cells one of `tiles`. What a cell gets depends only on its place and the seed.
void scatterTiles(Grid& map, const Shape& shape, ByteView tiles, int percent, unsigned seed);

} // namespace lutin
