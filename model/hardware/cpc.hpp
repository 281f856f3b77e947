#pragma once

// The Amstrad CPC's standard screen: 16 KB at #C000, 80 bytes by 200 lines. Consecutive lines lie #800 apart, in
// groups of eight, and the last 48 bytes of each #800 are never shown.

#include "model/hardware/colour.hpp"

#include <optional>
#include <string_view>

namespace lutin::cpc {

constexpr int screenBase = 0xC000;
constexpr int screenBytes = 0x4000;
constexpr int screenColumns = 80;
constexpr int screenLines = 200;
constexpr int frameMicroseconds = 19968;

constexpr int pixelsPerByte(int mode) {
    return 2 << mode;
}

constexpr int penCount(int mode) {
    return 1 << (8 / pixelsPerByte(mode));
}

constexpr int screenWidth(int mode) {
    return screenColumns * pixelsPerByte(mode);
}

/// A pixel's width over its height.
constexpr double pixelAspect(int mode) {
    return 2.0 / (1 << mode);
}

/// The bytes that a row of pixels takes.
constexpr int byteWidth(int pixels, int mode) {
    return (pixels + pixelsPerByte(mode) - 1) / pixelsPerByte(mode);
}

/// `place` is a byte column and a line.
constexpr int screenAddress(Point place) {
    return screenBase + screenColumns * (place.y / 8) + 0x800 * (place.y % 8) + place.x;
}

/// The byte column and line of an address; nothing for one that is not shown.
std::optional<Point> screenPlace(int address);

/// The bits that pixel `index` of a byte has when it is in `pen`. Pixel 0 is the leftmost.
std::uint8_t pixelBits(int pen, int index, int mode);
/// A byte with every pixel in `pen`.
std::uint8_t solidByte(int pen, int mode);

/// Pens to screen bytes. A row that ends within a byte is filled up with pen 0.
Grid pack(const Grid& pens, int mode);
Grid unpack(const Grid& bytes, int mode);

struct Ink {
    std::string_view name;
    std::uint8_t hardwareNumber;
    Rgb ideal;
    Rgb monitor;

    std::uint8_t gateArrayByte() const { return lowByte(0x40 + hardwareNumber); }
};

constexpr int inkCount = 27;
const Ink& ink(int firmwareNumber);

/// The firmware number of each pen's ink.
using Inks = std::array<std::uint8_t, 16>;
Palette idealPalette(const Inks& inks);

Display renderScreen(ByteView screen, int mode, const Inks& inks);

} // namespace lutin::cpc
