#pragma once

// The tables that only the user's own engine reads: its maps, and objects of the user's types.

#include "exporters/tables/tables.hpp"

namespace lutin {

/// TILEMAP_INFO holds the width and height as words, the bits a tile, and a tile's side in MSX characters.
constexpr int tileMapInfoSize = 6;

/// OBJECT_TYPES, if there are any.
Tables objectTypeTables(const Project& project);
/// A level's share, with bare labels.
Tables ownLevelTables(const Project& project, int level);

} // namespace lutin
