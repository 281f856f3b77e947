#pragma once

// Turning pixels that are not square, so that a picture keeps its proportions on the screen.

#include "model/paint/clip.hpp"

namespace lutin {

/// `cellShape` is 1×1, 2×1 or 1×2. A quarter turn of the last two makes one cell of each two, and keeps the one that
/// is not `background` so that thin lines survive.
Clip turnedOnScreen(const Clip& clip, Turn turn, Point cellShape, std::uint8_t background);

/// Turns a floating clip about its middle. It starts each time from the clip as it was before the turns, so what a
/// quarter turn loses comes back with the next.
class Turntable {
public:
    void turn(FloatingClip& floating, Turn turn, Point cellShape, std::uint8_t background);

private:
    Clip upright_;
    Clip turned_; ///< as it was left; anything else has been changed since, and is the new upright
    int quarters_ = 0;
};

} // namespace lutin
