#pragma once

// The keys that maps have on both machines. Each function takes the object that holds its keys.

#include "exporters/project_file/field.hpp"
#include "model/project/map_content.hpp"

namespace lutin {

using ObjectTypes = std::vector<ObjectType>;

void transferMap(const Field& level, Grid& map, int& bitsPerTile);
void transferObjects(const Field& level, std::vector<MapObject>& objects, const ObjectTypes& types);
void transferObjectTypes(const Field& root, ObjectTypes& types);
void transferTerrains(const Field& root, std::vector<Terrain>& terrains);

/// This one takes the [x, y] pair itself.
void transferMapCell(const Field& field, Point& cell);

} // namespace lutin
