#pragma once

// The formats that hold tables.

#include "exporters/export/chosen_tables.hpp"
#include "exporters/export/export.hpp"

namespace lutin {

/// For source with labels, where each table is packed by itself.
Result<PlacedTables> labelledTables(const Project& project, const ExportSettings& settings);
/// For a file without labels. Nothing could find a second stream in it, so its data is packed as one.
Result<PlacedTables> bareTables(const Project& project, const ExportSettings& settings);

Result<Bytes> renderSource(const Project& project, const ExportSettings& settings);
Result<Bytes> renderC(const Project& project, const ExportSettings& settings);
Result<Bytes> renderBasic(const Project& project, const ExportSettings& settings);
Result<Bytes> renderBinary(const Project& project, const ExportSettings& settings);

/// A binary whose extension names its packing.
template <Packing Method>
Result<Bytes> renderPacked(const Project& project, const ExportSettings& settings) {
    if (settings.packing != Packing::None && settings.packing != Method)
        return failureAt(settings.file, 0, "its extension asks for one packing, and its options for another");
    ExportSettings packed = settings;
    packed.packing = Method;
    return renderBinary(project, packed);
}

} // namespace lutin
