#include "exporters/ocp/overscan.hpp"

#include "exporters/files/file_io.hpp"

namespace lutin::ocp {
namespace {

/// Two 16 KB pages, which the display runs on through.
constexpr int overscanMemory = 0x8000;

/// The bytes that the CRTC shows. `registers` are pairs of a number and a value.
std::optional<Grid> shownBytes(ByteView memory, ByteView registers) {
    std::array<int, 16> crtc{};
    for (; registers.size() >= 2 && registers[0] > 0 && registers[0] < crtc.size(); registers = registers.subspan(2))
        crtc[registers[0]] = registers[1];
    Grid bytes(2 * std::min(crtc[1], 64), 8 * std::min(crtc[6], 40));
    const int start = 2 * ((crtc[12] & 3) << 8 | crtc[13]);
    if (bytes.width() == 0 || bytes.height() == 0 || start + bytes.width() * bytes.height() / 8 > overscanMemory / 8)
        return std::nullopt;
    for (int y = 0; y < bytes.height(); ++y) {
        const auto row = bytes.writableRow(y);
        for (int x = 0; x < sizeOf(row); ++x) {
            const int offset = start + y / 8 * sizeOf(row) + x;
            row[x] = memory[offset / 0x800 * 0x4000 + y % 8 * 0x800 + offset % 0x800];
        }
    }
    return bytes;
}

/// The nearest ink to a colour of the CPC Plus, whose four bits each are green, red and blue.
std::uint8_t inkLikePlusColour(int word) {
    const auto level = [&](int shift) { return ((word >> shift & 15) + 4) / 8; };
    return lowByte(9 * level(8) + 3 * level(4) + level(0));
}

} // namespace

std::optional<Screen> readOverscan(ByteView data) {
    constexpr int leastBytes = 0x7000;
    const bool isImpdraw = asText(data).substr(0, 16).find("iMP") != std::string_view::npos;
    const int address = isImpdraw ? 0x170 : 0x200;
    if (sizeOf(data) < leastBytes)
        return std::nullopt;
    Bytes loaded(overscanMemory);
    std::copy_n(data.begin(), std::min(sizeOf(data), overscanMemory - address), loaded.begin() + address);
    const ByteView memory = loaded;
    // ConvImgCpc's viewer starts by loading HL with the address of its registers.
    if (!isImpdraw && !asText(memory.subspan(0x811)).starts_with("\x21\x47\x08"))
        return std::nullopt;

    // iMPdraw's mode is the token after MODE in its line of BASIC.
    Colours colours{isImpdraw ? memory[0x184] - 0x0E : memory[0x800]};
    for (int pen = 0; pen < sizeOf(colours.inks); ++pen) {
        if (!isImpdraw)
            colours.inks[pen] = memory[0x801 + pen] < cpc::inkCount ? memory[0x801 + pen] : 0;
        else
            colours.inks[pen] = memory[0x1AC] != 0 ? inkLikePlusColour(wordAt(memory, 0x801 + 2 * pen))
                                                   : inkOfGateArrayByte(memory[0x7F00 + pen]);
    }
    auto bytes = shownBytes(memory, memory.subspan(isImpdraw ? 0x18D : 0x847, 32));
    if (!bytes || colours.mode < 0 || colours.mode > 2)
        return std::nullopt;
    return Screen{std::move(*bytes), colours};
}

} // namespace lutin::ocp
