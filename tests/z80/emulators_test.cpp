// Built games in emulators that other people wrote, beside the native engine after the same inputs.

#include "exporters/examples.hpp"
#include "exporters/game/build_game.hpp"
#include "exporters/game/make_image.hpp"
#include "model/hardware/tms9918.hpp"
#include "model/play/random_player.hpp"
#include "tests/support/generated_games.hpp"
#include "tests/support/programs.hpp"
#include "tests/z80/lockstep.hpp"

#include <QDir>
#include <QImage>
#include <fmt/ranges.h>

#include <numeric>

using namespace lutin;
using namespace lutin::test;

namespace {

/// The title for a moment, fire, then random play.
Bytes inputsFromTitle(int ticks) {
    Bytes inputs{0, 0, 0, InputFire};
    for (RandomPlayer player(5); sizeOf(inputs) < ticks;)
        inputs.push_back(player.next());
    return inputs;
}

Game playedNatively(const Project& project, const Bytes& inputs) {
    Game game(std::make_shared<GameImage>(required(makeGameImage(project))));
    for (std::uint8_t input : inputs)
        game.tick(input);
    return game;
}

/// Emulators have palettes of their own, so each of our colours must be one colour of theirs, and near to ours.
void checkSamePicture(const Display& ours, const QImage& theirs, Point corner, int widthScale) {
    REQUIRE_FALSE(theirs.isNull());
    std::map<int, QRgb> colours;
    int wrong = 0;
    for (int y = 0; y < ours.pixels.height(); ++y) {
        for (int x = 0; x < ours.pixels.width(); ++x) {
            const QRgb seen = theirs.pixel(corner.x + x * widthScale, corner.y + y);
            wrong += colours.emplace(ours.pixels.at(x, y), seen).first->second == seen ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
    CHECK(colours.size() > 1);
    for (const auto& [index, seen] : colours) {
        const Rgb own = ours.palette[index];
        // MAME 0.251 draws the CPC's lime as pastel green.
        if (own == 0x80FF00 && (seen & 0xFFFFFF) == 0x60FF60)
            continue;
        INFO(fmt::format("ours {:06X}, theirs {:06X}", own, seen));
        CHECK(std::max({std::abs(qRed(own) - qRed(seen)), std::abs(qGreen(own) - qGreen(seen)),
                        std::abs(qBlue(own) - qBlue(seen))}) < 48);
    }
}

std::string openMsxScript(const Bytes& inputs) {
    return fmt::format("set inputs {{{}}}; set readInput {}\n", fmt::join(inputs, " "),
                       z80::mazeProgram().addressOf("_readInput")) +
           R"(
        set renderer none; set throttle off; set save_settings_on_exit off
        set tick 0; set tooFast 0
        proc countTooFast {} {incr ::tooFast}
        set too_fast_vram_access_callback countTooFast
        proc save {name bytes} {set file [open $name wb]; puts -nonewline $file $bytes; close $file}
        proc finish {} {
            save vram.bin [debug read_block VRAM 0 16384]
            save registers.bin [debug read_block {VDP regs} 0 8]
            save fast.txt $::tooFast
            # Park the game in a loop, so that its last picture stays.
            poke 0xF100 0x18; poke 0xF101 0xFE; reg PC 0xF100
            set ::renderer SDL; set ::throttle on
            after time 0.3 {screenshot -raw ./screen.png; exit}
        }
        debug set_bp $readInput {[pc_in_slot 1]} {
            if {$::tick == 0} {set ::tooFast 0}
            if {$::tick == [llength $::inputs]} {after time 0 finish}
            keymatrixup 8 0xFF
            foreach bit {1 2 4 8 16} key {0x20 0x40 0x10 0x80 0x01} {
                if {[lindex [concat $::inputs 0] $::tick] & $bit} {keymatrixdown 8 $key}
            }
            incr ::tick
        }
        after time 100 exit)";
}

/// Keys are set at the end of the frame in which the tick before began. After the last, ticks are made to do nothing.
std::string mameScript(const Bytes& inputs, bool onKeyboard) {
    const auto& program = z80::arenaProgram();
    const int clock =
        program.addressOf("_arena") + static_cast<int>(offsetof(ArenaState, progress) + offsetof(Progress, clock));
    return fmt::format("inputs = {{{}}}; clock = {}; arenaTick = {}\n", fmt::join(inputs, ","), clock,
                       program.addressOf("_arenaTick")) +
           (onKeyboard ? "keys = {{0, 1}, {0, 4}, {1, 1}, {0, 2}, {5, 128}}"
                       : "keys = {{9, 1}, {9, 2}, {9, 4}, {9, 8}, {9, 16}}") +
           R"(
        local machine = manager.machine
        local ram = emu.item(machine.devices[":ram"].items["0/m_pointer"])
        local begun, idle = 0, 0
        emu.register_frame_done(function()
            if ram:read(clock) == (begun + 1) % 256 then begun = begun + 1 end
            for bit, key in ipairs(keys) do
                machine.ioport.ports[":kbrow." .. key[1]]:field(key[2]):set_value((inputs[begun + 1] or 0) >> (bit - 1) & 1)
            end
            if begun < #inputs then return end
            idle = idle + 1
            if idle == 1 then ram:write(arenaTick, 0xC9) end
            if idle < 30 then return end
            local file = io.open("screen.bin", "wb")
            file:write(ram:read_block(0xC000, 0x4000))
            file:close()
            machine.screens[":screen"]:snapshot("screen.png")
            os.exit(0) -- the orderly exit crashes in MAME 0.251
        end))";
}

} // namespace

TEST_CASE("openMSX shows the native engine's screen, and sees no video access that is too fast") {
    const auto [machine, example] =
        GENERATE(std::pair{"C-BIOS_MSX1_JP", true}, std::pair{"C-BIOS_MSX1", true}, std::pair{"C-BIOS_MSX1", false});
    const Project project = example ? required(exampleProject("dungeon")) : generatedMaze(2);
    const Bytes inputs = inputsFromTitle(example ? 400 : 40);
    const Scratch scratch;
    const Bytes rom = required(buildGame(project, "rom")).file;
    CHECK(rom.size() == (example ? 0x8000U : 0x4000U));
    scratch.write("game.rom", asText(rom));
    scratch.write("run.tcl", openMsxScript(inputs));
    INFO(runProgram(scratch, "openmsx", {"-machine", machine, "-cart", "game.rom", "-script", "run.tcl"}));

    Game game = playedNatively(project, inputs);
    CHECK(game.progress().phase == PhasePlaying);
    CHECK(std::ranges::equal(scratch.read("vram.bin"), game.videoMemory()));
    CHECK(std::ranges::equal(scratch.read("registers.bin"), tms9918::screen2Registers));
    CHECK(asText(scratch.read("fast.txt")) == "0");
    checkSamePicture(game.render(), QImage(QString::fromStdString(scratch.path("screen.png"))), {32, 24}, 1);
}

TEST_CASE("MAME shows the native engine's screen, in both modes, by joystick and by keys") {
    const bool example = GENERATE(true, false);
    Project project = example ? required(exampleProject("invaders")) : generatedArena(3);
    project.cpc.levels[0].rules.framesPerTick = 2;
    const Bytes inputs = inputsFromTitle(example ? 60 : 30);
    const Scratch scratch;
    // The game uses no firmware, so blank ROMs will do.
    QDir().mkpath(QString::fromStdString(scratch.path("cpc6128")));
    scratch.write("cpc6128/cpc6128.rom", std::string(0x8000, '\0'));
    scratch.write("cpc6128/cpcados.rom", std::string(0x4000, '\0'));
    scratch.write("game.sna", asText(required(buildGame(project, "sna")).file));
    scratch.write("run.lua", mameScript(inputs, !example));
    INFO(runProgram(scratch, "mame",
                    {"cpc6128",
                     "-noreadconfig",
                     "-rompath",
                     ".",
                     "-cfg_directory",
                     ".",
                     "-nvram_directory",
                     ".",
                     "-snapshot_directory",
                     ".",
                     "-video",
                     "none",
                     "-sound",
                     "none",
                     "-nothrottle",
                     "-skip_gameinfo",
                     "-noplugins",
                     "-seconds_to_run",
                     "30",
                     "-snapshot",
                     "game.sna",
                     "-autoboot_script",
                     "run.lua"}));

    Game game = playedNatively(project, inputs);
    CHECK(showsLevel(&game.progress()));
    CHECK(std::ranges::equal(scratch.read("screen.bin"), game.videoMemory()));
    checkSamePicture(game.render(), QImage(QString::fromStdString(scratch.path("screen.png"))), {64, 37},
                     4 >> project.cpc.mode);
}

TEST_CASE("cpmtools reads the disc, and the file that comes out of it runs") {
    const Project project = required(exampleProject("invaders"));
    const Scratch scratch;
    scratch.write("game.dsk", asText(required(buildGame(project, "dsk")).file));
    runProgram(scratch, "fsck.cpm", {"-n", "-f", "cpcdata", "-T", "dsk", "game.dsk"});
    runProgram(scratch, "cpmcp", {"-f", "cpcdata", "-T", "dsk", "game.dsk", "0:game.bin", "game.bin"});

    const Bytes file = scratch.read("game.bin");
    const int origin = z80::arenaProgram().addressOf("start");
    CHECK(asText(file).substr(1, 11) == "GAME    BIN");
    CHECK(file[18] == 2);
    CHECK(wordAt(file, 67) == std::accumulate(file.begin(), file.begin() + 67, 0));
    CHECK(wordAt(file, 21) == origin);
    CHECK(wordAt(file, 26) == origin);
    CHECK(origin + wordAt(file, 24) <= 0xA67B);
    REQUIRE(sizeOf(file) >= 128 + wordAt(file, 24));
    const Bytes inputs = inputsFromTitle(200);
    runInLockstep(required(makeGameImage(project).and_then(z80::link)),
                  *z80::makeCpc(ByteView(file).subspan(128, wordAt(file, 24))), sizeOf(inputs),
                  [&, tick = 0]() mutable { return inputs[tick++]; });
}
