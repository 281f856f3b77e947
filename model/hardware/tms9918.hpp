#pragma once

// The MSX1's video chip in SCREEN 2 (Graphic II): 32×24 characters in three banks, two colours for each row of a
// character, and 32 one-colour sprites of which a line shows the first four.

#include "model/hardware/colour.hpp"

#include <string>

namespace lutin::tms9918 {

constexpr int memoryBytes = 0x4000;
constexpr int screenColumns = 32;
constexpr int screenRows = 24;
constexpr int screenWidth = 256;
constexpr int screenHeight = 192;
constexpr int spritesPerLine = 4;

// Timing, in the cycles of the MSX's Z80.
constexpr double cpuMegahertz = 3.579545;
constexpr int cyclesBetweenAccesses = 29;

constexpr int frameCycles(int hertz) {
    return hertz == 50 ? 71364 : 59736;
}

constexpr double frameMicroseconds(int hertz) {
    return frameCycles(hertz) / cpuMegahertz;
}

using Registers = std::array<std::uint8_t, 8>;

/// The usual memory map, with 16×16 sprites on a black backdrop.
constexpr Registers screen2Registers{0x02, 0xE2, 0x06, 0xFF, 0x03, 0x36, 0x07, 0xF1};

/// Colour 0 is transparent, and is listed as black.
const Palette& defaultPalette();
std::string colourName(int colour);

/// An 8×8 character as video memory holds it.
struct Glyph {
    std::array<std::uint8_t, 8> pattern{}; ///< bit 7 is the leftmost pixel
    std::array<std::uint8_t, 8> colours{}; ///< high nibble for set pixels, low nibble for clear ones

    std::uint8_t colourAt(int x, int y) const {
        return lowByte((pattern[y] & (0x80 >> x)) != 0 ? colours[y] >> 4 : colours[y] & 15);
    }
    bool operator==(const Glyph&) const = default;
};

/// A 16×16 sprite as video memory holds it: the left half's 16 rows, then the right half's.
struct SpritePattern {
    std::array<std::uint8_t, 32> bytes{};

    bool at(int x, int y) const { return (bytes[x / 8 * 16 + y] & (0x80 >> x % 8)) != 0; }
    void set(int x, int y, bool lit);
    bool operator==(const SpritePattern&) const = default;
};

/// The picture, with the backdrop's colour wherever it is transparent.
Display renderScreen(ByteView memory, const Registers& registers);

} // namespace lutin::tms9918
