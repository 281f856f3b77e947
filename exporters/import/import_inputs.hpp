#pragma once

// Files that have been read once, so that they can be tried with many options.

#include "exporters/assembler/source_reader.hpp"
#include "exporters/import/artwork.hpp"

namespace lutin {

/// Bytes that do not say what they are: a binary file, a file on a disc, or the data after a label.
struct RawTable {
    std::string path;
    std::string name;
    Bytes bytes;
};

struct ImportInputs {
    std::vector<SourceData> sources;
    std::vector<Artwork> art;
    std::vector<RawTable> binaries;
    std::vector<RawTable> discFiles; ///< all but the pictures
    std::vector<std::string> notes;
};

/// `fallback` is for Art Studio files that come without a palette.
Result<ImportInputs> readImportInputs(const std::vector<std::string>& paths, const ocp::Colours& fallback);

/// The machine that the files call for, if any.
std::optional<Machine> machineOf(const ImportInputs& inputs);
/// Whether a source has a table whose label Lutin knows.
bool hasKnownTables(const ImportInputs& inputs);

/// On failure, `imported.pictures` still shows how far it came, and `imported.project` is only good for its colours.
Result<> applyImport(Imported& imported, const ImportInputs& inputs, const ImportOptions& options);

} // namespace lutin
