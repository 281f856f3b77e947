#include "model/hardware/tms9918.hpp"

#include "model/base/phrase.hpp"

#include <bitset>

namespace lutin::tms9918 {
namespace {

using Line = std::span<std::uint8_t>;

void drawCharacters(Line line, int y, ByteView memory, const Registers& registers) {
    const int names = (registers[2] & 15) << 10 | (y / 8) * screenColumns;
    // In this mode the low bits of registers 3 and 4 mask the address instead of adding to it.
    const int patternMask = (registers[4] & 7) << 11 | 0x7FF;
    const int colourMask = registers[3] << 6 | 0x3F;
    for (int column = 0; column < screenColumns; ++column) {
        const int address = 0x2000 | (y / 64) << 11 | memory[names + column] << 3 | y % 8;
        const int pattern = memory[address & patternMask];
        const int colours = memory[address & colourMask];
        for (int x = 0; x < 8; ++x) {
            const int colour = (pattern & (0x80 >> x)) != 0 ? colours >> 4 : colours & 15;
            line[column * 8 + x] = lowByte(colour != 0 ? colour : registers[7] & 15);
        }
    }
}

void drawSprites(Line line, int y, ByteView memory, const Registers& registers) {
    constexpr int endOfList = 208;
    const int size = (registers[1] & 2) != 0 ? 16 : 8;
    const int zoom = registers[1] & 1;
    std::bitset<screenWidth> covered;
    for (int sprite = 0, shown = 0; sprite < 32 && shown < spritesPerLine; ++sprite) {
        const auto attributes = memory.subspan(((registers[5] & 0x7F) << 7) + sprite * 4, 4);
        if (attributes[0] == endOfList)
            return;
        const int row = lowByte(y - attributes[0] - 1) >> zoom;
        if (row >= size)
            continue;
        ++shown;
        const int pattern = ((registers[6] & 7) << 11) + (size == 16 ? attributes[2] & 0xFC : attributes[2]) * 8 + row;
        const int bits = memory[pattern] << 8 | (size == 16 ? memory[pattern + 16] : 0);
        const int left = attributes[1] - ((attributes[3] & 0x80) != 0 ? 32 : 0);
        const std::uint8_t colour = attributes[3] & 15;
        for (int x = std::max(left, 0); colour != 0 && x < std::min(left + (size << zoom), screenWidth); ++x) {
            if ((bits & (0x8000 >> ((x - left) >> zoom))) != 0 && !covered[x]) {
                covered[x] = true;
                line[x] = colour;
            }
        }
    }
}

} // namespace

const Palette& defaultPalette() {
    static constexpr Palette palette{0x000000, 0x000000, 0x3EB849, 0x74D07D, 0x5955E0, 0x8076F1, 0xB95E51, 0x65DBEF,
                                     0xDB6559, 0xFF897D, 0xCCC35E, 0xDED087, 0x3AA241, 0xB766B5, 0xCCCCCC, 0xFFFFFF};
    return palette;
}

std::string colourName(int colour) {
    static constexpr std::array<std::string_view, 16> names{
        later("transparent"), later("black"),      later("medium green"), later("light green"),
        later("dark blue"),   later("light blue"), later("dark red"),     later("cyan"),
        later("medium red"),  later("light red"),  later("dark yellow"),  later("light yellow"),
        later("dark green"),  later("magenta"),    later("grey"),         later("white")};
    return localised(names[colour]);
}

void SpritePattern::set(int x, int y, bool lit) {
    std::uint8_t& byte = bytes[x / 8 * 16 + y];
    const int bit = 0x80 >> x % 8;
    byte = lowByte(lit ? byte | bit : byte & ~bit);
}

Display renderScreen(ByteView memory, const Registers& registers) {
    Grid pixels(screenWidth, screenHeight, lowByte(registers[7] & 15));
    const bool displayOn = (registers[1] & 0x40) != 0;
    for (int y = 0; displayOn && y < screenHeight; ++y) {
        drawCharacters(pixels.writableRow(y), y, memory, registers);
        drawSprites(pixels.writableRow(y), y, memory, registers);
    }
    return {pixels, defaultPalette()};
}

} // namespace lutin::tms9918
