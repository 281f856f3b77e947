#pragma once

#include "model/paint/regions.hpp"

namespace lutin {

/// What a tool writes: some cells, and a value for each. `values` repeats over the plane from `origin`, so one cell
/// makes a plain colour and a stamp makes a pattern.
struct Patch {
    Patch(Shape cells, std::uint8_t value) : shape(std::move(cells)), values(1, 1, value) {}
    Patch(Shape cells, Grid pattern, Point corner = {})
        : shape(std::move(cells)), values(std::move(pattern)), origin(corner) {}

    std::uint8_t at(int x, int y) const {
        return values.at(wrap(x - origin.x, values.width()), wrap(y - origin.y, values.height()));
    }
    /// What is left within a grid of this size, whose top-left cell is at `corner`, in that grid's terms.
    Patch part(Point corner, int width, int height) const {
        return {clipped(shape, corner, width, height), values, {origin.x - corner.x, origin.y - corner.y}};
    }

    Shape shape;
    Grid values;
    Point origin;
};

} // namespace lutin
