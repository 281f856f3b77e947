#pragma once

#include "model/base/grid.hpp"

#include <array>

namespace lutin {

/// 0xRRGGBB
using Rgb = std::uint32_t;
using Palette = std::array<Rgb, 16>;

/// What a machine shows: one cell for each of its pixels.
struct Display {
    Grid pixels; ///< indices into `palette`
    Palette palette{};
    double pixelAspect = 1; ///< a pixel's width over its height
};

} // namespace lutin
