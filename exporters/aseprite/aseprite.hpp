#pragma once

// Aseprite's .ase and .aseprite files, flattened as the editor shows them.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <QImage>

namespace lutin {

/// A named run of frames.
struct FrameTag {
    std::string name;
    int first = 0;
    int last = 0;
    bool reversed = false;
    bool pingPong = false;
};

struct Animation {
    std::vector<QImage> frames;    ///< ARGB32, all of one size
    std::vector<int> milliseconds; ///< for each frame, or empty
    std::vector<FrameTag> tags;
};

Result<Animation> readAseprite(ByteView file);

} // namespace lutin
