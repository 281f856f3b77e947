#pragma once

#include "exporters/import/artwork.hpp"

namespace lutin {

/// The level that a map of this name and kind replaces, if any.
std::optional<int> levelNamed(const Project& project, const std::string& name, MapKind kind);
/// Into that level, or else a new one.
Result<int> putMap(Project& project, const std::string& name, MapKind kind, Grid map);

/// Whether an object marks where the player starts.
bool isStart(const tiled::Object& object);
/// Replaces the level's objects. In a maze, starts and spawns are the engine's own; any other object is given a type
/// of its class or name, with a field for each of its numbers.
Result<> putObjects(Project& project, int level, const TilePlan& plan);

} // namespace lutin
