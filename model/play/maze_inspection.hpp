#pragma once

#include "model/play/game.hpp"

namespace lutin {

/// Where an enemy is drawn, in half tiles. It may be half way to its next tile.
Point drawnPlace(const MazeState& state, const Enemy& enemy);

} // namespace lutin
