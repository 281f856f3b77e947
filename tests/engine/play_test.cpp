#include "exporters/examples.hpp"
#include "exporters/game/replay.hpp"
#include "model/play/danger_map.hpp"
#include "model/play/random_player.hpp"
#include "model/play/sound_chip.hpp"
#include "model/play/timeline.hpp"
#include "tests/engine/arena_scene.hpp"
#include "tests/engine/maze_scene.hpp"
#include "tests/support/generated_games.hpp"
#include "tests/support/scratch.hpp"

#include <numeric>

using namespace lutin;
using namespace lutin::test;

namespace {

Bytes snapshotOf(Game game) {
    const ByteView video = game.videoMemory();
    Bytes bytes(video.begin(), video.end());
    // Drawing's own part of the maze's state depends on when it was last drawn.
    append(bytes, game.stateBytes().subspan(game.mazeState() != nullptr ? sizeof(MazeDisplay) : 0));
    return bytes;
}

Project generatedGame(unsigned seed) {
    return seed % 2 == 0 ? generatedArena(seed / 2) : generatedMaze(seed / 2);
}

} // namespace

TEST_CASE("A replay, written and read again, reproduces its game") {
    const unsigned seed = GENERATE(range(0U, 12U));
    const Project project = generatedGame(seed);
    Replay replay{{.seed = 9 * seed}};
    Game game = start(project, replay.start);
    for (RandomPlayer player(seed); game.ticks() < 700; game.videoMemory())
        game.tick(replay.inputs.emplace_back(player.next()));

    const Replay read = required(parseReplay(replayText(replay), "run.replay"));
    CHECK(read == replay);
    Game again = start(project, read.start);
    for (std::uint8_t input : read.inputs)
        again.tick(input);
    CHECK(snapshotOf(again) == snapshotOf(game));
}

TEST_CASE("A replay is read as people type it, and refused with its line where it is wrong") {
    const Replay expected{{1, 7, Point{3, 4}}, {0, 0, InputUp | InputFire, InputLeft}};
    CHECK(
        required(parseReplay("\xEF\xBB\xBF# mine\r\nLevel 2\r\nSEED = 7\r\n\r\nstart 3,4\r\n2\r\n 1\tf u # fire\r\n1;L",
                             "r")) == expected);
    CHECK(refusal(parseReplay("2 U\n3 X\n", "r")) ==
          "r:2: \"X\" is not a key: they are U, D, L, R and F, or - for none");
    CHECK(mentions(refusal(parseReplay("\r\n", "r")), "r: is empty"));
    CHECK(mentions(refusal(parseReplay("seed 256", "r")), "r:1: \"256\" is not a number from 0 to 255"));
    CHECK(mentions(refusal(parseReplay("16777216 U\n1 U", "r")), "r:2: a replay has at most"));
}

TEST_CASE("Every tick of a timeline comes back as it was played, edits included") {
    const unsigned seed = GENERATE(range(0U, 8U));
    Timeline timeline(imageOf(generatedGame(seed)));
    std::vector<Bytes> played;
    RandomPlayer player(seed);
    for (int tick = 0; tick < 400; ++tick, timeline.advance(player.next())) {
        if (tick % 96 == 32 || tick == 64)
            timeline.edit(imageOf(generatedGame(seed + 2 * (tick % 5))));
        played.push_back(snapshotOf(timeline.game()));
    }
    for (int tick : {0, 399, 31, 32, 33, 64, 63, 128, 129, 200, 199, 321, 5}) {
        timeline.seek(tick);
        CAPTURE(seed, tick);
        CHECK((snapshotOf(timeline.game()) == played[tick]));
    }
    timeline.advance(0);
    CHECK(timeline.last() == 6);
}

TEST_CASE("A timeline keeps five minutes at the fastest rate within its memory, while a wall is painted on each tick") {
    Project project = required(exampleProject("dungeon"));
    project.msx.levels[0].rules.contact = 0;
    const auto plain = imageOf(project);
    project.msx.levels[0].map.set(3, 3, 1);
    const auto painted = imageOf(project);
    Timeline timeline(plain);
    constexpr int fiveMinutes = 5 * 60 * 60;
    for (int tick = 0; tick < 5 * fiveMinutes; ++tick) {
        if (tick > 4 * fiveMinutes)
            timeline.edit(tick % 2 == 0 ? plain : painted);
        timeline.advance(0);
    }
    CHECK(timeline.first() > 0);
    CHECK(timeline.last() - timeline.first() >= fiveMinutes);
    CHECK(timeline.memoryUsed() < 64 << 20);
}

TEST_CASE("An edited sprite and an edited speed reach a running arena, which plays on") {
    ArenaScene scene;
    scene.addInvader({42, 172});
    Game game = scene.start();
    hold(game, InputUp);
    scene.project.cpc.sprites[0].frames[0].pens = Grid(8, 6, 5);
    scene.rules().shipSpeed = 5;
    game.replaceImage(imageOf(scene.project));
    const Point place = placeOf(arenaOf(game).ship);
    CHECK(std::abs(place.y - 172) < 8);
    CHECK(screenByte(game, place) == 0xF0);
    CHECK(screenMatchesState(game));
    hold(game, InputLeft);
    CHECK(arenaOf(game).ship.x == place.x - 5);
}

TEST_CASE("An edited wall and tile reach a running maze, in which a taken key stays taken") {
    MazeScene scene({"@K..", "", "", ".....1"});
    Game game = scene.start();
    hold(game, InputRight, 2);
    scene.level().map.set(2, 0, MazeScene::Wall);
    scene.level().map.set(5, 3, MazeScene::SecondFloor);
    scene.project.msx.tiles[MazeScene::Wall].characters[0] = 0xEE;
    game.replaceImage(imageOf(scene.project));
    CHECK(windowAt(game, {4, 0}) == 0xEE);
    hold(game, InputRight, 2);
    CHECK(playerOf(game) == Point{2, 0});
    CHECK(mazeOf(game).keys == 1);
    holdUntil(game, 0, [&] { return tileAt(game, {5, 3}) == MazeScene::SecondFloor; });
}

TEST_CASE("Play from here moves the player, and refuses a place that is taken") {
    CHECK(playerOf(start(MazeScene({"@#"}).project, {.start = Point{4, 5}})) == Point{8, 10});
    ArenaScene scene;
    scene.addInvader({10, 10});
    CHECK(placeOf(arenaOf(start(scene.project, {.start = Point{5, 6}})).ship) == Point{5, 6});
    CHECK(mentions(refusal(makePlayImage(scene.project, {.start = Point{10, 10}})), "overlaps"));
}

TEST_CASE("The danger map counts where enemies are, over every seed") {
    const auto maze = mapDanger(*imageOf(MazeScene({"#1.#", "####"}).project), 100);
    REQUIRE(maze);
    CHECK(maze->at({1, 0}) + maze->at({2, 0}) == 100 * dangerSeeds);
    CHECK(maze->at({2, 0}) > 0);
    CHECK(std::reduce(maze->visits.begin(), maze->visits.end()) == 100 * dangerSeeds);

    ArenaScene scene;
    scene.addInvader({40, 160});
    const auto still = mapDanger(*imageOf(scene.project), 10);
    REQUIRE(still);
    CHECK(still->at({41, 163}) == 10 * dangerSeeds);
    CHECK(std::reduce(still->visits.begin(), still->visits.end()) == 8 * 10 * dangerSeeds);
    scene.rules().invaderSpeed = 1;
    const auto moving = mapDanger(*imageOf(scene.project), 10);
    CHECK(std::ranges::min(moving.value().survival) == 5);
    CHECK(std::ranges::max(moving.value().survival) == 10);

    std::stop_source stop;
    CHECK_FALSE(mapDanger(*imageOf(scene.project), 10, stop.get_token(), [&] { stop.request_stop(); }));
}

TEST_CASE("The sound chip plays a tone at the pitch that its period gives") {
    SoundRegisters registers{125, 0, 0, 0, 0, 0, 0, 0x3E, 15};
    std::vector<std::int16_t> second(44100);
    SoundChip(Engine::Arena, 44100).render(registers, second);
    int rises = 0;
    for (int sample = 1; sample < sizeOf(second); ++sample)
        rises += second[sample - 1] <= 0 && second[sample] > 0 ? 1 : 0;
    CHECK(std::abs(rises - 62500 / 125) <= 1);
}
