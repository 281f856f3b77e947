#pragma once

#include "exporters/game/make_image.hpp"
#include "model/play/game.hpp"
#include "tests/support/testing.hpp"

namespace lutin::test {

inline std::shared_ptr<const GameImage> imageOf(const Project& project, const PlayOptions& options = {}) {
    return std::make_shared<GameImage>(required(makePlayImage(project, options)));
}

inline Game start(const Project& project, const PlayOptions& options = {}) {
    return Game(imageOf(project, options));
}

inline void hold(Game& game, int input, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick)
        game.tick(lowByte(input));
}

/// Returns how many ticks it took. The test fails if it takes too long.
template <class Condition>
int holdUntil(Game& game, int input, Condition condition, int mostTicks = 3000) {
    int ticks = 0;
    for (; !condition(); ++ticks) {
        if (ticks == mostTicks)
            FAIL("the game never got there");
        game.tick(lowByte(input));
    }
    return ticks;
}

inline int holdUntilPhase(Game& game, int input, Phase phase) {
    return holdUntil(game, input, [&] { return game.progress().phase == phase; });
}

/// The game with the first seed whose tick 0 is as wanted.
template <class Condition>
Game startWhere(const Project& project, Condition condition) {
    for (int seed = 0; seed < 256; ++seed)
        if (Game game = start(project, {.seed = seed}); condition(game))
            return game;
    FAIL("no seed starts like that");
    return start(project);
}

} // namespace lutin::test
