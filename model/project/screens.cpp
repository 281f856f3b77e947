#include "model/project/screens.hpp"

#include <algorithm>
#include <cstring>

namespace lutin {
namespace {

int screenTableOffset(int column, int line) {
    return (line / 8 * tms9918::screenColumns + column) * 8 + line % 8;
}

/// For each pattern byte, eight bytes that are 1 where its pixels are set.
constexpr auto spreadBits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> spread{};
    for (int bits = 0; bits < 256; ++bits)
        for (int x = 0; x < 8; ++x)
            spread[bits][x] = lowByte(bits >> (7 - x) & 1);
    return spread;
}();

} // namespace

Bytes cpcScreenMemory(const Grid& pens, int mode) {
    const Grid bytes = cpc::pack(pens, mode);
    Bytes memory(cpc::screenBytes);
    for (int y = 0; y < cpc::screenLines; ++y)
        std::ranges::copy(bytes.row(y), memory.begin() + (cpc::screenAddress({0, y}) - cpc::screenBase));
    return memory;
}

Grid cpcScreenBytes(ByteView memory) {
    Grid bytes(cpc::screenColumns, cpc::screenLines);
    for (int y = 0; y < cpc::screenLines; ++y)
        std::ranges::copy(memory.subspan(cpc::screenAddress({0, y}) - cpc::screenBase, cpc::screenColumns),
                          bytes.writableRow(y).begin());
    return bytes;
}

Bytes msxScreenTable(const Grid& rows) {
    Bytes table(msxScreenTableBytes);
    for (int y = 0; y < rows.height(); ++y)
        for (int column = 0; column < rows.width(); ++column)
            table[screenTableOffset(column, y)] = rows.at(column, y);
    return table;
}

Grid msxScreenRows(ByteView table) {
    Grid rows(tms9918::screenColumns, tms9918::screenHeight);
    for (int y = 0; y < rows.height(); ++y)
        for (int column = 0; column < rows.width(); ++column)
            rows.set(column, y, table[screenTableOffset(column, y)]);
    return rows;
}

Grid msxScreenPixels(const MsxScreen& screen) {
    constexpr std::uint64_t everyByte = 0x0101010101010101;
    Grid pixels(8 * screen.patterns.width(), screen.patterns.height());
    for (int y = 0; y < pixels.height(); ++y) {
        const ByteView patterns = screen.patterns.row(y);
        const ByteView colours = screen.colours.row(y);
        const auto row = pixels.writableRow(y);
        for (int column = 0; column < sizeOf(patterns); ++column) {
            std::uint64_t set = 0;
            std::memcpy(&set, spreadBits[patterns[column]].data(), 8);
            const std::uint64_t eight = set * (colours[column] >> 4) + (everyByte - set) * (colours[column] & 15);
            std::memcpy(&row[8 * column], &eight, 8);
        }
    }
    return pixels;
}

} // namespace lutin
