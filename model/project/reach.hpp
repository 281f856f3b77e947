#pragma once

#include "model/project/msx_content.hpp"

namespace lutin {

/// 1 for each cell of a level's map that the player can reach from the start, and 0 for the rest.
///
/// Each key opens one door tile, and every order of opening them is tried. Where the orders are too many, it errs on
/// the side of hope: a cell counts as reached when the fewest doors on a way to it are no more than the keys behind
/// fewer doors.
Grid reachableCells(const MsxContent& content, const MazeLevel& level);

} // namespace lutin
