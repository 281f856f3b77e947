#pragma once

#include "tests/engine/playing.hpp"

namespace lutin::test {

/// A mode 0 arena in which nothing happens by itself: invaders stand still, lay no mines and stay dead.
/// The ship and the invader are solid, 2 bytes by 4 lines; the missile is 1 by 2.
struct ArenaScene {
    enum Pictures { ShipPicture = 1, InvaderPicture, SmallBlast, MiddleBlast, LargeBlast };

    explicit ArenaScene(Point ship = {40, 180});

    /// `rows` has a letter for each byte: '.' is the background, and a digit is a pen. Returns its picture number.
    int addSprite(const std::vector<std::vector<std::string>>& frames);
    void addInvader(Point place, const InvaderKind& kind = {}, int picture = InvaderPicture);
    /// An invader in a corner, so that the round is not won.
    void addBystander() { addInvader({0, 0}); }

    ArenaLevel& level() { return project.cpc.levels[0]; }
    ArenaRules& rules() { return level().rules; }
    Game start() const { return test::start(project); }
    /// With the first invader moving one way.
    Game startHeading(Direction direction);

    Project project;
};

inline const ArenaState& arenaOf(const Game& game) {
    return *game.arenaState();
}

inline Point placeOf(const Block& block) {
    return {block.x, block.y};
}

std::uint8_t screenByte(Game& game, Point place);

/// Whether the screen holds the live objects and the mines, with explosions behind them, and nothing else.
/// With `whole` unset, bytes may be missing.
bool screenMatchesState(Game& game, bool whole = true);

} // namespace lutin::test
