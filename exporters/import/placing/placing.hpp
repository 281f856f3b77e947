#pragma once

// Pictures that are in the machine's colours, into the project. What came from the same file before is replaced, and
// whatever refers to it goes on doing so.

#include "exporters/import/fitting.hpp"

namespace lutin {

Result<> placeSprites(Project& project, Fitting& fitting, int most);
Result<> placeScreens(Project& project, Fitting& fitting);
/// With their map, if they have one.
Result<> placeTiles(Project& project, Fitting& fitting, const ImportOptions& options);

/// What an asset remembers of where it came from: "sheet.png#3". `cell` counts from 0.
std::string cellSource(const std::string& file, int cell);

} // namespace lutin
