#pragma once

// What the play-test shows of a running arena, in the 1988 program's terms.

#include "model/play/game.hpp"

namespace lutin {

/// VISADRES
int topLeftAddress(const Block& block);
/// COINOPPO
int oppositeCornerAddress(const Block& block);

/// The screen bytes that a moving block's next move will test, as byte columns and lines.
std::vector<Point> testedBytes(const Game& game, const Block& block);

} // namespace lutin
