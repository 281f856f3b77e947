#include "model/play/arena_inspection.hpp"
#include "tests/engine/arena_scene.hpp"

#include <set>

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A2, A3: both kinds of table put the same pictures at their addresses, in both modes") {
    ArenaScene scene;
    scene.project.cpc.intervals = GENERATE(Intervals::Fixed, Intervals::Variable);
    scene.addInvader({1, 0});
    scene.addInvader({30, 7}, {}, ArenaScene::SmallBlast);
    scene.addInvader({60, 60});
    scene.level().playingLimit = 2;
    Game game = scene.start();
    CHECK(game.videoMemory()[0x0001] == 0x0C);
    CHECK(screenByte(game, {30, 8}) == 0xCC);
    CHECK(screenByte(game, {31, 8}) == 0);
    CHECK(screenByte(game, {60, 60}) == 0);
    CHECK(std::ranges::count(game.videoMemory(), 0) == 0x4000 - 8 - 8 - 2);
}

TEST_CASE("A5: a block gives its corners as screen addresses") {
    ArenaScene scene({11, 6});
    scene.addBystander();
    const Game game = scene.start();
    CHECK(topLeftAddress(arenaOf(game).ship) == 0xF00B);
    CHECK(oppositeCornerAddress(arenaOf(game).ship) == 0xC85C);
}

TEST_CASE("A6, A7: a tick moves each object its number of times, by STEPX and STEPY") {
    ArenaScene scene;
    scene.addInvader({20, 100});
    scene.rules().shipSpeed = 3;
    scene.rules().invaderSpeed = 2;
    scene.rules().missileSpeed = 5;
    scene.rules().stepX = 2;
    scene.rules().stepY = 3;
    Game game = scene.startHeading(DownLeft);
    hold(game, InputUp | InputRight | InputFire);
    CHECK(placeOf(arenaOf(game).ship) == Point{46, 171});
    CHECK(placeOf(arenaOf(game).invaders[0]) == Point{16, 106});
    CHECK(placeOf(arenaOf(game).missiles[0]) == Point{47, 169 - 15});
    CHECK(screenMatchesState(game));
}

TEST_CASE("A6: invaders start in all eight directions") {
    ArenaScene scene;
    scene.addInvader({20, 100});
    std::set<int> directions;
    for (int seed = 0; seed < 64; ++seed)
        directions.insert(arenaOf(start(scene.project, {.seed = seed})).invaders[0].direction);
    CHECK(directions == std::set{1, 2, 3, 4, 5, 6, 7, 8});
}

TEST_CASE("A7: a long move stops against a thin obstacle, rows before columns") {
    ArenaScene scene;
    scene.addInvader({38, 170}, {.harmless = true}, scene.addSprite({{"222222"}}));
    scene.rules().stepY = 30;
    Game game = scene.start();
    hold(game, InputUp | InputRight);
    CHECK(placeOf(arenaOf(game).ship) == Point{40, 171});
    CHECK(Point{arenaOf(game).hitX, arenaOf(game).hitY} == Point{40, 170});
    CHECK(screenMatchesState(game));
}

TEST_CASE("A7, A11: the ship stops at the screen's edges, and slides along them") {
    ArenaScene scene({3, 190});
    scene.addBystander();
    Game game = scene.start();
    hold(game, InputDown | InputLeft, 6);
    CHECK(placeOf(arenaOf(game).ship) == Point{0, 196});
    hold(game, InputRight, 60);
    hold(game, InputUp | InputRight, 60);
    CHECK(placeOf(arenaOf(game).ship) == Point{78, 0});
    CHECK(game.progress().phase == PhasePlaying);
}

TEST_CASE("A8: each precision stops a picture with an empty margin and a notch somewhere else") {
    const auto [precision, stop] =
        GENERATE(std::pair{PrecisionBox, 46}, std::pair{PrecisionTightBox, 47}, std::pair{PrecisionShape, 49});
    ArenaScene scene;
    scene.level().ship->picture = scene.addSprite({{"111.", "1...", "111.", "...."}});
    scene.addInvader({50, 181}, {.harmless = true}, scene.addSprite({{"2"}}));
    scene.rules().precision = lowByte(precision);
    Game game = scene.start();
    CHECK(testedBytes(game, arenaOf(game).ship).size() == std::array{16U, 12U, 14U}[precision]);
    hold(game, InputRight, 20);
    CHECK(arenaOf(game).ship.x == stop);
}

TEST_CASE("A9: a hit at #C05B finds the tall sprite at #C00B") {
    ArenaScene scene({20, 7});
    scene.addInvader({11, 0}, {}, scene.addSprite({std::vector<std::string>(9, "2")}));
    scene.addInvader({60, 100});
    scene.rules().fireMode = FireAlongStick;
    Game game = scene.start();
    hold(game, InputLeft | InputFire);
    holdUntil(game, 0, [&] { return !game.collisions().empty(); });
    CHECK(cpc::screenAddress(game.collisions()[0].place) == 0xC05B);
    CHECK(game.collisions()[0].mover == MissileObject);
    CHECK(game.collisions()[0].owner == 1);
    CHECK(arenaOf(game).invaders[0].direction == ExplosionStart);
}

TEST_CASE("A9: where rectangles overlap, the one with a pixel there is hit") {
    ArenaScene scene;
    scene.addInvader({39, 100}, {}, scene.addSprite({{"22222", "2...2", "2...2", "2...2"}}));
    scene.addInvader({41, 102}, {}, scene.addSprite({{"2"}}));
    Game game = scene.start();
    hold(game, InputFire);
    holdUntil(game, 0, [&] { return arenaOf(game).explosions == 1; });
    CHECK(arenaOf(game).invaders[0].direction <= UpLeft);
    CHECK(arenaOf(game).invaders[1].direction == ExplosionStart);
}

TEST_CASE("A14: each fire mode aims its own way") {
    const auto [mode, whileHeld, centred] =
        GENERATE(std::tuple{FireUp, Up, Up}, std::tuple{FireAlongStick, DownLeft, Up},
                 std::tuple{FireAlongLastStick, DownLeft, DownLeft});
    ArenaScene scene({60, 40});
    scene.addBystander();
    scene.rules().fireMode = lowByte(mode);
    scene.rules().reloadTicks = 1;
    Game game = scene.start();
    hold(game, InputDown | InputLeft | InputFire);
    hold(game, InputFire);
    CHECK(arenaOf(game).missiles[0].direction == whileHeld);
    CHECK(arenaOf(game).missiles[1].direction == centred);
}

TEST_CASE("A14: missiles are limited in number and rate, end at the edge, and are not fired off the screen") {
    ArenaScene scene;
    scene.addBystander();
    scene.rules().maxMissiles = 3;
    scene.rules().reloadTicks = 2;
    Game game = scene.start();
    hold(game, InputFire, 4);
    CHECK(arenaOf(game).flyingMissiles == 2);
    hold(game, InputFire, 8);
    CHECK(arenaOf(game).flyingMissiles == 3);
    hold(game, 0, 20);
    CHECK(arenaOf(game).flyingMissiles == 0);
    hold(game, InputUp, 30);
    hold(game, InputFire);
    CHECK(arenaOf(game).flyingMissiles == 0);
    CHECK(screenMatchesState(game));
}

TEST_CASE("A14: a ship that is faster than its missile can run into it") {
    ArenaScene scene;
    scene.addBystander();
    scene.rules().missileSpeed = 1;
    Game game = scene.start();
    hold(game, InputUp | InputFire, 2);
    CHECK(game.progress().phase == PhaseLost);
}

TEST_CASE("A21: the generator visits 65,535 states before it repeats") {
    ArenaScene scene;
    // An invader as large as the screen is blocked on every move, and draws a new direction.
    scene.level().ship.reset();
    scene.addInvader({0, 0}, {}, scene.addSprite({std::vector(200, std::string(80, '2'))}));
    Game game = scene.startHeading(Up);
    std::set<int> states;
    for (int tick = 0; tick < 200'000; ++tick) {
        game.tick(0);
        states.insert(arenaOf(game).random);
    }
    // A draw that repeats the direction is drawn again, so about one state in eight is never the last of a tick.
    CHECK(states.size() > 65535 * 6 / 8);
}
