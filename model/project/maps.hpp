#pragma once

// A level's map and objects, whichever machine it is for.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// Nothing for an arena level.
std::optional<MapKind> mapKind(const Project& project, int level);
/// Whether the level is a map for the user's own engine.
bool isOwnMap(const Project& project, int level);
/// Our engines pass over such maps. This is the level that they play after `steps` others, from `first` on.
int playedLevel(const Project& project, int first, int steps);
/// The reverse: how many they play before `level`.
int levelsPlayedBefore(const Project& project, int first, int level);

/// Empty for an arena level.
const Grid& levelMap(const Project& project, int level);
Grid& levelMap(Project& project, int level);
const std::vector<MapObject>& levelObjects(const Project& project, int level);
std::vector<MapObject>& levelObjects(Project& project, int level);
/// 2, 4 or 8, or 0 for the fewest that hold the map's tiles.
int levelBits(const Project& project, int level);
void setLevelBits(Project& project, int level, int bits);
const std::vector<Terrain>& terrainsOf(const Project& project);
std::vector<Terrain>& terrainsOf(Project& project);

/// 2, 4 or 8.
int fewestBits(const Grid& map);
int packedRowSize(int width, int bits);
/// The leftmost tile is in the high bits, and each row is padded to whole bytes.
Bytes packMap(const Grid& map, int bits);
Grid unpackMap(ByteView bytes, Point size, int bits);

/// Adds a level at the end, or takes the place of a new project's blank one, and gives its index. `kind` must be one
/// of the project's machine.
Result<int> addMapLevel(Project& project, const std::string& name, MapKind kind, Grid map);

/// With every field at its initial value.
MapObject newObject(const Project& project, int type, Point cell);
/// The lowest and highest values that the user allows and the field can hold.
std::pair<int, int> fieldRange(const ObjectField& field);
/// What is exported for one of an object's fields.
int fieldValue(const ObjectType& type, const MapObject& object, int field);

/// Gives each tile of a map or a terrain its new number.
using TileNumbers = std::array<int, 256>;
void renumberCells(Grid& map, const TileNumbers& newNumbers);
/// A slot whose tile is `gone` becomes unset.
void renumberTerrain(Terrain& terrain, const TileNumbers& newNumbers, const std::vector<int>& gone);

} // namespace lutin
