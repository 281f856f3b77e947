#pragma once

// What a new project holds in the window, so that there is something to draw on and with at once.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// About square on the screen, and a whole number of bytes wide.
Sprite blankSprite(std::string name, int mode);

/// Three pictures at the end of the sprite table, which become the explosion.
Result<> addStarterExplosion(CpcContent& content);

/// One blank sprite.
Project starterCpcProject(int mode);
/// A tile for each role, both enemies, a player and a walled map.
Project starterMsxProject();

/// True until a starter project is changed.
bool isStarter(const Project& project);

} // namespace lutin
