#include "tests/engine/arena_scene.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

/// Fires one missile straight up, and waits until it has ended.
void shootOnce(Game& game) {
    holdUntil(game, InputFire, [&] { return arenaOf(game).flyingMissiles == 1; });
    holdUntil(game, 0, [&] { return arenaOf(game).flyingMissiles == 0; });
}

/// An invader at (41, 100) goes up and leaves a mine below it, in the ship's column. No more are laid.
Game startWithMine(ArenaScene& scene) {
    scene.addInvader({41, 100}, {.cruiser = true});
    scene.addInvader({40, 90}, {.cruiser = true}, scene.addSprite({{"2222"}}));
    scene.rules().minePeriod = 1;
    Game game = scene.startHeading(Up);
    hold(game, 0);
    scene.rules().minePeriod = 0;
    scene.rules().invaderSpeed = 0;
    game.replaceImage(imageOf(scene.project));
    return game;
}

} // namespace

TEST_CASE("A11: an invader turns at the edge and at another invader, which keeps its way") {
    ArenaScene scene;
    const bool atEdge = GENERATE(true, false);
    scene.addInvader({20, atEdge ? 2 : 50});
    scene.addInvader({10, 46}, {.cruiser = true}, scene.addSprite({{std::string(30, '2')}}));
    scene.rules().stepY = 8;
    Game game = scene.startHeading(Up);
    const int otherDirection = arenaOf(game).invaders[1].direction;
    hold(game, 0);
    CHECK(arenaOf(game).invaders[0].y == (atEdge ? 0 : 47));
    CHECK(arenaOf(game).invaders[0].direction != Up);
    CHECK(arenaOf(game).invaders[1].direction == otherDirection);
}

TEST_CASE("A11, A17: the ship is destroyed by an invader, whichever of them moves") {
    ArenaScene scene;
    scene.addInvader({40, 160});
    const bool shipMoves = GENERATE(true, false);
    Game game = shipMoves ? scene.start() : scene.startHeading(Down);
    CHECK(holdUntilPhase(game, shipMoves ? InputUp : 0, PhaseLost) == (shipMoves ? 3 : 5));
    CHECK(arenaOf(game).ships == 2);
}

TEST_CASE("A11: an invader that walks into a missile explodes") {
    ArenaScene scene;
    scene.addInvader({40, 156});
    scene.rules().missileSpeed = 1;
    scene.rules().invaderSpeed = 3;
    Game game = scene.startHeading(Down);
    hold(game, InputFire);
    hold(game, 0);
    REQUIRE(game.collisions().size() == 1);
    CHECK(game.collisions()[0].mover == 1);
    CHECK(arenaOf(game).explosions == 1);
    CHECK(arenaOf(game).flyingMissiles == 0);
}

TEST_CASE("A11: a missile that runs into another ends, and the other flies on") {
    ArenaScene scene({40, 100});
    scene.addBystander();
    scene.rules().missileSpeed = 1;
    scene.rules().shipSpeed = 1;
    scene.rules().reloadTicks = 1;
    scene.project.cpc.missile = Grid(2, 6, 4);
    Game game = scene.start();
    hold(game, InputFire, 2);
    CHECK(arenaOf(game).flyingMissiles == 1);
    CHECK(arenaOf(game).missiles[0].y == 86);
}

TEST_CASE("A11: a missile kills once, and an explosion stops missiles and the ship without harm") {
    ArenaScene scene;
    scene.addInvader({40, 160});
    scene.addInvader({40, 150});
    scene.project.cpc.explosion = {ArenaScene::MiddleBlast};
    scene.rules().explosionPasses = 40;
    Game game = scene.start();
    hold(game, InputFire, 12);
    hold(game, 0, 4);
    hold(game, InputUp, 5);
    CHECK(arenaOf(game).liveInvaders == 1);
    CHECK(arenaOf(game).ship.y == 164);
    CHECK(game.progress().phase == PhasePlaying);
}

TEST_CASE("A12: an explosion grows and shrinks while its counter falls from 128") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    scene.addBystander();
    Game game = scene.start();
    shootOnce(game);
    const Block& block = arenaOf(game).invaders[0];
    std::string pictures;
    for (int counter = ExplosionStart; block.direction != BlockDead; --counter, hold(game, 0)) {
        CHECK(block.direction == counter);
        CHECK(screenMatchesState(game));
        pictures += std::to_string(block.picture - ArenaScene::SmallBlast + 1);
    }
    CHECK(pictures == "111222333222111");
    CHECK(arenaOf(game).explosions == 0);
    CHECK(screenMatchesState(game));
}

TEST_CASE("A12: a large explosion in a corner stays on the screen and behind its neighbour") {
    ArenaScene scene({0, 100});
    scene.addInvader({0, 0});
    scene.addInvader({2, 0});
    scene.project.cpc.explosion = {ArenaScene::LargeBlast};
    Game game = scene.start();
    shootOnce(game);
    CHECK(screenByte(game, {3, 7}) == 0xCC);
    for (; arenaOf(game).explosions != 0; hold(game, 0))
        CHECK(screenByte(game, {2, 0}) == 0x0C);
    CHECK(screenMatchesState(game));
}

TEST_CASE("A13: a dead invader returns after its delay, at its place or where it died") {
    const bool whereKilled = GENERATE(false, true);
    ArenaScene scene;
    scene.addInvader({40, 60}, {.harmless = true});
    scene.addBystander();
    scene.rules().resurrectionDelay = 2;
    scene.rules().resurrectWhereKilled = whereKilled;
    scene.rules().stepY = 1;
    scene.rules().missileSpeed = 20;
    Game game = scene.startHeading(Down);
    const Block& block = arenaOf(game).invaders[0];
    shootOnce(game);
    scene.rules().invaderSpeed = 0;
    game.replaceImage(imageOf(scene.project));
    const Point death{block.deathX - 1, block.deathY - 2};
    holdUntil(game, 0, [&] { return block.direction == BlockDead; });
    const int delay = holdUntil(game, 0, [&] { return block.direction != BlockDead; });
    CHECK((delay >= 50 && delay <= 100));
    CHECK(death != Point{40, 60});
    CHECK(placeOf(block) == (whereKilled ? death : Point{40, 60}));
    CHECK(arenaOf(game).liveInvaders == 2);
}

TEST_CASE("A13: it waits while its place is taken, and for ever if resurrection is off") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    scene.addBystander();
    const bool on = GENERATE(true, false);
    scene.rules().resurrectionDelay = on ? 2 : 0;
    Game game = scene.start();
    shootOnce(game);
    holdUntil(game, 0, [&] { return arenaOf(game).explosions == 0; });
    hold(game, InputUp, 10);
    hold(game, 0, 300);
    CHECK(arenaOf(game).liveInvaders == 1);
    hold(game, InputRight, 26);
    CHECK(arenaOf(game).liveInvaders == (on ? 2 : 1));
}

TEST_CASE("A15: a mine is laid behind an invader after every so many moves, up to 32") {
    ArenaScene scene({70, 190});
    scene.addInvader({20, 150}, {.harmless = true});
    scene.rules().minePeriod = 5;
    Game game = scene.startHeading(Up);
    hold(game, 0, 4);
    CHECK(arenaOf(game).laidMines == 0);
    hold(game, 0);
    REQUIRE(arenaOf(game).laidMines == 1);
    CHECK(Point{arenaOf(game).mines[0].x, arenaOf(game).mines[0].y} == Point{20, 134});
    hold(game, 0, 2000);
    CHECK(arenaOf(game).laidMines == ArenaMaxMines);
    CHECK(screenMatchesState(game));
}

TEST_CASE("A10, A11, A15: a missile and the mine that it hits both end, for a point, in both modes") {
    ArenaScene scene;
    if (GENERATE(0, 1) == 1) {
        const Project other = newCpcProject(1);
        scene.project.cpc.mode = 1;
        scene.project.cpc.mine = other.cpc.mine;
        scene.project.cpc.rules.minePen = other.cpc.rules.minePen;
        scene.project.cpc.missile = Grid(2, 2, 1);
    }
    Game game = startWithMine(scene);
    const int mines = arenaOf(game).laidMines;
    shootOnce(game);
    CHECK(game.collisions().at(0).owner == MineObject);
    CHECK(arenaOf(game).laidMines == mines - 1);
    CHECK(arenaOf(game).roundPoints == 1);
    CHECK(screenMatchesState(game));
}

TEST_CASE("A11: a mine destroys the ship") {
    ArenaScene scene;
    Game game = startWithMine(scene);
    holdUntilPhase(game, InputUp, PhaseLost);
    CHECK(game.collisions().at(0).owner == MineObject);
}

TEST_CASE("A16: an invader takes its number of hits, and has its own explosion") {
    ArenaScene scene;
    scene.addInvader({40, 100}, {.hits = 3, .explosion = {ArenaScene::LargeBlast}});
    Game game = scene.start();
    shootOnce(game);
    shootOnce(game);
    CHECK(arenaOf(game).liveInvaders == 1);
    shootOnce(game);
    CHECK(arenaOf(game).invaders[0].picture == ArenaScene::LargeBlast);
}

TEST_CASE("A16: an indestructible invader survives, and does not keep the round from being won") {
    ArenaScene scene;
    scene.addInvader({40, 100}, {.indestructible = true});
    scene.addInvader({44, 100});
    Game game = scene.start();
    hold(game, InputFire, 40);
    CHECK(arenaOf(game).explosions == 0);
    hold(game, InputRight, 2);
    holdUntilPhase(game, InputFire, PhaseWon);
    CHECK(arenaOf(game).invaders[0].picture == ArenaScene::InvaderPicture);
}

TEST_CASE("A16: a breeder multiplies when it is hit, while blocks are free") {
    ArenaScene scene;
    scene.addInvader({40, 100}, {.hits = 5, .breeder = true});
    const int others = GENERATE(0, 62, 63);
    for (int index = 0; index < others; ++index)
        scene.addInvader({index % 16 * 4, index / 16 * 8});
    Game game = scene.start();
    shootOnce(game);
    CHECK(arenaOf(game).liveInvaders == std::min(others + 3, 64));
    CHECK(screenMatchesState(game));
}

TEST_CASE("A16: a cruiser waits at an obstacle and turns at the edge; a harmless invader spares the ship") {
    ArenaScene scene;
    scene.addInvader({40, 160}, {.cruiser = true, .harmless = true});
    Game game = scene.startHeading(Down);
    const Block& block = arenaOf(game).invaders[0];
    hold(game, 0, 30);
    CHECK(block.y == 176);
    CHECK(block.direction == Down);
    hold(game, InputRight, 2);
    holdUntil(game, 0, [&] { return block.direction != Down; });
    CHECK(block.y == 196);
    CHECK(game.progress().phase == PhasePlaying);
}

TEST_CASE("A16: an animated invader runs through its frames, round or to and fro, but never into a neighbour") {
    const auto [pingPong, crowded, expected] =
        GENERATE(std::tuple{false, false, "011220011220"}, std::tuple{true, false, "011221100112"},
                 std::tuple{false, true, "011111111111"});
    ArenaScene scene;
    scene.addInvader({10, 10}, {.animated = true}, scene.addSprite({{"2.."}, {"22."}, {"222"}}));
    scene.project.cpc.sprites.back().pingPong = pingPong;
    scene.addInvader({crowded ? 12 : 20, 10});
    Game game = scene.start();
    std::string frames;
    for (int tick = 0; tick < 12; ++tick, hold(game, 0)) {
        frames += std::to_string(arenaOf(game).invaders[0].frame);
        CHECK(screenMatchesState(game));
    }
    CHECK(frames == expected);
}
