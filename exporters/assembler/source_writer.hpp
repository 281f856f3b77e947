#pragma once

#include "exporters/assembler/dialects.hpp"
#include "exporters/tables/tables.hpp"

namespace lutin {

std::string assemblerSource(const Tables& tables, const Dialect& dialect);

} // namespace lutin
