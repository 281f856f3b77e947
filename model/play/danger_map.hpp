#pragma once

#include "model/base/grid.hpp"
#include "model/play/game_image.hpp"

#include <functional>
#include <optional>
#include <stop_token>

namespace lutin {

constexpr int dangerSeeds = 256;

/// Where a level's enemies spend their time while the player does nothing, over every seed.
struct DangerMap {
    int width = 0; ///< map cells, or the CPC's byte columns and lines
    int height = 0;
    std::vector<std::int64_t> visits; ///< for each cell, the ticks that enemies covered it
    /// In the arena, the ticks that the first ship lasted with each seed. `ticks` if it was never destroyed.
    std::vector<int> survival;
    int ticks = 0; ///< the length of each run

    std::int64_t at(Point cell) const { return visits[cell.y * width + cell.x]; }
};

/// Runs the level that a play image starts on, on all cores. `onSeedDone` is called from those threads.
/// Gives nothing if it is stopped.
std::optional<DangerMap> mapDanger(const GameImage& image, int ticks, const std::stop_token& stop = {},
                                   const std::function<void()>& onSeedDone = {});

} // namespace lutin
