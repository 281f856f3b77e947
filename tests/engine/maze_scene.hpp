#pragma once

#include "tests/engine/playing.hpp"

namespace lutin::test {

/// A maze drawn in letters: # wall, D door, K key, E exit, F flame, _ a second floor, @ the start, and 1 or 2 a
/// spawn point of that type. It is filled up with floor to the size given. Each spawn point gives one enemy, which
/// starts facing up. Tile n has the characters 0x60 + 4n to 0x63 + 4n.
struct MazeScene {
    enum Tiles { Floor, Wall, Door, SecondFloor, Key, Exit, FlameTile };

    explicit MazeScene(const std::vector<std::string>& rows, Point size = {14, 10});

    MazeLevel& level() { return project.msx.levels[0]; }
    MazeRules& rules() { return level().rules; }
    Game start() const { return test::start(project); }
    /// With the first enemy set to go at least this far.
    Game startWithRange(int range);

    Project project;
};

inline const MazeState& mazeOf(const Game& game) {
    return *game.mazeState();
}

inline int tileAt(const Game& game, Point cell) {
    return mazeOf(game).map[cell.y * mazeOf(game).width + cell.x];
}

/// In half tiles.
inline Point playerOf(const Game& game) {
    return {mazeOf(game).playerX, mazeOf(game).playerY};
}

std::string screenText(Game& game, Point first, int length);
/// The code of a character of the map window.
int windowAt(Game& game, Point character);

} // namespace lutin::test
