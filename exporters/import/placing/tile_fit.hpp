#pragma once

// Finding the distinct tiles of a picture, and making them few enough.

#include "exporters/import/fitting.hpp"

namespace lutin {

/// A tile's pens, row after row. Outside the sheet they are 0.
std::string tileLook(const Grid& pens, Point corner, Point size);

/// The picture's distinct cells, and the map that puts it together again.
Result<TilePlan> distinctTiles(const Fitting& fitting, Point size);

/// For each of `tiles`, the index of the one that stands for it: the first with its look. If more than `room` are left,
/// the closest pairs are flagged, and are merged if `merge` allows; otherwise it fails.
Result<std::vector<int>> fitTiles(Fitting& fitting, const std::vector<SheetTile>& tiles, Point size, int room,
                                  bool merge, MapKind kind);

} // namespace lutin
