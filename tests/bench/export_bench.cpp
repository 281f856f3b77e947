#include "exporters/export/chosen_tables.hpp"
#include "exporters/packing/packing.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/programs.hpp"

#include <numeric>

using namespace lutin;
using namespace lutin::test;

namespace {

int compiledCost(const Grid& bytes, const SpriteLayout& layout) {
    Project project = newCpcProject(0);
    project.cpc.sprites = {{"sprite", {{cpc::unpack(bytes, 0)}}}};
    return required(chosenTables(project, {.tables = {"compiled"}, .layout = layout}))[0].sections[0].microseconds;
}

} // namespace

TEST_CASE("Export: compiled sprites") {
    Bytes unlike(64);
    std::iota(unlike.begin(), unlike.end(), 1);
    bench::reportAtMost("opaque 4x16, no two bytes alike, anywhere", compiledCost({4, 16, unlike}, {}), "us", 450);
    bench::reportAtMost("the same from a character row", compiledCost({4, 16, unlike}, {.fromCharacterRow = true}),
                        "us", 300);
    for (const int step : {2, 4})
        bench::reportAtMost(fmt::format("the same from every {} columns", step),
                            compiledCost({4, 16, unlike}, {.fromCharacterRow = true, .columnStep = step}), "us", 300);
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
    const auto file =
        GENERATE(table<std::string, double>({{"map", 57}, {"sprites", 82}, {"screen2", 212}, {"cpc-screen", 474}}));
    const auto& [name, recorded] = file;
    const auto path = corpusPath("zx0/" + name);
    if (!path)
        return;
    const Bytes data = required(readFile(*path + ".bin"));
    bench::reportAtMost(name + ", packed", sizeOf(packZx0(data)), "bytes", sizeOf(required(readFile(*path + ".zx0"))));
    const double ours = bench::medianMilliseconds(5, [&] { packZx0(data); });
    if (!isInstalled("salvador")) {
        bench::reportAgainst("pack " + name, ours, "salvador (recorded)", recorded, "ms", 2);
        return;
    }
    const Scratch scratch;
    const double theirs = bench::medianMilliseconds(5, [&] {
        runProgram(scratch, "salvador", {*path + ".bin", "out.zx0"});
    });
    bench::reportAgainst("pack " + name, ours, "salvador", theirs, "ms", 2);
}
