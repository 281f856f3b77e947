#pragma once

// Changes to a level's map and to what stands on it. Objects are numbered as in level_edits.hpp.

#include "model/project/level_edits.hpp"
#include "model/project/maps.hpp"

namespace lutin {

/// The same picture in character codes, twice as many each way.
Grid charactersOf(const MsxContent& content, const Grid& tiles);

/// Nothing makes an arena level. Tiles become their characters; any other change that would lose a map is refused.
Result<> changeMapKind(Project& project, int level, std::optional<MapKind> kind);

/// `anchor` is 0, 1 or 2 each way: the near edge, the middle or the far edge stays put. What stands on the map moves
/// with it, and stops at the new edge.
void resizeMap(Project& project, int level, Point size, Point anchor);

/// The start of a map that is not a maze does not exist.
bool objectExists(const Project& project, int level, int object);
/// The number of the first object of the user's types.
int firstOwnObject(const Project& project, int level);
Point objectCell(const Project& project, int level, int object);
void setObjectCell(Project& project, int level, int object, Point cell);
/// All by one step, or by as much of it as keeps them on the map.
void moveMapObjects(Project& project, int level, const Objects& objects, Point step);
/// Gives the copies' numbers. The start is not copied.
Objects copyMapObjects(Project& project, int level, const Objects& objects);

Result<> addObjectType(Project& project, const std::string& name);
/// Its objects go with it.
void removeObjectType(Project& project, int type);
/// These keep each object's values with their fields.
Result<> addObjectField(Project& project, int type, const std::string& name);
Result<> removeObjectField(Project& project, int type, int field);
void moveObjectField(Project& project, int type, int from, int to);

} // namespace lutin
