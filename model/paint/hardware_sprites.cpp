#include "model/paint/hardware_sprites.hpp"

#include <algorithm>

namespace lutin {
namespace {

constexpr int hardwareSide = 16;

/// Takes the pixels of `colour` in the 16 lines from `top`, which needs a sprite for each 16 columns that they span.
void takeBand(Grid& left, std::uint8_t colour, int top, std::vector<HardwareSprite>& sprites) {
    const int bottom = std::min(top + hardwareSide, left.height());
    const std::size_t first = sprites.size();
    for (int x = 0; x < left.width(); ++x) {
        for (int y = top; y < bottom; ++y) {
            if (left.at(x, y) != colour)
                continue;
            if (sprites.size() == first || x >= sprites.back().offset.x + hardwareSide)
                sprites.push_back({{std::min(x, std::max(left.width() - hardwareSide, 0)), top}, colour});
            sprites.back().pattern.set(x - sprites.back().offset.x, y - top, true);
            left.set(x, y, 0);
        }
    }
}

} // namespace

std::vector<HardwareSprite> splitIntoHardwareSprites(const Grid& colours) {
    std::vector<HardwareSprite> sprites;
    Grid left = colours;
    // No sprite hangs below the picture, where it would take the place of others for nothing.
    const int lowestTop = std::max(colours.height() - hardwareSide, 0);
    for (int y = 0; y < left.height(); ++y)
        for (int x = 0; x < left.width(); ++x)
            if (left.at(x, y) != 0)
                takeBand(left, left.at(x, y), std::min(y, lowestTop), sprites);
    return sprites;
}

std::vector<int> spritesOnEachLine(const std::vector<HardwareSprite>& sprites, int height) {
    std::vector<int> counts(height);
    for (const HardwareSprite& sprite : sprites)
        for (int y = sprite.offset.y; y < std::min(sprite.offset.y + hardwareSide, height); ++y)
            ++counts[y];
    return counts;
}

} // namespace lutin
