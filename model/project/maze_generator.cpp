#include "model/project/maze_generator.hpp"

#include "model/paint/inks.hpp"
#include "model/project/fixes.hpp"
#include "model/project/maps.hpp"

#include <algorithm>
#include <random>

namespace lutin {
namespace {

/// Rooms on a lattice, which a wandering walk joins up.
class MazeCarver {
public:
    MazeCarver(Point size, const MazePlan& plan)
        : plan_(plan), random_(plan.seed), map_(size.x, size.y, plan.wall),
          visited_((size.x - 1) / (plan.corridor + 1), (size.y - 1) / (plan.corridor + 1)) {}

    Grid carve() {
        std::vector<Point> trail{{}};
        join({}, {});
        while (!trail.empty()) {
            const auto [x, y] = trail.back();
            std::array<Point, 4> ways{};
            unsigned count = 0;
            for (const Point next : {Point{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}})
                if (visited_.contains(next) && visited_.at(next) == 0)
                    ways[count++] = next;
            if (count == 0)
                trail.pop_back();
            else
                join({x, y}, trail.emplace_back(ways[random_() % count]));
        }
        addLoops();
        return map_;
    }

private:
    void addLoops() {
        for (int y = 0; y < visited_.height(); ++y)
            for (int x = 0; x < visited_.width(); ++x)
                for (const Point next : {Point{x + 1, y}, {x, y + 1}})
                    if (visited_.contains(next) && static_cast<int>(random_() % 100) < plan_.loops)
                        join({x, y}, next);
    }

    /// The last rooms each way take up the cells that are left over.
    void join(Point a, Point b) {
        const int pitch = plan_.corridor + 1;
        const auto [first, last] = std::minmax(a, b);
        const int right = last.x == visited_.width() - 1 ? map_.width() - 2 : last.x * pitch + plan_.corridor;
        const int bottom = last.y == visited_.height() - 1 ? map_.height() - 2 : last.y * pitch + plan_.corridor;
        paintCells(map_, rectangleShape({first.x * pitch + 1, first.y * pitch + 1}, {right, bottom}, true),
                   plan_.floor);
        visited_.set(b, 1);
    }

    MazePlan plan_;
    std::mt19937 random_;
    Grid map_;
    Grid visited_;
};

} // namespace

Result<Grid> generateMaze(Point size, const MazePlan& plan) {
    if (std::min(size.x, size.y) < plan.corridor + 2)
        return failure("a maze with corridors {} wide needs a map of at least {} cells a side", plan.corridor,
                       plan.corridor + 2);
    if (plan.wall == plan.floor)
        return failure("choose the tile for the walls first");
    return MazeCarver(size, plan).carve();
}

Result<> generateLevel(Project& project, int level, const MazePlan& plan) {
    Grid& map = levelMap(project, level);
    return generateMaze({map.width(), map.height()}, plan).map([&](Grid maze) {
        map = std::move(maze);
        if (mapKind(project, level) != MapKind::Maze)
            return;
        const auto& tiles = project.msx.tiles;
        MazeLevel& edited = project.msx.levels[level];
        edited.start = {1, 1};
        const auto exit = std::ranges::find(tiles, RoleExit, &Tile::role);
        if (exit != tiles.end() && edited.rules.goal != 0)
            map.set(map.width() - 2, map.height() - 2, static_cast<std::uint8_t>(exit - tiles.begin()));
        for (SpawnPoint& point : edited.spawnPoints)
            point.cell = nearestFloor(project.msx, map, point.cell).value_or(point.cell);
    });
}

} // namespace lutin
