// The same work on projects from the usual size up to the limits, in memory.

#include "exporters/export/export.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/packing/packing.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/project/checker.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/large_projects.hpp"
#include "tests/support/scratch.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

void timeProject(const std::string& name, const Project& project, const ExportSettings& settings = {"a.asm"}) {
    const auto time = [&](std::string_view work, const std::function<void()>& run) {
        bench::report(fmt::format("{}: {}", name, work), bench::medianMilliseconds(5, run), "ms");
    };
    const Scratch scratch;
    const std::string text = projectText(project);
    bench::report(name + ": its file", sizeOf(text) / 1000.0, "KB");
    time("open", [&] { required(parseProject(text, "a.lutin")); });
    time("save", [&] { required(textToSave(scratch.path("a.lutin"), project)); });
    time("check", [&] { check(project); });
    time("source", [&] { required(renderExport(project, settings)); });

    const Bytes exported = required(renderExport(project, settings));
    std::string source(asText(exported));
    char& lastDigit = source[source.rfind("0x") + 3];
    lastDigit = lastDigit == '0' ? '1' : '0';
    time("in place", [&] { required(updateInPlace(project, settings, source, "a.asm")); });
}

} // namespace

TEST_CASE("Sizes: the examples, ten times over and with 255 levels") {
    const std::string name = GENERATE("invaders", "dungeon");
    const int times = GENERATE(1, 10, 85);
    const Project project = bench::repeatedExample(name, times);
    timeProject(fmt::format("{}, {} levels", name, levelCount(project)), project);
}

TEST_CASE("Sizes: maps and sprites") {
    timeProject("a 1024x1024 map", bench::projectOfMaps(1, 1024));
    timeProject("ten such maps", bench::projectOfMaps(10, 1024));
    const ExportSettings masked{.file = "a.asm", .tables = {"pixels"}, .layout = {.masks = Masks::Interleaved}};
    timeProject("255 masked sprites of 16x16", bench::projectOfSprites({16, 16}), masked);
    timeProject("255 masked sprites of 160x200", bench::projectOfSprites({160, 200}), masked);
}

TEST_CASE("Sizes: packing at its slowest") {
    const int kilobytes = GENERATE(4, 16, 63);
    const Bytes noise = bench::noiseGrid(1024, kilobytes, 2, 1).cells();
    bench::report(fmt::format("ZX0 of {} KB that are 0 or 1 at random", kilobytes),
                  bench::medianMilliseconds(1, [&] { packZx0(noise); }), "ms");
}
