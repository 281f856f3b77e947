#pragma once

// The CPC's pictures in the shapes that other people's drawing routines want.

#include "exporters/tables/tables.hpp"

namespace lutin {

inline constexpr std::array grayLines{0, 1, 3, 2, 6, 7, 5, 4};

/// A frame, or one of the copies of it that a layout asks for.
struct PictureCopy {
    std::string name;
    const Grid* pens = nullptr;
    Point size; ///< in bytes and lines
    bool mirrored = false;
    bool upsideDown = false;
    int shift = 0; ///< pixels to the right
};

struct ScreenPicture {
    Grid bytes;
    Grid masks; ///< the bits of the screen to keep; all 0 in a layout without masks
};

std::vector<PictureCopy> pictureCopies(const CpcContent& content, const SpriteLayout& layout);
ScreenPicture screenPicture(const CpcContent& content, const SpriteLayout& layout, const PictureCopy& copy);

/// The table `pixels`.
Result<Table> laidOutPixels(const CpcContent& content, const SpriteLayout& layout);

} // namespace lutin
