#pragma once

#include "exporters/tables/tables.hpp"

#include <functional>

namespace lutin {

/// The table `compiled`: for each picture whose label is `wanted`, a routine that draws it at the address in HL.
/// Unlike the routines of a built game (exporters/z80), they need no table of lines and leave the stack pointer alone.
Result<Table> compiledSprites(const CpcContent& content, const SpriteLayout& layout,
                              const std::function<bool(const std::string&)>& wanted);

} // namespace lutin
