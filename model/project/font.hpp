#pragma once

// The font of the built games' titles, scores and side panel: ASCII from the space to the underscore.

#include <array>
#include <cstdint>

namespace lutin::font {

constexpr int firstCode = 0x20;
constexpr int glyphCount = 64;

/// What a title may hold. Twenty characters fill a mode 0 line.
constexpr int titleColumns = 20;
constexpr int titleLines = 6;

/// On the MSX these character codes show the font until the project defines them itself.
constexpr bool reserves(int code) {
    return code >= firstCode && code < firstCode + glyphCount;
}

/// Eight rows, with the leftmost pixel in bit 7.
std::array<std::uint8_t, 8> glyphRows(int code);

} // namespace lutin::font
