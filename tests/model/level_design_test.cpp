#include "model/paint/inks.hpp"
#include "model/project/arena_edits.hpp"
#include "model/project/fixes.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/maze_generator.hpp"
#include "model/project/reach.hpp"
#include "model/project/sprite_edits.hpp"
#include "model/project/starter.hpp"
#include "model/project/terrain.hpp"
#include "model/project/tile_edits.hpp"
#include "tests/support/testing.hpp"

#include <numeric>
#include <random>
#include <set>

using namespace lutin;
using namespace lutin::test;

namespace {

/// In the starter project, the first six tiles have the role of their number.
Project mazeDrawnAs(const std::vector<std::string_view>& rows) {
    Project project = starterMsxProject();
    Grid& map = project.msx.levels[0].map;
    map = Grid(14, 10, RoleWall);
    for (int y = 0; y < sizeOf(rows); ++y)
        for (int x = 0; x < sizeOf(rows[y]); ++x)
            map.set(x + 1, y + 1, static_cast<std::uint8_t>(std::string_view(".#DKX").find(rows[y][x])));
    return project;
}

/// Walks every way there is, a cell at a time, with the keys taken and the doors opened as part of the state.
Grid walkedCells(const MazeLevel& level) {
    Grid seen(level.map.width(), level.map.height());
    using Walk = std::pair<Point, std::set<Point>>;
    std::set<Walk> known;
    for (std::vector<Walk> pending{{level.start, {}}}; !pending.empty();) {
        auto [cell, used] = pending.back();
        pending.pop_back();
        const int role = level.map.contains(cell) ? level.map.at(cell) : int{RoleWall};
        if (role == RoleKey || role == RoleDoor)
            used.insert(cell);
        const auto doors = std::ranges::count_if(used, [&](Point at) { return level.map.at(at) == RoleDoor; });
        if (role == RoleWall || 2 * doors > sizeOf(used) || !known.insert({cell, used}).second)
            continue;
        seen.set(cell, 1);
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            if (role != RoleExit)
                pending.push_back({{cell.x + step.x, cell.y + step.y}, used});
    }
    return seen;
}

Project waveOfBlocks() {
    Project project = newCpcProject(0);
    project.cpc.explosion = {1};
    project.cpc.sprites = {{"wide", {{Grid(8, 12, 1)}}}, {"small", {{Grid(4, 6, 2)}}}};
    project.cpc.levels[0].ship = Spawn{1, cpc::screenAddress({38, 188})};
    project.cpc.levels[0].invaders = {{1, cpc::screenAddress({2, 5})}};
    return project;
}

Point placeOfInvader(const Project& project, int entry) {
    return spawnFootprint(project.cpc, project.cpc.levels[0].invaders[entry]).corner;
}

/// Applies fixes for as long as one is offered, and gives the kinds that were.
std::set<Fix> fixEverything(Project& project) {
    std::set<Fix> used;
    for (int round = 0; round < 50; ++round) {
        const auto problems = check(project);
        const auto next =
            std::ranges::find_if(problems, [](const Problem& problem) { return problem.fix != Fix::None; });
        if (next == problems.end())
            break;
        required(applyFix(project, *next));
        CHECK_FALSE(applyFix(project, *next));
        used.insert(next->fix);
    }
    return used;
}

} // namespace

TEST_CASE("An exit is reported when one key would have to serve two doors") {
    const auto problems = check(mazeDrawnAs({".K.D.D.X", "D#######", "K#######"}));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message == "the exit at (8, 1) cannot be reached");
    CHECK(check(mazeDrawnAs({".K.D.D.X", "D#######", "KK######"})).empty());
}

TEST_CASE("The reach is what trying every walk finds") {
    checkProperty([content = starterMsxProject().msx](unsigned seed) {
        std::mt19937 random(seed);
        MazeLevel level{.map = Grid(6, 3), .start = {2, 1}};
        for (int cell = 0; cell < 18; ++cell)
            level.map.set(cell % 6, cell / 6, lowByte("00011222334"[random() % 11] - '0'));
        level.map.set(level.start, RoleFloor);
        RC_ASSERT(reachableCells(content, level).cells() == walkedCells(level).cells());
    });
}

TEST_CASE("A generated maze is walled, all joined up, and the same for the same seed") {
    checkProperty([](unsigned seed) {
        const MazePlan plan{seed, *rc::gen::inRange(1, 4), *rc::gen::inRange(0, 40)};
        Project project = starterMsxProject();
        MazeLevel& level = project.msx.levels[0];
        level.map = Grid(*rc::gen::inRange(10, 40), *rc::gen::inRange(10, 25));
        const Point size{level.map.width(), level.map.height()};
        required(generateLevel(project, 0, plan));
        RC_ASSERT(check(project).empty());
        RC_ASSERT(level.map.at(size.x - 2, size.y - 2) == RoleExit);
        level.map.set(size.x - 2, size.y - 2, RoleFloor);
        RC_ASSERT(level.map == required(generateMaze(size, plan)));
        const Grid reached = reachableCells(project.msx, level);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                RC_ASSERT(reached.at(x, y) != level.map.at(x, y));
                RC_ASSERT(reached.at(x, y) == 0 || (x % (size.x - 1) != 0 && y % (size.y - 1) != 0));
            }
        }
    });
}

TEST_CASE("A terrain picks edges and corners, and mends them when it is erased") {
    Terrain terrain;
    std::iota(terrain.tiles.begin(), terrain.tiles.end(), 100);
    Grid map(7, 5);
    paintTerrain(map, rectangleShape({1, 1}, {4, 3}, true), terrain);
    CHECK(map.cut({1, 1}, 4, 3).cells() == Bytes{106, 114, 114, 112, 107, 115, 115, 113, 103, 111, 111, 109});
    paintTerrain(map, lineShape({4, 1}, {4, 1}), terrain, 0);
    CHECK(map.cut({3, 1}, 2, 2).cells() == Bytes{112, 0, 117, 112});

    checkProperty([&](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& cells) {
        Grid oneByOne(9, 4);
        Shape all;
        for (const auto& [x, y] : cells)
            paintTerrain(oneByOne, {all.emplace_back(Run{y % 4, x % 9, x % 9 + x % 3})}, terrain);
        Grid atOnce(9, 4);
        paintTerrain(atOnce, all, terrain);
        RC_ASSERT(oneByOne == atOnce);
    });
}

TEST_CASE("Scattering uses every tile of the stamp, on about the share of cells that is asked") {
    Grid map(100, 40);
    scatterTiles(map, rectangleShape({}, {99, 39}, true), Bytes{5, 6}, 30, 1);
    for (int tile : {5, 6})
        CHECK(std::abs(std::ranges::count(map.cells(), tile) - 600) < 90);
}

TEST_CASE("Resizing keeps the anchored part, and what stands on the map moves with it") {
    Project project = mazeDrawnAs({"..K"});
    MazeLevel& level = project.msx.levels[0];
    required(addObjectType(project, "coin"));
    level.spawnPoints = {{{2, 1}}};
    level.objects = {newObject(project, 0, {13, 9})};
    resizeMap(project, 0, {20, 12}, {2, 1});
    CHECK(level.map.at(9, 2) == RoleKey);
    CHECK((level.start == Point{7, 2} && level.spawnPoints[0].cell == Point{8, 2} &&
           level.objects[0].cell == Point{19, 10}));
    resizeMap(project, 0, {10, 11}, {0, 0});
    CHECK(level.map.at(9, 2) == RoleKey);
    CHECK((level.objects[0].cell == Point{9, 10}));
}

TEST_CASE("A map for the user's own engine has none of our limits, and follows its tiles") {
    Project cpc = waveOfBlocks();
    cpc.cpc.levels[0] = {};
    cpc.cpc.mode = 2;
    CHECK(required(addMapLevel(cpc, "field", MapKind::Pictures, Grid(600, 3, 2))) == 0);
    cpc.cpc.terrains = {{}};
    cpc.cpc.terrains[0].tiles[15] = 2;
    CHECK(check(cpc).empty());
    moveSprite(cpc.cpc, 1, 0);
    CHECK((levelMap(cpc, 0) == Grid(600, 3, 1) && cpc.cpc.terrains[0].tiles[15] == 1));
    removeSprite(cpc.cpc, 0);
    CHECK((levelMap(cpc, 0).allZero() && !hasTiles(cpc.cpc.terrains[0])));

    Project msx = mazeDrawnAs({"K"});
    required(changeMapKind(msx, 0, MapKind::Characters));
    const Grid codes = levelMap(msx, 0);
    CHECK((codes.width() == 28 && codes.at(2, 3) == msx.msx.tiles[RoleKey].characters[1]));
    moveTile(msx.msx, 0, 5);
    CHECK(levelMap(msx, 0) == codes);
    CHECK_FALSE(changeMapKind(msx, 0, MapKind::Maze));
}

TEST_CASE("Formations lie on the screen without overlapping") {
    const auto formation = GENERATE(Arrangement::Row, Arrangement::Block, Arrangement::Vee, Arrangement::Circle);
    for (int count = 2; count <= 16; ++count) {
        Project project = waveOfBlocks();
        Objects objects{1};
        required(arrangeSpawns(project.cpc, 0, objects, formation, count));
        CHECK(sizeOf(objects) == count);
        CHECK(check(project).empty());
    }
    Project project = waveOfBlocks();
    Objects objects{1};
    CHECK_FALSE(arrangeSpawns(project.cpc, 0, objects, Arrangement::Row, 21));
}

TEST_CASE("Invaders are aligned, distributed and moved as a group") {
    Project project = waveOfBlocks();
    project.cpc.levels[0].invaders.push_back({1, cpc::screenAddress({30, 50})});
    project.cpc.levels[0].invaders.push_back({2, cpc::screenAddress({8, 20})});
    Objects objects{1, 2, 3};
    required(arrangeSpawns(project.cpc, 0, objects, Arrangement::Bottom, 0));
    required(arrangeSpawns(project.cpc, 0, objects, Arrangement::SpreadAcross, 0));
    CHECK((placeOfInvader(project, 0) == Point{2, 50} && placeOfInvader(project, 2) == Point{17, 56}));
    moveSpawns(project.cpc, 0, objects, {-9, 1});
    CHECK((placeOfInvader(project, 0) == Point{0, 51} && placeOfInvader(project, 1) == Point{28, 51}));
}

TEST_CASE("Each fix cures its problem") {
    using enum Fix;
    Project arena = waveOfBlocks();
    ArenaLevel& wave = arena.cpc.levels[0];
    wave.ship.reset();
    wave.invaders.insert(wave.invaders.end(), {wave.invaders[0], {9, 0xC020}, {1, 0x4000}, {1, 0xC04F}});
    wave.playingLimit = 20;
    wave.rules.shipSpeed = 9;
    CHECK(fixEverything(arena) == std::set{MoveToFreePlace, RemoveEntry, PlayAllInvaders, AddShip, CalmSpeeds});
    CHECK(check(arena).empty());

    Project maze = mazeDrawnAs({"....", "...."});
    MazeLevel& level = maze.msx.levels[0];
    required(addObjectType(maze, "coin"));
    required(addObjectField(maze, 0, "worth"));
    level.rules = withRuleSet(level.rules, MazeRuleSet::Sample011);
    level.spawnPoints.assign(16, {{2, 2}});
    level.start = {3, 12};
    level.objects = {{0, {20, 1}, {0, 0, 300}}};
    level.bitsPerTile = 2;
    level.map.set(0, 5, 0);
    level.map.set(5, 5, 77);
    CHECK(fixEverything(maze) ==
          std::set{MoveToFloor, MoveIntoMap, UseAllSpawnPoints, CloseBorder, WidenTiles, ClearTile, ClampFields});
    CHECK(check(maze).empty());
    resizeMap(maze, 0, {300, 12}, {});
    CHECK(fixEverything(maze) == std::set{MakeOwnMap});
    CHECK(check(maze).empty());
}
