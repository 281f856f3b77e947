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

/// Appends the stretches of `within` whose columns pass `test`.
template <class Test>
void addRunsWhere(Shape& shape, Run within, Test test) {
    for (int x = within.left; x <= within.right; ++x) {
        if (!test(x))
            continue;
        const int left = x;
        while (x < within.right && test(x + 1))
            ++x;
        shape.push_back({within.y, left, x++});
    }
}

/// In order. Both ends are included, and each cell touches the next.
std::vector<Point> lineCells(Point from, Point to);
Shape lineShape(Point from, Point to);
/// The corners may come in any order.
Shape rectangleShape(Point corner, Point opposite, bool filled);
/// The ellipse that touches each side of that rectangle.
Shape ellipseShape(Point corner, Point opposite, bool filled);
/// The cells on and within the closed path through `corners`.
Shape polygonShape(const std::vector<Point>& corners);
/// Every cell that holds `value`.
Shape valueShape(const Grid& cells, std::uint8_t value);
/// The cells of one value that are joined to `start` by their sides.
Shape floodShape(const Grid& cells, Point start);

/// What is left of a shape within a grid of this size, whose top-left cell is at `corner`, in that grid's terms.
Shape clipped(const Shape& shape, Point corner, int width, int height);

} // namespace lutin
