#pragma once

// The projects of the Retro Game Asset Studio: JSON, with a byte for each pixel in Base64.

#include "exporters/ocp/ocp.hpp"

namespace lutin::rgas {

constexpr std::uint8_t maskedPixel = 255;

struct Picture {
    std::string name;
    Grid pens; ///< or maskedPixel
};

struct Content {
    ocp::Colours colours;
    std::vector<Picture> pictures;
    int levels = 0; ///< they are only counted
};

Result<Content> read(ByteView file, const std::string& fileName);

} // namespace lutin::rgas
