#pragma once

// Bytes that do not say what they are, read as the user says.

#include "exporters/import/import_inputs.hpp"

namespace lutin {

/// The labels that have data, and a disc's files that are not pictures.
std::vector<std::string> rawTableNames(const ImportInputs& inputs);
/// Those with these names, in any letter case. With no names: each binary, and all the data of each source.
Result<std::vector<RawTable>> rawTables(const ImportInputs& inputs, const std::vector<std::string>& names);

/// The options' view, with whatever it leaves open filled in. The width is that at which rows are most alike.
RawView completeView(const RawTable& table, const Project& project, const ImportOptions& options);

/// As sprites, tiles or a screen.
Result<Artwork> rawArtwork(const RawTable& table, const Project& project, const ImportOptions& options);
/// As a map or a spawn list.
Result<> importRawLevel(Imported& imported, const RawTable& table, const ImportOptions& options);

} // namespace lutin
