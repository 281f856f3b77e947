#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

struct MazePlan {
    unsigned seed = 1;
    int corridor = 1; ///< its width in cells
    int loops = 0;    ///< the percentage of the remaining walls that are opened too
    std::uint8_t wall = 1;
    std::uint8_t floor = 0;
};

/// Every floor cell is joined to every other, and there is a wall all round. The same plan always gives the same maze.
Result<Grid> generateMaze(Point size, const MazePlan& plan);

/// Replaces a level's map. In a maze the start goes to the top left, an exit to the bottom right, and spawn points to
/// the nearest floor.
Result<> generateLevel(Project& project, int level, const MazePlan& plan);

} // namespace lutin
