#pragma once

#include "exporters/assembler/dialects.hpp"
#include "exporters/export/chosen_tables.hpp"

namespace lutin {

std::string assemblerSource(const PlacedTables& tables, const Dialect& dialect, const ExportSettings& settings);

} // namespace lutin
