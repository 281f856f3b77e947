#pragma once

#include "model/engine/arena.h"
#include "model/play/arena_probes.hpp"
#include "model/play/game_image.hpp"

namespace lutin {

/// A picture of an arena image, found as the engine finds it. Number 0 is the missile.
Picture arenaPicture(const GameImage& image, int number);

inline Picture pictureOf(const Block& block, const std::uint8_t* image) {
    return {image + block.pixels, block.width, block.height};
}

} // namespace lutin
