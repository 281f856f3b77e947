#pragma once

// Lining up boxes on the CPC's screen, where x counts bytes and y counts lines.

#include "model/base/grid.hpp"

namespace lutin {

/// The rectangle that an object takes up.
struct Footprint {
    Point corner;
    Point size;

    bool operator==(const Footprint&) const = default;
};

enum class Arrangement { Left, Centre, Right, Top, Middle, Bottom, SpreadAcross, SpreadDown, Row, Block, Vee, Circle };

constexpr bool isFormation(Arrangement arrangement) {
    return arrangement >= Arrangement::Row;
}

/// The smallest box round some boxes, of which there is at least one.
Footprint boundsOf(const std::vector<Footprint>& boxes);

/// Moves all by one step, or by as much of it as keeps them on the screen.
void shiftOnScreen(std::vector<Footprint>& boxes, Point step);

/// A formation is centred where the boxes were, and moved onto the screen. False if it is larger than the screen.
bool arrange(std::vector<Footprint>& boxes, Arrangement arrangement);

} // namespace lutin
