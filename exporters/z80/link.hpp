#pragma once

#include "model/base/result.hpp"
#include "model/play/game_image.hpp"
#include "resources/z80/engines.hpp"

namespace lutin::z80 {

const Program& programOf(Engine engine);

/// An engine's Z80 build and the image that follows it in memory.
struct LinkedGame {
    GameImage image;
    int spareBytes = 0; ///< how much the tables could still grow

    int origin() const { return programOf(image.engine).origin; }
    Bytes memory() const;
};

/// Fails, naming the excess and the largest parts, when the game does not fit its machine.
Result<LinkedGame> link(const GameImage& tables);

} // namespace lutin::z80
