#pragma once

#include "model/play/game_image.hpp"

namespace lutin::z80 {

/// Adds to an arena image what the Z80 primitives cannot do without, which may take it past `room` bytes. Then, as
/// far as `room` allows, adds the generated routines that save the most time for their size.
/// Returns the image's size without those.
int addArenaRoutines(GameImage& image, int room);

} // namespace lutin::z80
