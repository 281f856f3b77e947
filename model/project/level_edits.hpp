#pragma once

// Changes to the list of levels, and to the objects that stand in one.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// A map of tile 0, with the project's first wall tile round it if there is one.
Grid walledMap(const MsxContent& content, int width, int height);

/// An empty level after `model`, with its rules and its ship or its map's size.
Result<> insertLevelAfter(Project& project, int model, const std::string& name);
Result<> duplicateLevel(Project& project, int level, const std::string& name);
/// Fails on the only level.
Result<> removeLevel(Project& project, int level);
void moveLevel(Project& project, int from, int to);
void renameLevel(Project& project, int level, const std::string& name);

/// Object 0 is the ship or the start, and object n is the nth invader or spawn point. Objects of the user's types
/// follow.
constexpr int playerObject = 0;
using Objects = std::vector<int>;
int objectCount(const Project& project, int level);
/// The start is passed over, and is a failure when it is the only one.
Result<> removeObjects(Project& project, int level, Objects objects);

/// Nothing for a ship that has not been placed.
const Spawn* findSpawn(const ArenaLevel& level, int object);
void setSpawn(ArenaLevel& level, int object, const Spawn& spawn);
/// The entries that played before still do, and no others.
void removeSpawn(ArenaLevel& level, int object);

/// Its invaders become the first kind. Fails on the only kind.
Result<> removeKind(CpcContent& content, int kind);

} // namespace lutin
