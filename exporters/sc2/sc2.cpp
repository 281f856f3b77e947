#include "exporters/sc2/sc2.hpp"

#include "model/base/limits.hpp"

#include <numeric>

namespace lutin {
namespace {

using tms9918::screenColumns;
using tms9918::screenRows;

constexpr int bsaveHeaderBytes = 7;
constexpr std::uint8_t bsaveMark = 0xFE;
constexpr int namesAddress = 0x1800;
constexpr int attributesAddress = 0x1B00;
constexpr int coloursAddress = 0x2000;
constexpr int spritesAddress = 0x3800;
constexpr int bankBytes = 0x800;
constexpr int bankCount = 3;

Bytes countingNames() {
    Bytes names(screenColumns * screenRows);
    std::iota(names.begin(), names.end(), std::uint8_t{0});
    return names;
}

/// As SCREEN 2 sets it up, with no sprite on show.
Bytes startingMemory() {
    constexpr std::uint8_t endOfSprites = 208;
    Bytes memory(tms9918::memoryBytes);
    std::ranges::copy(countingNames(), memory.begin() + namesAddress);
    memory[attributesAddress] = endOfSprites;
    std::fill_n(memory.begin() + coloursAddress, bankCount * bankBytes, 0xF1);
    return memory;
}

} // namespace

Result<VideoTables> readSc2(ByteView file) {
    const bool isBare = sizeOf(file) == spritesAddress || sizeOf(file) == tms9918::memoryBytes;
    const bool hasHeader = sizeOf(file) > bsaveHeaderBytes && file[0] == bsaveMark && (!isBare || wordAt(file, 1) == 0);
    if (!hasHeader && !isBare)
        return failure("is not an SC2 file, which starts with FE and three addresses");
    const int start = hasHeader ? wordAt(file, 1) : 0;
    const int stated = hasHeader ? std::min(wordAt(file, 3) + 1, tms9918::memoryBytes) - start : sizeOf(file);
    const ByteView data = file.subspan(hasHeader ? bsaveHeaderBytes : 0);
    if (stated < 1)
        return failure("its header gives {:04X} to {:04X}, which is not in video memory", start, wordAt(file, 3));
    // Some programs state the address after the last.
    if (sizeOf(data) < stated - 1)
        return failure("is cut short: its header promises {} bytes, and {} follow", stated, data.size());
    const int end = start + std::min(stated, sizeOf(data));
    Bytes memory = startingMemory();
    std::ranges::copy(data.first(end - start), memory.begin() + start);

    VideoTables tables;
    if (start < namesAddress) {
        tables.names =
            Grid(screenColumns, screenRows, ByteView(memory).subspan(namesAddress, screenColumns * screenRows));
        tables.banks.resize(bankCount);
        for (int index = 0; index < bankCount * 256; ++index) {
            tms9918::Glyph& glyph = tables.banks[index / 256][index % 256];
            std::copy_n(memory.begin() + index * 8, 8, glyph.pattern.begin());
            std::copy_n(memory.begin() + coloursAddress + index * 8, 8, glyph.colours.begin());
        }
    }
    tables.spritePatterns.resize(limits::spritePatterns);
    for (int index = 0; index < limits::spritePatterns; ++index)
        std::copy_n(memory.begin() + spritesAddress + index * 32, 32, tables.spritePatterns[index].bytes.begin());
    while (!tables.spritePatterns.empty() && tables.spritePatterns.back() == tms9918::SpritePattern())
        tables.spritePatterns.pop_back();
    if (tables.banks.empty() && tables.spritePatterns.empty())
        return failure("holds {:04X} to {:04X} of video memory, with no patterns of characters or sprites", start,
                       end - 1);
    return tables;
}

Bytes writeSc2(const VideoTables& tables) {
    Bytes memory = startingMemory();
    for (int index = 0; index < bankCount * 256; ++index) {
        const tms9918::Glyph& glyph = tables.banks[index / 256 % tables.banks.size()][index % 256];
        std::ranges::copy(glyph.pattern, memory.begin() + index * 8);
        std::ranges::copy(glyph.colours, memory.begin() + coloursAddress + index * 8);
    }
    std::ranges::copy(tables.names.cells(), memory.begin() + namesAddress);
    for (int index = 0; index < sizeOf(tables.spritePatterns); ++index)
        std::ranges::copy(tables.spritePatterns[index].bytes, memory.begin() + spritesAddress + index * 32);
    memory.resize(tables.spritePatterns.empty() ? spritesAddress : tms9918::memoryBytes);
    Bytes file(bsaveHeaderBytes + memory.size());
    file[0] = bsaveMark;
    setWord(file, 3, sizeOf(memory) - 1);
    std::ranges::copy(memory, file.begin() + bsaveHeaderBytes);
    return file;
}

MsxScreen screenOf(const VideoTables& tables, Point corner) {
    MsxScreen screen;
    for (int y = 0; y < tms9918::screenHeight; ++y) {
        for (int x = 0; x < screenColumns; ++x) {
            const auto& glyph =
                tables.banks[y / 64 % tables.banks.size()][tables.names.at(corner.x + x, corner.y + y / 8)];
            screen.patterns.set(x, y, glyph.pattern[y % 8]);
            screen.colours.set(x, y, glyph.colours[y % 8]);
        }
    }
    return screen;
}

VideoTables tablesOf(const MsxScreen& screen) {
    VideoTables tables{std::vector<CharacterSet>(bankCount), Grid(screenColumns, screenRows, countingNames())};
    for (int y = 0; y < tms9918::screenHeight; ++y) {
        for (int x = 0; x < screenColumns; ++x) {
            tms9918::Glyph& glyph = tables.banks[y / 64][tables.names.at(x, y / 8)];
            glyph.pattern[y % 8] = screen.patterns.at(x, y);
            glyph.colours[y % 8] = screen.colours.at(x, y);
        }
    }
    return tables;
}

} // namespace lutin
