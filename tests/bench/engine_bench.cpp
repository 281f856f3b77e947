#include "exporters/examples.hpp"
#include "exporters/game/build_game.hpp"
#include "exporters/import/import.hpp"
#include "exporters/z80/speed_meter.hpp"
#include "model/play/danger_map.hpp"
#include "model/play/game.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/programs.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

constexpr int meteredTicks = 10'000;

TickCost costOf(const Project& project, int level) {
    return required(measureTickCost(project, {.play = {.level = level}, .ticks = meteredTicks}));
}

/// 20 invaders of 4 bytes by 16 lines in 4 pictures, with the default rules. The pictures are nearly solid and no
/// two neighbouring bytes are alike, which is the worst for generated code.
Project twentyInvaders() {
    Project project = newCpcProject(0);
    for (int picture = 0; picture < 6; ++picture) {
        Grid pens(8, 16);
        for (int y = 0; y < 16; ++y)
            for (int x = y < 2 || y > 13 ? 2 : 0; x < (y < 2 || y > 13 ? 6 : 8); ++x)
                pens.set(x, y, lowByte(1 + (x * 5 + y * y * 3 + picture) % 13));
        project.cpc.sprites.push_back({"sprite", {{pens}}});
    }
    project.cpc.explosion = {6, 6, 6};
    ArenaLevel& level = project.cpc.levels[0];
    level.ship = Spawn{5, cpc::screenAddress({38, 180})};
    for (int index = 0; index < 20; ++index)
        level.invaders.push_back({1 + index % 4, cpc::screenAddress({6 + index % 5 * 16, 4 + index / 5 * 28})});
    return project;
}

} // namespace

TEST_CASE("Z80: sample011") {
    const auto folder = corpusPath("sample011/data_");
    if (!folder)
        return;
    const std::vector files{*folder + "enemy.asm", *folder + "map.asm", *folder + "pcg.asm", *folder + "sprite.asm"};
    Project project = required(importFiles(newMsxProject(MazeRuleSet::Sample011), files, {})).project;
    project.msx.levels[0].start = {22, 14};
    const TickCost cost = costOf(project, 0);
    bench::reportAgainst("Z80 tick, sample011's data and rules, scrolled: mean", cost.mean, "sample011 (recorded)",
                         33.4, "ms", 2);
    bench::reportAgainst("Z80 tick, sample011's data and rules, scrolled: worst", cost.worst, "sample011 (recorded)",
                         66, "ms", 2);
}

TEST_CASE("Z80: the examples and 20 invaders") {
    const Project dungeon = required(exampleProject("dungeon"));
    for (int level = 0; level < levelCount(dungeon); ++level) {
        const TickCost cost = costOf(dungeon, level);
        bench::reportAtMost(fmt::format("Z80 tick, dungeon level {}: worst", level + 1), cost.worst, "ms", cost.budget);
    }
    const Project invaders = required(exampleProject("invaders"));
    for (int level = 0; level < levelCount(invaders); ++level) {
        const TickCost cost = costOf(invaders, level);
        bench::reportAtMost(fmt::format("Z80 tick, invaders level {}: 99%", level + 1), cost.percentile99, "ms",
                            cost.budget);
    }
    const TickCost cost = costOf(twentyInvaders(), 0);
    bench::report("Z80 tick, 20 invaders of 4x16: mean", cost.mean, "ms");
    bench::reportAtMost("Z80 tick, 20 invaders of 4x16: 99%", cost.percentile99, "ms", cost.budget);
    bench::reportAtMost("Z80 tick, 20 invaders of 4x16: worst", cost.worst, "ms", cost.budget * 3 / 2);
}

TEST_CASE("The native maze against openMSX flat out") {
    Project project = required(exampleProject("dungeon"));
    project.msx.levels[0].rules.contact = 0;
    Game game(std::make_shared<GameImage>(required(makePlayImage(project, {}))));
    constexpr int nativeTicks = 200'000;
    const double ours = 1000 / double{nativeTicks} * bench::medianMilliseconds(5, [&] {
                            for (int tick = 0; tick < nativeTicks; ++tick)
                                game.tick(0);
                        });

    // 100 emulated seconds of play, timed inside the emulator so that its start-up does not count.
    const Scratch scratch;
    scratch.write("game.rom", asText(required(buildGame(project, "rom")).file));
    scratch.write("run.tcl", R"(set renderer none; set throttle off; set save_settings_on_exit off
        after time 8 {keymatrixdown 8 1}
        after time 9 {keymatrixup 8 1}
        after time 10 {set start [clock microseconds]}
        after time 110 {set file [open time.txt w]; puts $file [expr {[clock microseconds] - $start}]; close $file; exit})");
    runProgram(scratch, "openmsx", {"-machine", "C-BIOS_MSX1_JP", "-cart", "game.rom", "-script", "run.tcl"});
    const double theirs = std::stod(std::string(asText(scratch.read("time.txt")))) / (100 * 60 / 2.0);
    bench::reportAgainst("A tick of dungeon, without drawing", ours, "openMSX", theirs, "us", 100);
}

TEST_CASE("Danger maps and builds") {
    const Project dungeon = required(exampleProject("dungeon"));
    const Project invaders = required(exampleProject("invaders"));
    const auto timeDanger = [](const Project& project, int ticks) {
        const GameImage image = required(makePlayImage(project, {}));
        return bench::medianMilliseconds(3, [&] { mapDanger(image, ticks); });
    };
    bench::reportAtMost("Danger map of dungeon: 256 runs of a minute", timeDanger(dungeon, 1800), "ms", 1000);
    bench::report("Danger map of invaders: 256 runs of a minute", timeDanger(invaders, 1500), "ms");
    bench::reportAtMost("Build dungeon as a ROM",
                        bench::medianMilliseconds(9, [&] { required(buildGame(dungeon, "rom")); }), "ms", 50);
    bench::reportAtMost("Build invaders as a disc",
                        bench::medianMilliseconds(9, [&] { required(buildGame(invaders, "dsk")); }), "ms", 50);
}
