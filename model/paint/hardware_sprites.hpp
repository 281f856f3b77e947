#pragma once

// A multi-colour picture as the one-colour 16×16 sprites that an MSX1 lays over each other to show it.

#include "model/hardware/tms9918.hpp"

namespace lutin {

struct HardwareSprite {
    Point offset; ///< from the picture's top-left pixel
    std::uint8_t colour = 0;
    tms9918::SpritePattern pattern;
};

/// Colour 0 is transparent. No two of the sprites have a pixel in common, so their order does not matter.
std::vector<HardwareSprite> splitIntoHardwareSprites(const Grid& colours);

/// How many of the sprites take a place on each of the picture's lines. Their empty rows do too.
std::vector<int> spritesOnEachLine(const std::vector<HardwareSprite>& sprites, int height);

} // namespace lutin
