#include "exporters/examples.hpp"
#include "exporters/game/build_game.hpp"
#include "exporters/z80/computer.hpp"
#include "exporters/z80/speed_meter.hpp"
#include "model/hardware/tms9918.hpp"
#include "tests/support/scratch.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("The CPC's wait states give the durations that were measured on other emulators") {
    struct Instruction {
        int prefix;
        int opcode;
        int cycles; ///< without the prefix's four
        int microseconds;
    };
    for (const auto& [prefix, opcode, cycles, microseconds] : std::vector<Instruction>{
             {0, 0x00, 4, 1},     {0, 0x7E, 7, 2},    {0, 0x23, 6, 2},  {0xCB, 0x47, 4, 2},  {0, 0x36, 10, 3},
             {0, 0x09, 11, 3},    {0, 0x18, 12, 3},   {0, 0x10, 8, 3},  {0, 0x10, 13, 4},    {0, 0x3A, 13, 4},
             {0xED, 0x49, 8, 4},  {0xED, 0x78, 8, 4}, {0, 0x2A, 16, 5}, {0xDD, 0x7E, 15, 5}, {0xED, 0xA0, 12, 5},
             {0xDD, 0x36, 15, 6}, {0, 0xC5, 11, 4},   {0, 0xC1, 10, 3}, {0, 0xCD, 17, 5},    {0, 0xC9, 10, 3},
             {0xED, 0xB0, 17, 6}, {0xED, 0xB0, 12, 5}}) {
        CAPTURE(prefix, opcode);
        CHECK(z80::cpcCycles(prefix, opcode, cycles) / 4 + (prefix != 0 ? 1 : 0) == microseconds);
    }
}

TEST_CASE("A6, M10: a tick lasts its number of frames, wherever the window is scrolled to") {
    const int frames = GENERATE(2, 3);
    const auto startsAt = GENERATE(std::optional<Point>(), std::optional(Point{4, 2}), std::optional(Point{21, 24}),
                                   std::optional(Point{43, 43}));
    Project project = required(exampleProject(startsAt ? "dungeon" : "invaders"));
    if (startsAt)
        project.msx.levels[0].rules.framesPerTick = lowByte(frames);
    else
        project.cpc.levels[0].rules.framesPerTick = lowByte(frames);
    const auto computer = z80::makeComputer(required(makePlayImage(project, {.start = startsAt}).and_then(z80::link)));
    required(computer->boot());
    const auto beginTick = [&] {
        required(computer->tick(0));
        return computer->waitEnded();
    };
    beginTick();
    double previous = beginTick();
    for (int tick = 0; tick < 20; ++tick) {
        const double now = beginTick();
        CHECK(std::abs(now - std::exchange(previous, now) -
                       frames * (startsAt ? tms9918::frameMicroseconds(60) : cpc::frameMicroseconds)) < 40);
    }
}

TEST_CASE("The maze's window is written before the beam comes to it, so scrolling does not tear") {
    // At 60 Hz, 70 lines pass between a frame's interrupt and the top of the screen.
    constexpr double lineMicroseconds = 63.7;
    const Project project = required(exampleProject("dungeon"));
    const auto computer =
        z80::makeComputer(required(makePlayImage(project, {.start = Point{21, 24}}).and_then(z80::link)));
    required(computer->boot());
    for (int tick = 0; tick < 40; ++tick) {
        required(computer->tick(tick % 20 < 10 ? InputDown : InputUp));
        CHECK(computer->microseconds() - computer->waitEnded() < (70 + 8 * MazeWindowTop) * lineMicroseconds);
    }
}

TEST_CASE("A game that does not fit is refused with its largest parts, and by how many bytes") {
    Project project = required(exampleProject("dungeon"));
    const int spare = required(buildGame(project, "rom")).spareBytes;
    project.title.append(spare, ' ');
    CHECK(required(buildGame(project, "rom")).spareBytes == 0);
    project.title.append(7, ' ');
    const std::string message = refusal(buildGame(project, "rom"));
    CHECK(mentions(message, "the game is 7 bytes too large for a 32 KB cartridge"));
    CHECK(mentions(message, "largest parts are TITLE_TEXT"));

    Project invaders = required(exampleProject("invaders"));
    for (int copies = 0; copies < 2; ++copies)
        invaders.cpc.sprites.push_back({"screen", {{Grid(160, 200, 1)}}});
    CHECK(mentions(refusal(buildGame(invaders, "dsk")), "too large for a CPC 464"));
    CHECK(mentions(refusal(buildGame(invaders, "rom")), "is built as .dsk or .sna"));
    CHECK(mentions(refusal(buildGame(newCpcProject(0), "dsk")), "wave 1 is empty"));
}

TEST_CASE("The speed meter warns about a level that cannot hold its rate, and only about that") {
    Project project = required(exampleProject("invaders"));
    CHECK_FALSE(speedProblem(required(measureTickCost(project, {.ticks = 200})), 0));
    project.cpc.levels[0].rules.invaderSpeed = 3;
    const TickCost cost = required(measureTickCost(project, {.ticks = 200}));
    CHECK(cost.ticks == 200);
    CHECK(std::lround(cost.budget * 1000) == 39936);
    CHECK(mentions(speedProblem(cost, 0).value().message, "cannot hold this level's rate"));
}

TEST_CASE("Art that the engine does not use takes none of a game's memory") {
    Project project = required(exampleProject("invaders"));
    const Bytes without = required(buildGame(project, "sna")).file;
    project.cpc.screens.assign(5, {.name = "poster", .pens = Grid(160, 200, 1)});
    CHECK(required(buildGame(project, "sna")).file == without);
}
