#pragma once

// The game that this thread is running, under the names that the rules use. Only model/play may include this.

#include "model/engine/arena_internal.h"
#include "model/engine/maze_internal.h"
#include "model/play/game.hpp"

namespace lutin {

extern constinit thread_local Chips* runningChips;

/// Fit the running game to its image, which was `before` until now.
void adoptArenaImage(const GameImage& before, const GameImage& now);
void adoptMazeImage(const GameImage& before, const GameImage& now);

} // namespace lutin
