#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"
#include "exporters/packing/packing.hpp"
#include "tests/exporters/bare_z80.hpp"
#include "tests/support/scratch.hpp"

#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

/// What the exported unpacker makes of a stream.
Bytes unpackedOnZ80(Packing packing, ByteView packed) {
    constexpr int code = 0x41;
    constexpr int source = 0x100;
    const int target = source + sizeOf(packed);
    BareZ80 z80;
    z80.load(code, required(renderExport(newCpcProject(0),
                                         {"a.bin", {}, {packing == Packing::Rle ? "UNPACK_RLE" : "UNPACK_ZX0"}})));
    z80.load(source, packed);
    z80.call(code, source, target);
    CHECK(z80.value(regHL) == target);
    return {z80.memory.begin() + target, z80.memory.begin() + std::max(z80.value(regDE), target)};
}

/// Literals, runs and copies from near and far.
Bytes patchyData(unsigned seed, int size) {
    std::mt19937 random(seed);
    const int values = 2 << random() % 8;
    Bytes data;
    while (sizeOf(data) < size) {
        const int offset =
            data.empty() || random() % 3 == 0 ? 0 : 1 + static_cast<int>(random() % data.size() >> random() % 12);
        for (auto count = 1 + random() % (2U << random() % 9); count > 0; --count)
            data.push_back(offset == 0 || random() % 40 == 0 ? lowByte(static_cast<int>(random() % values))
                                                             : data[data.size() - offset]);
    }
    data.resize(size);
    return data;
}

} // namespace

TEST_CASE("The Z80 unpackers restore what is packed") {
    checkProperty([](unsigned seed) {
        const Bytes data = patchyData(seed, *rc::gen::inRange(1, 900));
        RC_ASSERT(unpackedOnZ80(Packing::Rle, packRle(data)) == data);
        RC_ASSERT(unpackedOnZ80(Packing::Zx0, packZx0(data)) == data);
    });
    CHECK(unpackedOnZ80(Packing::Rle, packRle({})).empty());
    CHECK(packRle(Bytes{1, 2, 7, 7, 7}) == Bytes{2, 1, 2, 129, 7, 0});
}

TEST_CASE("ZX0 copies from its farthest offset and no farther") {
    const int distance = GENERATE(32640, 32641);
    Bytes data(distance);
    std::mt19937 random(1);
    std::generate_n(data.begin(), 200, [&] { return static_cast<std::uint8_t>(1 + random() % 255); });
    append(data, Bytes(data.begin(), data.begin() + 200));
    const Bytes packed = packZx0(data);
    CHECK((packed.size() < 300) == (distance == 32640));
    CHECK(unpackedOnZ80(Packing::Zx0, packed) == data);
}

TEST_CASE("The unpacker reads the reference packer's files, and ours are no larger") {
    const std::string name = GENERATE("map", "sprites", "screen2", "cpc-screen");
    const auto path = corpusPath("zx0/" + name);
    if (!path)
        return;
    const Bytes data = required(readFile(*path + ".bin"));
    const Bytes reference = required(readFile(*path + ".zx0"));
    const Bytes ours = packZx0(data);
    CHECK(unpackedOnZ80(Packing::Zx0, reference) == data);
    CHECK(unpackedOnZ80(Packing::Zx0, ours) == data);
    CHECK(ours.size() <= reference.size());
}

TEST_CASE("Packed source names its ZX0 version, and a packed binary is one stream") {
    const Project project = required(exampleProject("dungeon"));
    const Bytes source =
        required(renderExport(project, {.file = "a.asm", .tables = {"CHRPTN"}, .packing = Packing::Zx0}));
    CHECK(mentions(asText(source), "ZX0 version 2"));
    CHECK(mentions(asText(source), "UNPACKED_CHRPTN: equ"));
    const Bytes plain = required(renderExport(project, {"a.bin"}));
    CHECK(unpackedOnZ80(Packing::Zx0, required(renderExport(project, {"a.zx0"}))) == plain);
    CHECK(unpackedOnZ80(Packing::Rle, required(renderExport(project, {.file = "a.bin", .packing = Packing::Rle}))) ==
          plain);
}

TEST_CASE("More than a Z80 can unpack is refused") {
    Project project = newMsxProject(MazeRuleSet::Standard);
    project.msx.keptTables = {{"HUGE", Bytes(0x10000)}};
    CHECK(mentions(refusal(renderExport(project, {"a.zx0"})), "no more than 65535"));
}
