#pragma once

#include "model/base/grid.hpp"

#include <array>

namespace lutin {

/// 0xRRGGBB
using Rgb = std::uint32_t;
using Palette = std::array<Rgb, 16>;

/// The square of the distance in RGB. Other tools match colours by it, so their pictures give the same bytes here.
constexpr int rgbDistance(Rgb colour, Rgb other) {
    const auto squared = [=](int shift) {
        const int difference = static_cast<int>(colour >> shift & 0xFF) - static_cast<int>(other >> shift & 0xFF);
        return difference * difference;
    };
    return squared(0) + squared(8) + squared(16);
}

/// The index of the colour that is closest by that measure; of equals, the first.
int nearestColour(Rgb colour, std::span<const Rgb> candidates);

/// What a machine shows: one cell for each of its pixels.
struct Display {
    Grid pixels; ///< indices into `palette`
    Palette palette{};
    double pixelAspect = 1; ///< a pixel's width over its height
};

} // namespace lutin
