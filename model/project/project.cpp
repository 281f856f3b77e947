#include "model/project/project.hpp"

#include <algorithm>

namespace lutin {
namespace {

/// In every mode the last pen is kept for mines.
cpc::Inks startingInks(int mode) {
    if (mode == 0)
        return {0, 26, 13, 6, 3, 15, 24, 18, 9, 20, 11, 2, 1, 16, 4, 8};
    return {0, 26, 11, 6, 3, 15, 24, 18, 9, 20, 13, 2, 1, 16, 4, 8};
}

/// A diamond two bytes wide, so that it is the same size on the screen in every mode.
Grid startingMine(int mode, std::uint8_t pen) {
    Grid mine(2 * cpc::pixelsPerByte(mode), 6);
    for (int y = 0; y < mine.height(); ++y) {
        const int inset = std::max(2 - std::min(y, mine.height() - 1 - y), 0) * mine.width() / 6;
        for (int x = inset; x < mine.width() - inset; ++x)
            mine.set(x, y, pen);
    }
    return mine;
}

} // namespace

Project newCpcProject(int mode) {
    Project project{.machine = Machine::Cpc, .title = "MY GAME"};
    CpcContent& content = project.cpc;
    content.mode = mode;
    content.inks = startingInks(mode);
    content.rules.minePen = lowByte(cpc::penCount(mode) - 1);
    content.missile = Grid(cpc::pixelsPerByte(mode) / 2, 6, 1);
    content.mine = startingMine(mode, content.rules.minePen);
    content.kinds = {{.name = "plain"}};
    content.levels = {{.name = "wave 1"}};
    return project;
}

Project newMsxProject(MazeRuleSet rules) {
    Project project{.machine = Machine::Msx, .title = "MY GAME"};
    project.msx.levels = {{.name = "level 1", .rules = withRuleSet(standardRules<MazeRules>(), rules)}};
    return project;
}

int levelCount(const Project& project) {
    return project.machine == Machine::Cpc ? sizeOf(project.cpc.levels) : sizeOf(project.msx.levels);
}

const std::string& levelName(const Project& project, int level) {
    return project.machine == Machine::Cpc ? project.cpc.levels[level].name : project.msx.levels[level].name;
}

bool holdsOnlyArt(const Project& project) {
    const auto onlyArt = [](const auto& levels, auto isOwn, auto isBlank) {
        return (levels.size() == 1 || std::ranges::any_of(levels, isOwn)) &&
               std::ranges::all_of(levels, [&](const auto& level) { return isOwn(level) || isBlank(level); });
    };
    if (project.machine == Machine::Cpc)
        return onlyArt(
            project.cpc.levels, [](const ArenaLevel& level) { return level.isMap(); },
            [](const ArenaLevel& level) { return !level.ship && level.invaders.empty(); });
    return onlyArt(
        project.msx.levels, [](const MazeLevel& level) { return level.kind != MapKind::Maze; },
        [](const MazeLevel& level) {
            return level.spawnPoints.empty() && level.objects.empty() && level.map.allZero();
        });
}

} // namespace lutin
