#pragma once

// The formats that hold tables.

#include "exporters/export/export.hpp"

namespace lutin {

Result<Bytes> renderSource(const Project& project, const ExportSettings& settings);
Result<Bytes> renderBinary(const Project& project, const ExportSettings& settings);

} // namespace lutin
