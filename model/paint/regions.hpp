#pragma once

// Shapes as sets of cells.

#include "model/paint/shapes.hpp"

namespace lutin {

/// A rectangle of cells, of which `corner` is the top-left one.
struct Box {
    Point corner;
    int width = 0;
    int height = 0;

    bool operator==(const Box&) const = default;
};

/// The same cells in reading order, in runs that neither overlap nor touch.
Shape tidied(Shape shape);

// These take tidy shapes and give one.
Shape united(const Shape& a, const Shape& b);
Shape intersected(const Shape& a, const Shape& b);
Shape subtracted(const Shape& from, const Shape& taken);
bool covers(const Shape& tidy, Point cell);

Box boundsOf(const Shape& shape);
Shape wholeOf(const Grid& cells);
Shape translated(Shape shape, Point by);
/// What lies outside a grid of this size comes in again from the other side.
Shape wrapped(const Shape& shape, int width, int height);
/// Where two grids of one size differ.
Shape differences(const Grid& a, const Grid& b);

/// The remainder that is never negative.
constexpr int wrap(int value, int period) {
    return value >= 0 && value < period ? value : (value % period + period) % period;
}

} // namespace lutin
