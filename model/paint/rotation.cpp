#include "model/paint/rotation.hpp"

#include "model/paint/inks.hpp"

namespace lutin {
namespace {

bool isFlip(Turn turn) {
    return turn == Turn::FlipHorizontal || turn == Turn::FlipVertical;
}

} // namespace

Clip turnedOnScreen(const Clip& clip, Turn turn, Point cellShape, std::uint8_t background) {
    Clip lying = turned(clip, turn);
    if (isFlip(turn) || cellShape.x == cellShape.y)
        return lying;
    // The cells now lie the wrong way: each covers two of the new ones along one axis, and half of one along the other.
    const int width = (lying.values.width() * cellShape.y + cellShape.x - 1) / cellShape.x;
    const int height = (lying.values.height() * cellShape.x + cellShape.y - 1) / cellShape.y;
    Grid values(width, height, background);
    Grid held(width, height);
    for (const Run& run : lying.mask) {
        for (int x = run.left; x <= run.right; ++x) {
            for (int half = 0; half < 2; ++half) {
                const Point cell = cellShape.x > 1 ? Point{x / 2, 2 * run.y + half} : Point{2 * x + half, run.y / 2};
                held.set(cell, 1);
                if (values.at(cell) == background)
                    values.set(cell, lying.values.at(x, run.y));
            }
        }
    }
    return {values, valueShape(held, 1)};
}

void Turntable::turn(FloatingClip& floating, Turn turn, Point cellShape, std::uint8_t background) {
    if (isFlip(turn) || cellShape.x == cellShape.y)
        return floating.turn(turn);
    if (floating.clip != turned_) {
        upright_ = floating.clip;
        quarters_ = 0;
    }
    quarters_ = (quarters_ + (turn == Turn::Clockwise ? 1 : 3)) % 4;
    turned_ = quarters_ < 2 ? upright_ : turned(turned(upright_, Turn::FlipHorizontal), Turn::FlipVertical);
    if (quarters_ % 2 == 1)
        turned_ = turnedOnScreen(turned_, Turn::Clockwise, cellShape, background);
    floating.corner.x += (floating.clip.values.width() - turned_.values.width()) / 2;
    floating.corner.y += (floating.clip.values.height() - turned_.values.height()) / 2;
    floating.clip = turned_;
}

} // namespace lutin
