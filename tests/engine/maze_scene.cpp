#include "tests/engine/maze_scene.hpp"

namespace lutin::test {

MazeScene::MazeScene(const std::vector<std::string>& rows, Point size) : project(newMsxProject(MazeRuleSet::Standard)) {
    constexpr std::string_view letters = ".#D_KEF";
    constexpr std::array roles{RoleFloor, RoleWall, RoleDoor, RoleFloor, RoleKey, RoleExit, RoleFlame};
    for (int tile = 0; tile < 19; ++tile) {
        const int code = 0x60 + 4 * tile;
        project.msx.tiles.push_back({{},
                                     {lowByte(code), lowByte(code + 1), lowByte(code + 2), lowByte(code + 3)},
                                     tile < sizeOf(roles) ? roles[tile] : RoleFloor});
    }
    level().map = Grid(size.x, size.y);
    level().map.set(size.x - 1, size.y - 1, SecondFloor);
    level().start = {size.x - 1, size.y - 1};
    for (int y = 0; y < sizeOf(rows); ++y) {
        for (int x = 0; x < sizeOf(rows[y]); ++x) {
            const char letter = rows[y][x];
            if (letter == '@')
                level().start = {x, y};
            else if (letter == '1' || letter == '2')
                level().spawnPoints.push_back({{x, y}, letter - '0'});
            else
                level().map.set(x, y, static_cast<std::uint8_t>(letters.find(letter)));
        }
    }
    rules().enemiesPerSpawn = 1;
    rules().randomFirstDirection = 0;
}

Game MazeScene::startWithRange(int range) {
    rules().maxRange = lowByte(range);
    return startWhere(project, [&](const Game& game) { return mazeOf(game).enemies[0].range == range; });
}

std::string screenText(Game& game, Point first, int length) {
    const ByteView names = game.videoMemory().subspan(VideoNames + first.y * ScreenColumns + first.x, length);
    return {names.begin(), names.end()};
}

int windowAt(Game& game, Point character) {
    return lowByte(screenText(game, {MazeWindowLeft + character.x, MazeWindowTop + character.y}, 1)[0]);
}

} // namespace lutin::test
