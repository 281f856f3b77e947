#include "exporters/sc2/sc2.hpp"

#include "model/base/limits.hpp"

#include <algorithm>
#include <bitset>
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
constexpr int tableBytes = bankCount * bankBytes;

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
    std::fill_n(memory.begin() + coloursAddress, tableBytes, 0xF1);
    return memory;
}

std::vector<CharacterSet> banksIn(ByteView patterns, ByteView colours) {
    std::vector<CharacterSet> banks(bankCount);
    for (int index = 0; index < bankCount * 256; ++index) {
        tms9918::Glyph& glyph = banks[index / 256][index % 256];
        std::copy_n(patterns.begin() + index * 8, 8, glyph.pattern.begin());
        std::copy_n(colours.begin() + index * 8, 8, glyph.colours.begin());
    }
    return banks;
}

/// A single bank is written three times.
void putBanks(const std::vector<CharacterSet>& banks, Bytes::iterator patterns, Bytes::iterator colours) {
    for (int index = 0; index < bankCount * 256; ++index) {
        const tms9918::Glyph& glyph = banks[index / 256 % banks.size()][index % 256];
        std::ranges::copy(glyph.pattern, patterns + index * 8);
        std::ranges::copy(glyph.colours, colours + index * 8);
    }
}

/// Makes a third of the screen show `wanted`, and changes as few of its characters and names as it can.
void redrawBank(CharacterSet& bank, std::span<std::uint8_t> names, const CharacterSet& wanted) {
    std::bitset<256> shown;
    for (int cell = 0; cell < sizeOf(wanted); ++cell)
        if (bank[names[cell]] == wanted[cell])
            shown[names[cell]] = true;
    for (int cell = 0; cell < sizeOf(wanted); ++cell) {
        int name = names[cell];
        if (bank[name] != wanted[cell])
            if (const auto* twin = std::ranges::find(bank, wanted[cell]); twin != bank.end())
                name = static_cast<int>(twin - bank.begin());
        // There are as many characters as cells, so one is always free.
        for (int spare = sizeOf(bank) - 1; shown[name] && bank[name] != wanted[cell]; --spare)
            name = spare;
        bank[name] = wanted[cell];
        shown[name] = true;
        names[cell] = lowByte(name);
    }
}

} // namespace

bool isSavedVideoMemory(ByteView file) {
    return sizeOf(file) > bsaveHeaderBytes && file[0] == bsaveMark && wordAt(file, 3) < tms9918::memoryBytes &&
           wordAt(file, 3) - wordAt(file, 1) + 1 == sizeOf(file) - bsaveHeaderBytes;
}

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
    if (start >= namesAddress)
        std::ranges::fill(memory, 0);
    std::ranges::copy(data.first(end - start), memory.begin() + start);

    VideoTables tables;
    if (start < namesAddress) {
        tables.names =
            Grid(screenColumns, screenRows, ByteView(memory).subspan(namesAddress, screenColumns * screenRows));
        tables.banks = banksIn(memory, ByteView(memory).subspan(coloursAddress));
    } else if (start < attributesAddress) {
        const int top = (start - namesAddress) / screenColumns;
        const int rows = (std::min(end, attributesAddress) - namesAddress + screenColumns - 1) / screenColumns - top;
        tables.names = Grid(screenColumns, rows,
                            ByteView(memory).subspan(namesAddress + top * screenColumns, rows * screenColumns));
    }
    tables.spritePatterns.resize(limits::spritePatterns);
    for (int index = 0; index < limits::spritePatterns; ++index)
        std::copy_n(memory.begin() + spritesAddress + index * 32, 32, tables.spritePatterns[index].bytes.begin());
    while (!tables.spritePatterns.empty() && tables.spritePatterns.back() == tms9918::SpritePattern())
        tables.spritePatterns.pop_back();
    if (tables.names.height() == 0 && tables.spritePatterns.empty())
        return failure("holds {:04X} to {:04X} of video memory, with no patterns of characters or sprites", start,
                       end - 1);
    return tables;
}

Bytes writeSc2(const VideoTables& tables) {
    Bytes memory = startingMemory();
    putBanks(tables.banks, memory.begin(), memory.begin() + coloursAddress);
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
    if (const Bytes names = tables.names.cut(corner, screenColumns, screenRows).cells(); names != countingNames()) {
        Bytes origin(2 * tableBytes);
        putBanks(tables.banks, origin.begin(), origin.begin() + tableBytes);
        append(origin, names);
        screen.origin = Grid(screenColumns, msxOriginRows, origin);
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
    if (screen.origin.height() == 0)
        return tables;
    Bytes origin = screen.origin.cells();
    const std::span names = std::span(origin).subspan(2 * tableBytes);
    auto banks = banksIn(origin, ByteView(origin).subspan(tableBytes));
    for (int bank = 0; bank < bankCount; ++bank)
        redrawBank(banks[bank], names.subspan(256 * bank), tables.banks[bank]);
    return {banks, Grid(screenColumns, screenRows, names)};
}

} // namespace lutin
