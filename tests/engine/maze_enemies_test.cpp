#include "exporters/game/trace.hpp"
#include "exporters/import/import.hpp"
#include "model/play/random_player.hpp"
#include "tests/engine/maze_scene.hpp"
#include "tests/support/generated_games.hpp"
#include "tests/support/scratch.hpp"

#include <fstream>
#include <set>

using namespace lutin;
using namespace lutin::test;

TEST_CASE("M9, M17: under sample011's rules the trace is that program's, on all 601 ticks") {
    const auto folder = corpusPath(GENERATE("sample011/trace-A/", "sample011/trace-B/"));
    if (!folder)
        return;
    Project project = newMsxProject(MazeRuleSet::Sample011);
    MazeLevel& level = project.msx.levels[0];
    std::ifstream map(*folder + "map.txt");
    for (int cell = 0, tile = 0; map >> tile; ++cell)
        level.map.set(cell % 45, cell / 45, lowByte(tile));
    std::ifstream spawns(*folder + "spawns.txt");
    for (Point cell; spawns >> cell.x >> cell.y;)
        level.spawnPoints.push_back({cell});
    int seed = 0;
    std::ifstream(*folder + "seed.txt") >> seed;

    Game game = start(project, {.seed = seed});
    std::string trace = traceHeader(Engine::Maze);
    RandomPlayer player(1); // the player changes nothing under these rules
    for (int tick = 0; tick <= 600; ++tick, game.tick(player.next()))
        trace += traceLine(game);
    CHECK(trace == asText(required(readFile(*folder + "ticks.csv"))));
}

TEST_CASE("M1: a map that is not square is unpacked alike from every depth") {
    MazeScene scene({"#D_", "_.#"}, {11, 13});
    scene.level().bitsPerTile = GENERATE(2, 4, 8);
    const Game game = scene.start();
    CHECK(Bytes(mazeOf(game).map, mazeOf(game).map + 11 * 13) == scene.level().map.cells());
}

TEST_CASE("M4, M6, M7: spawn points give their enemies, of a fixed type or by the generator's high bit") {
    MazeScene scene({".2..1"});
    scene.level().spawnPoints.push_back({{7, 3}});
    scene.rules().enemiesPerSpawn = 20;
    const Game game = scene.start();
    REQUIRE(mazeOf(game).enemyCount == 60);
    int state = 127;
    for (int index = 0; index < 60; ++index) {
        const Enemy& enemy = mazeOf(game).enemies[index];
        const int forType = (5 * state + 123) % 256;
        state = (5 * forType + 123) % 256;
        CHECK(enemy.type == std::array{2, 1, forType < 128 ? 1 : 2}[index / 20]);
        CHECK(enemy.range == state / 128);
        CHECK(Point{enemy.spawnX, enemy.spawnY} == scene.level().spawnPoints[index / 20].cell);
        CHECK(enemy.score == 100);
    }
    CHECK(mazeOf(game).random == state);
}

TEST_CASE("M7: the seed can come from the moment at which the player starts") {
    MazeScene scene({".1"});
    const bool fromClock = GENERATE(true, false);
    scene.rules().seedFromClock = fromClock;
    const auto randomAfter = [&](int ticks) {
        Game game(std::make_shared<GameImage>(required(makeGameImage(scene.project))));
        hold(game, 0, ticks);
        hold(game, InputFire);
        return mazeOf(game).random;
    };
    CHECK((randomAfter(5) != randomAfter(6)) == fromClock);
}

TEST_CASE("M8, M9: an enemy steps once a period, and leaves behind what was there") {
    MazeScene scene({"", "", "._", ".1"});
    Game game = scene.startWithRange(2);
    const Enemy& enemy = mazeOf(game).enemies[0];
    hold(game, 0, 15);
    CHECK(enemy.counter == 15);
    CHECK(tileAt(game, {1, 3}) == 11);
    hold(game, 0);
    CHECK(tileAt(game, {1, 2}) == 11);
    CHECK(tileAt(game, {1, 3}) == MazeScene::Floor);
    CHECK(holdUntil(game, 0, [&] { return enemy.y == 1; }) == 15);
    CHECK(tileAt(game, {1, 2}) == MazeScene::SecondFloor);
    hold(game, 0);
    CHECK(enemy.direction == Right);
    CHECK(enemy.counter == 1);
    CHECK(tileAt(game, {1, 1}) == 12);
}

TEST_CASE("M5, M8, M9: walled in by every role and by the map's edge, each type turns its own way") {
    const auto [type, expected] =
        GENERATE(std::pair{'1', std::vector{11, 12, 13, 14, 11}}, std::pair{'2', std::vector{15, 18, 17, 16, 15}});
    MazeScene scene({std::string("D") + type + GENERATE('#', 'K'), ".E"});
    Game game = scene.start();
    std::vector<int> tiles;
    while (tiles.size() < 5) {
        tiles.push_back(tileAt(game, {1, 0}));
        holdUntil(game, 0, [&] { return tileAt(game, {1, 0}) != tiles.back(); });
    }
    CHECK(tiles == expected);
}

TEST_CASE("M9: first directions and ranges are drawn") {
    MazeScene scene({".1"});
    scene.rules().enemiesPerSpawn = 80;
    scene.rules().randomFirstDirection = 1;
    scene.rules().maxRange = 3;
    const Game game = scene.start();
    std::set<int> directions;
    std::set<int> ranges;
    for (const Enemy& enemy : std::span(mazeOf(game).enemies, 80)) {
        directions.insert(enemy.direction);
        ranges.insert(enemy.range);
    }
    CHECK(directions == std::set{1, 3, 5, 7});
    CHECK(ranges == std::set{0, 1, 2, 3});
}

TEST_CASE("M9: the enemies of a spawn point come out one by one") {
    MazeScene scene({"", "", "", "....1"});
    scene.rules().enemiesPerSpawn = 3;
    Game game = scene.startWithRange(3);
    const auto queued = [&] { return std::ranges::count(mazeOf(game).enemies, EnemyQueued, &Enemy::hit); };
    hold(game, 0, 15);
    CHECK(queued() == 2);
    hold(game, 0);
    CHECK(queued() == 1);
    holdUntil(game, 0, [&] { return queued() == 0; });
}

TEST_CASE("M11: from half of the period on, an enemy whose way is free is drawn a character further") {
    const bool free = GENERATE(true, false);
    MazeScene scene({"@", free ? "" : "...#", "...1"});
    Game game = scene.startWithRange(1);
    constexpr int topLeft = 0x60 + 4 * 11;
    hold(game, 0, 7);
    CHECK(windowAt(game, {6, 4}) == topLeft);
    hold(game, 0);
    CHECK(windowAt(game, {6, free ? 3 : 4}) == topLeft);
    CHECK(windowAt(game, {6, 5}) == (free ? 0x61 : topLeft + 1));
    CHECK(mazeOf(game).enemies[0].y == 2);
}

TEST_CASE("M11, M12: an enemy half in view is half drawn") {
    std::vector<std::string> rows(11);
    rows[0] = "@";
    rows[10] = "...1";
    MazeScene scene(rows, {14, 14});
    Game game = scene.startWithRange(1);
    hold(game, 0, 8);
    CHECK(windowAt(game, {6, 19}) == 0x60 + 4 * 11);
    CHECK(windowAt(game, {7, 19}) == 0x62 + 4 * 11);
}

TEST_CASE("M14: an enemy that steps into a flame is defeated, scores, and returns to its spawn point") {
    MazeScene scene({".F", "", ".1"});
    scene.rules().returnTicks = 20;
    Game game = scene.startWithRange(2);
    const Enemy& enemy = mazeOf(game).enemies[0];
    CHECK(holdUntil(game, 0, [&] { return enemy.hit == EnemyDefeated; }) == 31);
    CHECK(game.progress().score == 100);
    CHECK(tileAt(game, {1, 0}) == MazeScene::FlameTile);
    CHECK(tileAt(game, {1, 1}) == MazeScene::Floor);
    CHECK(holdUntil(game, 0, [&] { return enemy.hit == EnemyOnMap; }) == 21);
    CHECK(tileAt(game, {1, 2}) == 11);
}

TEST_CASE("Under the standard rules no enemy vanishes or leaves the map, and the terrain stays whole") {
    const unsigned seed = 100 + 2 * GENERATE(range(0U, 24U));
    Project project = generatedMaze(seed);
    project.msx.levels.resize(1);
    MazeLevel& level = project.msx.levels[0];
    level.rules.contact = 0;
    Game game = start(project);
    const MazeState& state = mazeOf(game);
    RandomPlayer player(seed);
    for (int tick = 0; tick < 600 && game.progress().phase == PhasePlaying; ++tick, game.tick(player.next())) {
        Bytes terrain(state.map, state.map + sizeof state.map);
        bool sound = true;
        for (const Enemy& enemy : std::span(state.enemies, state.enemyCount)) {
            sound &= level.map.contains(enemy.x, enemy.y) && enemy.cell == enemy.y * state.width + enemy.x;
            if (enemy.hit == EnemyOnMap)
                sound &= std::exchange(terrain[enemy.cell], enemy.beneath) == 7 + 4 * enemy.type + enemy.direction / 2;
        }
        for (const Flame& flame : state.flames)
            if (flame.ticks != 0)
                sound &= std::exchange(terrain[flame.cell], flame.beneath) == MazeScene::FlameTile;
        Bytes original = level.map.cells();
        original.resize(terrain.size());
        sound &= std::ranges::equal(terrain, original, [](int now, int before) {
            return now == before ||
                   (now == MazeScene::Floor && (before == MazeScene::Key || before == MazeScene::Door));
        });
        if (!sound)
            FAIL(fmt::format("seed {}, tick {}", seed, tick));
    }
    SUCCEED();
}
