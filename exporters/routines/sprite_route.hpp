#pragma once

// The order in which a compiled sprite visits its bytes on the CPC's screen, and how HL gets from each to the next.

#include "exporters/tables/sprite_layout.hpp"

namespace lutin {

struct RouteStep {
    enum class Kind {
        Write,        ///< the picture's byte at `place`
        Across,       ///< by `amount`, which is 1 or -1
        AcrossInPage, ///< the same where H cannot change
        Add,          ///< `amount` to the address
        LineDown,     ///< from any line
        SetBit,       ///< bit `amount` of H
        ClearBit,
    };

    Kind kind;
    int amount = 0;
    Point place;
};

/// It starts at the picture's top-left corner, and leaves out bytes that are wholly transparent.
std::vector<RouteStep> spriteRoute(const ScreenPicture& picture, const SpriteLayout& layout);

} // namespace lutin
