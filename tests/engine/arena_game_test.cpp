#include "model/play/random_player.hpp"
#include "tests/engine/arena_scene.hpp"
#include "tests/support/generated_games.hpp"

#include <set>

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A17, A18: a round is won once its explosions end, and its points count tenfold") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    Game game = scene.start();
    holdUntil(game, InputFire, [&] { return arenaOf(game).liveInvaders == 0; });
    CHECK(holdUntilPhase(game, 0, PhaseWon) == 15);
    CHECK(game.progress().score == 100);
    holdUntilPhase(game, 0, PhaseCompleted);
}

TEST_CASE("A18: a lost round keeps its points as they are, and is played again until no ship is left") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    scene.addInvader({50, 180});
    Game game = scene.start();
    for (int ships = 2; ships >= 0; --ships) {
        holdUntil(game, InputFire,
                  [&] { return game.progress().phase == PhasePlaying && arenaOf(game).liveInvaders == 1; });
        holdUntilPhase(game, InputRight, PhaseLost);
        CHECK(arenaOf(game).ships == ships);
    }
    CHECK(game.progress().score == 30);
    holdUntilPhase(game, 0, PhaseGameOver);
    holdUntilPhase(game, 0, PhaseTitle);
    hold(game, InputFire);
    CHECK(game.progress().phase == PhasePlaying);
    CHECK(game.progress().score == 0);
    CHECK(arenaOf(game).ships == 3);
}

TEST_CASE("A18: every 1000 points give a ship, the score is shown between rounds, and levels come in order") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    scene.project.cpc.rules.invaderPoints = 250;
    scene.project.cpc.levels.push_back(scene.level());
    scene.project.cpc.levels[1].invaders[0].address = 0xC000;
    Game game = scene.start();
    holdUntilPhase(game, InputFire, PhaseScore);
    CHECK(arenaOf(game).ships == 5);
    CHECK(std::ranges::count(game.videoMemory(), 0) < 0x4000 - 300);
    holdUntilPhase(game, 0, PhasePlaying);
    CHECK(game.progress().level == 1);
    CHECK(placeOf(arenaOf(game).invaders[0]) == Point{0, 0});
    CHECK(screenMatchesState(game));
}

TEST_CASE("A19: a challenge is drawn for each round, and refusing it costs points") {
    ArenaScene scene;
    for (int index = 0; index < 10; ++index)
        scene.addInvader({index * 4, 0});
    scene.project.cpc.rules.randomChallenge = 1;
    scene.project.cpc.levels.insert(scene.project.cpc.levels.begin(), scene.level());
    scene.level().invaders = {{scene.addSprite({std::vector(100, std::string(80, '2'))}), 0xC000}};
    Game game = scene.start();
    CHECK(game.progress().phase == PhaseOffer);
    holdUntilPhase(game, InputFire, PhaseScore);
    holdUntilPhase(game, 0, PhaseOffer);
    REQUIRE(game.progress().score == 100);

    std::set<int> counts;
    std::set<int> modes;
    std::set<int> speeds;
    for (int refusal = 1; refusal <= 40; ++refusal) {
        hold(game, InputDown);
        hold(game, 0);
        CHECK(static_cast<int>(game.progress().score) == std::max(100 - 10 * refusal, 0));
        counts.insert(arenaOf(game).startingInvaders);
        modes.insert(arenaOf(game).rules.fireMode);
        speeds.insert(arenaOf(game).rules.shipSpeed);
    }
    CHECK(counts == std::set{6, 7, 8, 9, 10});
    CHECK(modes == std::set{1, 2, 3});
    CHECK(speeds == std::set{1, 2, 3});
    hold(game, InputFire);
    CHECK(arenaOf(game).liveInvaders == arenaOf(game).startingInvaders);
}

TEST_CASE("The title starts a game on fire, with a seed from the clock unless that is switched off") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    const bool fromClock = GENERATE(true, false);
    scene.project.cpc.rules.seedFromClock = fromClock;
    const auto randomAfter = [&](int ticks) {
        Game game(std::make_shared<GameImage>(required(makeGameImage(scene.project))));
        hold(game, InputUp, ticks);
        CHECK(game.progress().phase == PhaseTitle);
        hold(game, InputFire);
        return arenaOf(game).random;
    };
    CHECK((randomAfter(5) != randomAfter(6)) == fromClock);
}

TEST_CASE("Shots and explosions sound, and fall silent") {
    ArenaScene scene;
    scene.addInvader({40, 100});
    scene.addBystander();
    Game game = scene.start();
    hold(game, InputFire);
    CHECK(game.soundRegisters()[8] > 0);
    holdUntil(game, 0, [&] { return arenaOf(game).explosions == 1; });
    CHECK(game.soundRegisters()[9] > 0);
    hold(game, 0, 30);
    CHECK(game.soundRegisters()[8] + game.soundRegisters()[9] + game.soundRegisters()[10] == 0);
}

TEST_CASE("In any arena no trail is left, nothing leaves the screen, and every count is true") {
    const unsigned seed = GENERATE(range(100U, 136U));
    Game game = start(generatedArena(seed));
    const ArenaState& state = arenaOf(game);
    RandomPlayer player(seed);
    for (int tick = 0; tick < 600; ++tick, game.tick(player.next())) {
        if (game.progress().phase != PhasePlaying)
            continue;
        int live = 0;
        int exploding = 0;
        bool onScreen = true;
        for (const Block& block : state.invaders) {
            exploding += block.direction > UpLeft ? 1 : 0;
            live +=
                block.direction >= Up && block.direction <= UpLeft && (block.traits & TraitIndestructible) == 0 ? 1 : 0;
            onScreen &= block.x + block.width <= ArenaColumns && block.y + block.height <= ArenaLines;
        }
        const auto flying = ArenaMaxMissiles - std::ranges::count(state.missiles, BlockDead, &Block::direction);
        const bool countsTrue =
            state.liveInvaders == live && state.explosions == exploding && state.flyingMissiles == flying;
        if (!onScreen || !countsTrue || !screenMatchesState(game, state.rules.precision == PrecisionShape))
            FAIL(fmt::format("seed {}, tick {}: on screen {}, counts true {}", seed, tick, onScreen, countsTrue));
    }
    SUCCEED();
}
