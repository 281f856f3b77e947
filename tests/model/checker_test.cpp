#include "model/project/checker.hpp"
#include "model/project/fixes.hpp"
#include "tests/support/testing.hpp"

using namespace lutin;

namespace {

/// One line for each problem, with E or W for its severity.
std::string problemLines(const Project& project) {
    std::string lines;
    for (const Problem& problem : check(project))
        lines += (problem.severity == Severity::Error ? "E " : "W ") + problem.message + '\n';
    return lines;
}

bool reports(const Project& project, std::string_view start) {
    UNSCOPED_INFO(problemLines(project));
    return ('\n' + problemLines(project)).find('\n' + std::string(start)) != std::string::npos;
}

/// Its one sprite is two bytes wide, and only the left one is drawn.
struct SoundArena {
    SoundArena() {
        content.sprites = {{"dot", {{Grid(2, 4, 1).cut({}, 4, 4)}}}};
        content.explosion = {1};
        level.ship = Spawn{1, 0xC000};
        level.invaders = {{1, 0xC010}};
        REQUIRE(problemLines(project).empty());
    }

    Project project = newCpcProject(0);
    CpcContent& content = project.cpc;
    ArenaLevel& level = content.levels[0];
};

/// Tile n has role n, and the map is a corridor along y = 1.
struct SoundMaze {
    SoundMaze() {
        content.tiles.assign(19, {"", {'#', '#', '#', '#'}});
        for (int role = RoleFloor; role <= RoleFlame; ++role)
            content.tiles[role].role = static_cast<TileRole>(role);
        content.spritePatterns.resize(8);
        level.map = Grid(14, 10, RoleWall);
        for (int x = 1; x < 13; ++x)
            level.map.set(x, 1, RoleFloor);
        level.spawnPoints = {{{2, 1}}};
        REQUIRE(problemLines(project).empty());
    }

    Project project = newMsxProject(MazeRuleSet::Standard);
    MsxContent& content = project.msx;
    MazeLevel& level = content.levels[0];
};

} // namespace

TEST_CASE("A project that holds only art has no problems") {
    Project art = newCpcProject(2);
    art.cpc.sprites = {{"big", {{Grid(640, 200, 1)}}}};
    CHECK(check(art).empty());
    CHECK(check(newMsxProject(MazeRuleSet::Sample011)).empty());
}

TEST_CASE_METHOD(SoundArena, "A spawn must name a sprite and lie on the screen") {
    const auto [spawn, line] = GENERATE(table<Spawn, std::string>({
        {{0, 0xC010}, "E invader 1 has sprite number 0"},
        {{2, 0xC010}, "E invader 1 has sprite number 2"},
        {{1, 0xBFFF}, "E invader 1 is at #BFFF, below"},
        {{1, 0xC7D0}, "E invader 1 is at #C7D0, in a gap"},
        {{1, 0xC04F}, "E invader 1 at #C04F would leave"},
        {{1, cpc::screenAddress({0, 197})}, "E invader 1 at #EF80 would leave"},
        {{1, 0xD800}, "E invader 1 overlaps the ship"},
    }));
    level.invaders = {spawn};
    CHECK(reports(project, line));
}

TEST_CASE_METHOD(SoundArena, "What overlaps depends on the precision and on who plays") {
    level.invaders = {{1, 0xC001}, {1, 0xC000}};
    level.playingLimit = 1;
    CHECK(check(project).empty());
    level.rules.precision = PrecisionTightBox;
    CHECK(check(project).empty());
    level.rules.precision = PrecisionBox;
    CHECK(check(project) == std::vector<Problem>{{Severity::Error, Part::Invaders, 0, 0, Point{1, 0},
                                                  "invader 1 overlaps the ship", Fix::MoveToFreePlace}});
    level.playingLimit = 3;
    CHECK(reports(project, "E 3 invaders are to play"));
}

TEST_CASE_METHOD(SoundArena, "The arena's limits are errors, and a flood of alike ones is cut short") {
    content.explosion.assign(21, 2);
    content.sprites.resize(7, {"screen", {{Grid(160, 200)}}});
    content.kinds[0].explosion = {8};
    level.invaders.resize(256, {1, 0xC010});
    for (const char* line : {"E an explosion lasts 123", "E sprite \"screen\" starts 80037", "E the explosion of kind",
                             "E the list has 256", "E 256 invaders play", "W the sprite table takes",
                             "E invader 21 overlaps invader 1 (and 234 more like it)"})
        CHECK(reports(project, line));
    content.mode = 2;
    CHECK(reports(project, "E the engine plays in modes 0 and 1"));
}

TEST_CASE_METHOD(SoundArena, "The arena's advice is warnings") {
    level.ship.reset();
    level.rules.invaderSpeed = 6;
    level.rules.missileSpeed = 2;
    level.rules.stepY = 13;
    content.rules.minePen = 1;
    project.title = "lower\n" + std::string(21, 'A');
    for (const char* line :
         {"W there is no ship", "W the invaders' speed", "W invaders are faster", "W missiles are no", "W the step up",
          "W the mine has pixels", "W sprite \"dot\" uses pen 1", "W line 1 of the title has a character",
          "W line 2 of the title has 21"})
        CHECK(reports(project, line));
    level.rules.minePeriod = 0;
    CHECK_FALSE(reports(project, "W the mine"));
}

TEST_CASE_METHOD(SoundMaze, "Each key opens one door on the way to the exit") {
    level.map.set(6, 1, RoleDoor);
    level.map.set(12, 1, RoleExit);
    CHECK(problemLines(project) == "W the exit at (12, 1) cannot be reached\n");
    level.map.set(4, 1, RoleKey);
    CHECK(check(project).empty());
    level.map.set(8, 1, RoleDoor);
    level.map.set(9, 1, RoleKey);
    CHECK(reports(project, "W the key at (9, 1) cannot be reached"));
    level.map.set(7, 1, RoleKey);
    CHECK(check(project).empty());
}

TEST_CASE_METHOD(SoundMaze, "Only a position outside the map is an error") {
    level.start = {13, 9};
    level.spawnPoints = {{{9, 13}}, {{5, 5}}};
    CHECK(problemLines(project) == "W the start at (13, 9) is not on floor\n"
                                   "E spawn point 1 at (9, 13) is outside the 14x10 map\n"
                                   "W spawn point 2 at (5, 5) is not on floor\n"
                                   "W the enemies of spawn point 2 at (5, 5) can never move\n");
}

TEST_CASE_METHOD(SoundMaze, "Tiles are only checked when they are in use") {
    content.tiles[7].characters[3] = 200;
    content.tiles[8].characters[0] = 'K';
    content.characters = {{'K'}};
    CHECK(check(project).empty());
    for (int tile : {7, 8, 11, 30})
        level.map.set(tile % 10, 5, lowByte(tile));
    level.bitsPerTile = 4;
    for (const char* line :
         {"W tile 7 uses character 200", "W tile 8 redraws character 75", "W tile 11 at (1, 5) is also",
          "W tile 30 at (0, 5) is not defined", "E tile 30 at (0, 5) does not fit 4 bits"})
        CHECK(reports(project, line));
}

TEST_CASE_METHOD(SoundMaze, "sample011 wants a closed border and 15 spawn points") {
    level.map.set(13, 1, RoleFloor);
    level.spawnPoints.resize(21, {{2, 1}});
    CHECK(problemLines(project) == "E the spawn points give 105 enemies, and the engine has room for 100\n");
    level.rules = withRuleSet(level.rules, MazeRuleSet::Sample011);
    CHECK(check(project).size() == 2);
    CHECK(reports(project, "W the border is open at (13, 1)"));
    CHECK(reports(project, "W there are 21 spawn points"));
}

TEST_CASE_METHOD(SoundMaze, "A map past the engine's limits blocks only the engine") {
    const auto size = GENERATE(Point{9, 20}, Point{256, 10}, Point{100, 82}, Point{1024, 1024});
    level.map = Grid(size.x, size.y);
    const auto problems = check(project);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].part == Part::Engine);
    CHECK(problems[0].severity == Severity::Error);
}

TEST_CASE_METHOD(SoundArena, "A wave needs something to destroy, an explosion, and a mine pen that the mode has") {
    content.explosion.clear();
    content.intervals = Intervals::Fixed;
    REQUIRE(problemLines(project) == "W the explosion has no pictures, so invaders just vanish\n");
    REQUIRE(applyFix(project, check(project)[0]));
    CHECK(content.explosion == std::vector{2, 3, 4});
    CHECK(content.sprites[1].width() == content.sprites[0].width());
    CHECK(problemLines(project).empty());

    content.kinds[0].indestructible = true;
    CHECK(reports(project, "W no invader that plays can be destroyed"));
    content.mode = 1;
    CHECK(reports(project, "W the mine pen is 15, and the last pen of mode 1 is 3"));
}

TEST_CASE_METHOD(SoundMaze, "Enemies need a run to move, and the flame that Fire lays needs its characters") {
    level.rules.maxRange = 0;
    CHECK(reports(project, "W the longest run is 0"));
    content.tiles[RoleFlame].characters[0] = 200;
    CHECK(reports(project, "W tile 5 uses character 200"));
    level.rules.flames = 0;
    CHECK_FALSE(reports(project, "W tile 5"));
}
