#pragma once

// Which cells a tool covers. What is then written to them is an ink's business.

#include "model/base/grid.hpp"

namespace lutin {

/// Cells side by side, from `left` to `right` inclusive.
struct Run {
    int y = 0;
    int left = 0;
    int right = 0;

    bool operator==(const Run&) const = default;
};

/// Runs may overlap, and may lie outside the grid that they are painted on.
using Shape = std::vector<Run>;

/// Both ends are included, and each cell touches the next.
Shape lineShape(Point from, Point to);
/// The corners may come in any order.
Shape rectangleShape(Point corner, Point opposite, bool filled);
/// The cells of one value that are joined to `start` by their sides.
Shape floodShape(const Grid& cells, Point start);

/// What is left of a shape within a grid of this size, whose top-left cell is at `corner`, in that grid's terms.
Shape clipped(const Shape& shape, Point corner, int width, int height);

} // namespace lutin
