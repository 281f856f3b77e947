#pragma once

// The one checker behind the marks on the canvas, the Problems list, `lutin-cli check`, export and play.

#include "model/project/project.hpp"

namespace lutin {

enum class Severity { Warning, Error };

/// The part of a project that a problem is in, and that a table is made from. An error blocks its part's tables.
enum class Part {
    Sprites, ///< `index` is a sprite
    Missile,
    Mine,
    Explosions,
    Kinds, ///< `index` is a kind
    Ship,
    Invaders,   ///< `index` is an entry of TABLESP
    Characters, ///< `index` is a character code
    Tiles,      ///< `index` is a tile
    Player,
    Screen,
    Map,
    Start,
    SpawnPoints, ///< `index` is a spawn point
    Objects,     ///< `index` is one of a level's objects of the user's types
    Rules,
    Title,
    Engine, ///< a limit of our engine, which no table depends on
};

/// An obvious cure for a problem; see fixes.hpp.
enum class Fix {
    None,
    MoveToFreePlace,
    RemoveEntry,
    PlayAllInvaders,
    AddShip,
    MoveToFloor,
    MoveIntoMap,
    UseAllSpawnPoints,
    CloseBorder,
    WidenTiles,
    ClearTile,
    ClampFields,
    MakeOwnMap,
    AddExplosion,
    CalmSpeeds,
};

/// For problems and tables that belong to the whole project.
constexpr int noLevel = -1;

struct Problem {
    Severity severity = Severity::Warning;
    Part part = Part::Engine;
    int level = noLevel;
    std::optional<int> index;  ///< from 0
    std::optional<Point> cell; ///< a map cell, or a byte column and line of the CPC's screen
    std::string message;       ///< names the entry or the cell, but not the level
    Fix fix = Fix::None;

    bool operator==(const Problem&) const = default;
};

std::vector<Problem> check(const Project& project);
/// What stands in the way of playing a level: its problems, and those of the project as a whole.
std::vector<Problem> checkLevel(const Project& project, int level);
/// The two halves of `check`, for a caller that remembers the levels that did not change.
std::vector<Problem> checkShared(const Project& project);
std::vector<Problem> checkLevels(const Project& project, int first, int end);

/// "wave 2: invader 7 overlaps the ship"
std::string describe(const Project& project, const Problem& problem);

} // namespace lutin
