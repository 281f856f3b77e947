#pragma once

#include "model/base/grid.hpp"

#include <string>

namespace lutin {

struct Frame {
    Grid pens;
    int duration = 4; ///< in invader passes, 1 to 255

    bool operator==(const Frame&) const = default;
};

/// One or more frames of one size. On the CPC each frame is a picture of the sprite table, where pictures are numbered
/// from 1.
struct Sprite {
    std::string name;
    std::vector<Frame> frames;
    bool pingPong = false;
    std::string source; ///< the file and cell that it was imported from, if any, as in "sheet.png#3"

    int width() const { return frames.front().pens.width(); }
    int height() const { return frames.front().pens.height(); }
    bool operator==(const Sprite&) const = default;
};

} // namespace lutin
