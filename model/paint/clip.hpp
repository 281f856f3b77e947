#pragma once

// Cells that have been lifted off a grid: a selection on the move, the clipboard, or a brush.

#include "model/paint/patch.hpp"

#include <optional>

namespace lutin {

struct Clip {
    Grid values;
    Shape mask; ///< tidy and within `values`: the cells that belong to the clip

    /// With its top-left cell at `corner`.
    Patch at(Point corner) const { return {translated(mask, corner), values, corner}; }
    /// Where its top-left cell goes when it is held by the middle.
    Point cornerAround(Point cell) const { return {cell.x - values.width() / 2, cell.y - values.height() / 2}; }
    bool operator==(const Clip&) const = default;
};

/// Every cell of a grid.
Clip wholeClip(const Grid& values);
/// The smallest clip that holds the selected cells.
Clip copyClip(const Grid& cells, const Shape& selected);
/// Less the cells that hold `value`, if there is one.
Clip withoutValue(Clip clip, std::optional<std::uint8_t> value);

enum class Turn { FlipHorizontal, FlipVertical, Clockwise, Anticlockwise };
Clip turned(const Clip& clip, Turn turn);
/// What leaves the clip's rectangle on one side comes in on the other.
Clip shifted(const Clip& clip, Point by);

/// A clip on its way over a grid. It remembers what lies under it, so moving it again loses nothing.
struct FloatingClip {
    Grid under;
    Clip clip;
    Point corner;
    std::optional<std::uint8_t> seeThrough;

    /// The grid with the clip put down.
    Grid result() const;
    /// The clip's cells, some of which may be outside the grid.
    Shape outline() const { return translated(clip.mask, corner); }
    /// About its middle.
    void turn(Turn turn);
};

/// Takes the selected cells off a grid, and leaves `blank` in their place.
FloatingClip lift(const Grid& cells, const Shape& selected, std::uint8_t blank, std::optional<std::uint8_t> seeThrough);

} // namespace lutin
