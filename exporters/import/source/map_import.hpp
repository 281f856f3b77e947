#pragma once

#include "exporters/import/source/source_tables.hpp"

namespace lutin {

/// The reverse of tables/map_tables.cpp. It follows the machine's own import, which makes the levels.
void importOwnTables(SourceTables& tables, Project& project);

} // namespace lutin
