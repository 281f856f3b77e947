#pragma once

#include "model/project/project.hpp"

namespace lutin::bench {

Grid noiseGrid(int width, int height, int values, unsigned seed);

/// An example with each of its levels so many times over.
Project repeatedExample(const std::string& name, int times);
/// `dungeon`'s art, and square maps of its tiles in random order for the user's own engine.
Project projectOfMaps(int count, int side);
/// 255 sprites of noise in mode 0.
Project projectOfSprites(Point size);

} // namespace lutin::bench
