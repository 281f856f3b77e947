#pragma once

// The project's pictures and maps in other editors' formats. Each asset gives a file; the second has "_2" before its
// extension, and so on. ExportSettings::tables may name the assets to write.

#include "exporters/export/export.hpp"

namespace lutin {

/// Each with a palette beside it. Run-length packing gives Art Studio's own.
Result<ExportedFiles> renderArtStudioScreens(const Project& project, const ExportSettings& settings);
Result<ExportedFiles> renderArtStudioWindows(const Project& project, const ExportSettings& settings);
/// A project with no screens gives its characters, with the first screenful of its first map of characters.
Result<ExportedFiles> renderSc2Screens(const Project& project, const ExportSettings& settings);
/// With the tiles as a PNG picture beside them.
Result<ExportedFiles> renderTiledMaps(const Project& project, const ExportSettings& settings);

} // namespace lutin
