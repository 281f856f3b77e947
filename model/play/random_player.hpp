#pragma once

#include "model/base/bytes.hpp"
#include "model/engine/game.h"

#include <random>

namespace lutin {

/// Seeded input that resembles a restless player: it holds each direction for a while, and fires most of the time.
class RandomPlayer {
public:
    explicit RandomPlayer(unsigned seed) : random_(seed + 1) {}

    std::uint8_t next() {
        // The generator's own output is the same everywhere, which the standard's distributions are not.
        if (--ticksLeft_ <= 0) {
            const auto draw = static_cast<int>(random_() >> 4);
            ticksLeft_ = 2 + draw % 15;
            input_ = lowByte((draw >> 8 & 15) | ((draw >> 12 & 3) != 0 ? InputFire : 0));
        }
        return input_;
    }

private:
    std::mt19937 random_;
    int ticksLeft_ = 0;
    std::uint8_t input_ = 0;
};

} // namespace lutin
