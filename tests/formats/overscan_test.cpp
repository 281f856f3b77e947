#include "exporters/game/cpc_media.hpp"
#include "model/project/maps.hpp"
#include "tests/formats/importing.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

/// Memory with 96 bytes by 272 lines on show from #200, addressed as the CRTC does it: a counter of words whose bit 10
/// carries into the page.
Bytes overscanMemory(const Grid& bytes) {
    Bytes memory(0x8000);
    for (int y = 0; y < 272; ++y) {
        for (int x = 0; x < 96; ++x) {
            const int counter = 0x0D00 + y / 8 * 48 + x / 2;
            memory[(counter & 0x3000) << 2 | (y & 7) << 11 | (counter & 0x3FF) << 1 | (x & 1)] = bytes.at(x, y);
        }
    }
    return memory;
}

} // namespace

TEST_CASE("An overscan screen comes in whole as four tiles and a map, or its middle as a screen") {
    const bool isImpdraw = GENERATE(false, true);
    const int mode = GENERATE(0, 1);
    Grid bytes(96, 272);
    for (int index = 0; index < 96 * 272; ++index)
        bytes.set(index % 96, index / 96, lowByte(index * 7 + index / 251));
    Bytes memory = overscanMemory(bytes);
    const Bytes registers{1, 48, 2, 50, 6, 34, 7, 35, 12, 13};
    if (isImpdraw) {
        std::ranges::copy(asBytes("iMP v2"), memory.begin() + 0x177);
        memory[0x184] = lowByte(0x0E + mode);
        std::ranges::copy(registers, memory.begin() + 0x18D);
        std::fill_n(memory.begin() + 0x7F00, 16, 0x4C);
    } else {
        memory[0x800] = lowByte(mode);
        std::fill_n(memory.begin() + 0x801, 16, 6);
        std::ranges::copy(Bytes{0x21, 0x47, 0x08}, memory.begin() + 0x811);
        std::ranges::copy(registers, memory.begin() + 0x847);
    }
    const int address = isImpdraw ? 0x170 : 0x200;
    const Scratch scratch;
    const auto path =
        scratch.write("a.scr", asText(withAmsdosHeader("A.SCR", {memory.begin() + address, memory.end()}, address, 0)));
    const Grid pens = cpc::unpack(bytes, mode);

    const Project whole = afterImport(newCpcProject(2), path);
    CHECK(whole.cpc.mode == mode);
    CHECK(whole.cpc.inks[1] == 6);
    CHECK(whole.cpc.sprites.size() == 4);
    CHECK((levelPens(whole, 0) == pens));
    const Project middle = afterImport(newCpcProject(2), path, {.as = ImportAs::Screen});
    CHECK((middle.cpc.screens.at(0).pens == pens.cut({8 * cpc::pixelsPerByte(mode), 36}, cpc::screenWidth(mode), 200)));
}
