#include "model/hardware/cpc.hpp"

#include "model/base/phrase.hpp"

#include <algorithm>

namespace lutin::cpc {
namespace {

constexpr std::array<Ink, inkCount> inkTable{{
    {later("black"), 20, 0x000000, 0x000201},
    {later("blue"), 4, 0x000080, 0x00026B},
    {later("bright blue"), 21, 0x0000FF, 0x0C02F4},
    {later("red"), 28, 0x800000, 0x6C0201},
    {later("magenta"), 24, 0x800080, 0x690268},
    {later("mauve"), 29, 0x8000FF, 0x6C02F2},
    {later("bright red"), 12, 0xFF0000, 0xF30506},
    {later("purple"), 5, 0xFF0080, 0xF00268},
    {later("bright magenta"), 13, 0xFF00FF, 0xF302F4},
    {later("green"), 22, 0x008000, 0x027801},
    {later("cyan"), 6, 0x008080, 0x007868},
    {later("sky blue"), 23, 0x0080FF, 0x0C7BF4},
    {later("yellow"), 30, 0x808000, 0x6E7B01},
    {later("white"), 0, 0x808080, 0x6E7D6B},
    {later("pastel blue"), 31, 0x8080FF, 0x6E7BF6},
    {later("orange"), 14, 0xFF8000, 0xF37D0D},
    {later("pink"), 7, 0xFF8080, 0xF37D6B},
    {later("pastel magenta"), 15, 0xFF80FF, 0xFA80F9},
    {later("bright green"), 18, 0x00FF00, 0x02F001},
    {later("sea green"), 2, 0x00FF80, 0x00F36B},
    {later("bright cyan"), 19, 0x00FFFF, 0x0FF3F2},
    {later("lime"), 26, 0x80FF00, 0x71F504},
    {later("pastel green"), 25, 0x80FF80, 0x71F36B},
    {later("pastel cyan"), 27, 0x80FFFF, 0x71F3F4},
    {later("bright yellow"), 10, 0xFFFF00, 0xF3F30D},
    {later("pastel yellow"), 3, 0xFFFF80, 0xF3F36D},
    {later("bright white"), 11, 0xFFFFFF, 0xFFF3F9},
}};

/// Where each bit of the leftmost pixel's pen lies. It is the same in every mode, as far as the mode has bits.
constexpr std::array<int, 4> penBitPlaces{7, 3, 5, 1};

constexpr int bitsPerPen(int mode) {
    return 8 / pixelsPerByte(mode);
}

std::uint8_t penAt(std::uint8_t byte, int index, int mode) {
    int pen = 0;
    for (int bit = 0; bit < bitsPerPen(mode); ++bit)
        pen |= (byte >> (penBitPlaces[bit] - index) & 1) << bit;
    return lowByte(pen);
}

} // namespace

std::optional<Point> screenPlace(int address) {
    const int offset = address - screenBase;
    const int inBlock = offset % 0x800;
    if (offset < 0 || offset >= screenBytes || inBlock >= screenColumns * screenLines / 8)
        return std::nullopt;
    return Point{inBlock % screenColumns, 8 * (inBlock / screenColumns) + offset / 0x800};
}

std::uint8_t pixelBits(int pen, int index, int mode) {
    int bits = 0;
    for (int bit = 0; bit < bitsPerPen(mode); ++bit)
        bits |= (pen >> bit & 1) << (penBitPlaces[bit] - index);
    return lowByte(bits);
}

std::uint8_t solidByte(int pen, int mode) {
    std::uint8_t byte = 0;
    for (int index = 0; index < pixelsPerByte(mode); ++index)
        byte |= pixelBits(pen, index, mode);
    return byte;
}

Grid pack(const Grid& pens, int mode) {
    std::array<std::uint8_t, 16> leftmost{};
    for (int pen = 0; pen < 16; ++pen)
        leftmost[pen] = pixelBits(pen, 0, mode);
    const int lastIndex = pixelsPerByte(mode) - 1;
    Grid bytes(byteWidth(pens.width(), mode), pens.height());
    for (int y = 0; y < pens.height(); ++y) {
        const auto from = pens.row(y);
        const auto to = bytes.writableRow(y);
        for (int x = 0; x < pens.width(); ++x)
            to[x >> (mode + 1)] |= lowByte(leftmost[from[x] & 15] >> (x & lastIndex));
    }
    return bytes;
}

Grid unpack(const Grid& bytes, int mode) {
    std::array<std::uint8_t, 256> leftmost{};
    for (int byte = 0; byte < 256; ++byte)
        leftmost[byte] = penAt(lowByte(byte), 0, mode);
    const int lastIndex = pixelsPerByte(mode) - 1;
    Grid pens(bytes.width() * pixelsPerByte(mode), bytes.height());
    for (int y = 0; y < pens.height(); ++y) {
        const auto from = bytes.row(y);
        const auto to = pens.writableRow(y);
        for (int x = 0; x < pens.width(); ++x)
            to[x] = leftmost[lowByte(from[x >> (mode + 1)] << (x & lastIndex))];
    }
    return pens;
}

const Ink& ink(int firmwareNumber) {
    return inkTable[firmwareNumber];
}

Palette idealPalette(const Inks& inks) {
    Palette palette{};
    std::ranges::transform(inks, palette.begin(), [](int number) { return ink(number).ideal; });
    return palette;
}

Display renderScreen(ByteView screen, int mode, const Inks& inks) {
    Grid lines(screenColumns, screenLines);
    for (int y = 0; y < screenLines; ++y)
        std::ranges::copy(screen.subspan(screenAddress({0, y}) - screenBase, screenColumns),
                          lines.writableRow(y).begin());
    return {unpack(lines, mode), idealPalette(inks), pixelAspect(mode)};
}

} // namespace lutin::cpc
