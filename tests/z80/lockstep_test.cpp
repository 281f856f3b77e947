#include "exporters/examples.hpp"
#include "exporters/game/replay.hpp"
#include "exporters/z80/arena_routines.hpp"
#include "model/play/random_player.hpp"
#include "tests/support/generated_games.hpp"
#include "tests/support/testing.hpp"
#include "tests/z80/lockstep.hpp"

using namespace lutin;

namespace {

void playAtRandom(const z80::LinkedGame& linked, z80::Computer& computer, unsigned seed, int ticks = 2000) {
    RandomPlayer player(seed);
    computer.useKeyboard(seed % 3 == 0);
    test::runInLockstep(linked, computer, ticks, [&] { return player.next(); });
}

} // namespace

TEST_CASE("The examples play alike natively and on the Z80, from the title and from each level") {
    const Project project = test::required(exampleProject(GENERATE("invaders", "dungeon")));
    const int level = GENERATE(-1, 0, 1, 2);
    CAPTURE(project.title, level);
    GameImage image = test::required(makeGameImage(project));
    if (level >= 0)
        skipTitle(image, project, {.level = level});
    const auto linked = test::required(z80::link(image));
    playAtRandom(linked, *z80::makeComputer(linked), level + 1);
}

TEST_CASE("A stored replay wins the first level of each example, natively and on the Z80") {
    const std::string name = GENERATE("invaders", "dungeon");
    const Project project = test::required(exampleProject(name));
    const Replay replay = test::required(loadReplay(LUTIN_SOURCE_DIR "/resources/examples/" + name + ".replay"));
    const auto linked = test::required(makePlayImage(project, replay.start).and_then(z80::link));
    const Game game = test::runInLockstep(linked, *z80::makeComputer(linked), sizeOf(replay.inputs),
                                          [&, tick = 0]() mutable { return replay.inputs[tick++]; });
    CHECK(game.image().firstLevel() + game.progress().level == 0);
    CHECK(game.progress().phase == PhaseWon);
}

TEST_CASE("Generated arenas play alike natively and on the Z80") {
    const unsigned seed = GENERATE(range(0U, 24U));
    CAPTURE(seed);
    const auto linked = test::required(makeGameImage(test::generatedArena(seed)).and_then(z80::link));
    playAtRandom(linked, *z80::makeComputer(linked), seed);
}

TEST_CASE("An arena with no room for generated code plays alike too") {
    const unsigned seed = GENERATE(range(24U, 36U));
    CAPTURE(seed);
    z80::LinkedGame linked{test::required(makeGameImage(test::generatedArena(seed)))};
    z80::addArenaRoutines(linked.image, 0);
    playAtRandom(linked, *z80::makeComputer(linked), seed, 600);
}

TEST_CASE("Generated mazes play alike natively and on the Z80, at 50 and 60 Hz") {
    const unsigned seed = GENERATE(range(0U, 24U));
    CAPTURE(seed);
    const auto linked = test::required(makeGameImage(test::generatedMaze(seed)).and_then(z80::link));
    playAtRandom(linked, *z80::makeMsx(linked.memory(), seed % 2 == 0 ? 50 : 60), seed);
}
