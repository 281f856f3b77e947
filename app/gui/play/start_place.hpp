#pragma once

#include "model/project/project.hpp"

namespace lutin::gui {

/// The nearest place to the cursor's cell where the player can start: a floor tile, or a corner for the ship that
/// centres it there, on the screen and clear of the invaders. It is `cell` if there is none.
Point startNear(const Project& project, int level, Point cell);

} // namespace lutin::gui
