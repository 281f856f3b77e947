#pragma once

#include "exporters/import/fitting.hpp"

namespace lutin {

/// Defines characters for 8×8 tiles of the fitting's picture, and returns the code of each, or -1 for one that no map
/// uses and that has no room. Tiles keep their numbers where they can. Only characters from the same files are
/// replaced, unless the options name a first tile. `forMaze` keeps clear of the codes that the engine cannot load or
/// needs for its font.
Result<std::vector<int>> placeCharacters(Project& project, Fitting& fitting, const std::vector<SheetTile>& tiles,
                                         const ImportOptions& options, bool forMaze);

/// The 8×8 pixels from `corner` on, of which no row has more than two colours.
tms9918::Glyph glyphAt(const Grid& colours, Point corner);

} // namespace lutin
