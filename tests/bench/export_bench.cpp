#include "exporters/export/chosen_tables.hpp"
#include "exporters/export/export.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/packing/packing.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/programs.hpp"

#include <numeric>
#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

int compiledCost(const Grid& bytes, const SpriteLayout& layout) {
    Project project = newCpcProject(0);
    project.cpc.sprites = {{"sprite", {{cpc::unpack(bytes, 0)}}}};
    return required(chosenTables(project, {.tables = {"compiled"}, .layout = layout}))[0].sections[0].microseconds;
}

Grid noiseGrid(int width, int height, int values, unsigned seed) {
    Bytes cells(static_cast<std::size_t>(width) * height);
    std::ranges::generate(cells, [random = std::mt19937(seed), values]() mutable {
        return static_cast<std::uint8_t>(random() % values);
    });
    return {width, height, cells};
}

} // namespace

TEST_CASE("Export: compiled sprites") {
    Bytes unlike(64);
    std::iota(unlike.begin(), unlike.end(), 1);
    bench::reportAtMost("opaque 4x16, no two bytes alike, anywhere", compiledCost({4, 16, unlike}, {}), "us", 450);
    bench::reportAtMost("the same from a character row", compiledCost({4, 16, unlike}, {.fromCharacterRow = true}),
                        "us", 300);
    const auto folder = corpusPath("cpc/png/");
    if (!folder)
        return;
    const Grid alien(6, 24, required(readFile(*folder + "cpctelera-alien.expected.bin")));
    bench::reportAtMost("masked alien, anywhere", compiledCost(alien, {.masks = Masks::Interleaved}), "us", 790);
    const Bytes sheet = required(readFile(*folder + "mrog-spritesheet.expected.bin"));
    std::vector<double> costs;
    for (std::size_t start = 0; start + 128 <= sheet.size(); start += 128)
        costs.push_back(compiledCost(Grid(8, 16, ByteView(sheet).subspan(start, 128)).cut({2, 0}, 4, 16),
                                     {.fromCharacterRow = true}));
    bench::reportAtMost("opaque 4x16 of a game's sprites from a character row, median", bench::percentile(costs, 0.5),
                        "us", 300);
    bench::reportAtMost("the slowest of those", std::ranges::max(costs), "us", 300);
}

TEST_CASE("Export: ZX0") {
    const std::string name = GENERATE("map", "sprites", "screen2", "cpc-screen");
    const auto path = corpusPath("zx0/" + name);
    if (!path)
        return;
    const Bytes data = required(readFile(*path + ".bin"));
    bench::reportAtMost(name + ", packed", sizeOf(packZx0(data)), "bytes", sizeOf(required(readFile(*path + ".zx0"))));
    const double ours = bench::medianMilliseconds(5, [&] { packZx0(data); });
    if (!isInstalled("salvador")) {
        bench::report("pack " + name, ours, "ms");
        return;
    }
    const Scratch scratch;
    const double theirs = bench::medianMilliseconds(5, [&] {
        runProgram(scratch, "salvador", {*path + ".bin", "out.zx0"});
    });
    bench::reportAgainst("pack " + name, ours, "salvador", theirs, "ms", 2);
}

TEST_CASE("Export: large projects") {
    Project sprites = newCpcProject(0);
    for (unsigned seed = 0; seed < 255; ++seed)
        sprites.cpc.sprites.push_back({"sprite", {{noiseGrid(16, 16, 16, seed)}}});
    const ExportSettings masked{.file = "a.asm", .tables = {"pixels"}, .layout = {.masks = Masks::Interleaved}};
    bench::report("255 masked sprites of 16x16 as source",
                  bench::medianMilliseconds(5, [&] { required(renderExport(sprites, masked)); }), "ms");

    Project map = newMsxProject(MazeRuleSet::Standard);
    map.msx.levels[0].map = noiseGrid(1024, 1024, 256, 1);
    const ExportSettings settings{"a.asm", "portable", {"MAPDATA_8BIT_TILES"}};
    bench::report("a 1024x1024 map as source",
                  bench::medianMilliseconds(5, [&] { required(renderExport(map, settings)); }), "ms");
    const Bytes source = required(renderExport(map, settings));
    map.msx.levels[0].map.set(5, 5, 0);
    bench::report(
        "that source updated in place",
        bench::medianMilliseconds(3, [&] { required(updateInPlace(map, settings, asText(source), "a.asm")); }), "ms");
}
