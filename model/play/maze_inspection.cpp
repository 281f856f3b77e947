#include "model/play/maze_inspection.hpp"

#include "model/play/running.hpp"

#include <utility>

namespace lutin {

Point drawnPlace(const MazeState& state, const Enemy& enemy) {
    // The rule only reads the state.
    MazeState* const running = std::exchange(runningMaze, const_cast<MazeState*>(&state));
    const int way = state.rules.halfTiles != 0 && isHalfway(&enemy) ? enemy.direction : 0;
    runningMaze = running;
    return {enemy.x * 2 + stepAcross[way], enemy.y * 2 + stepDown[way]};
}

} // namespace lutin
