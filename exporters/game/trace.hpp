#pragma once

#include "model/play/game.hpp"

#include <string>

namespace lutin {

/// A trace is a CSV file with a line for each tick, whose checksums show where two games part.
std::string traceHeader(Engine engine);
std::string traceLine(Game& game);

} // namespace lutin
