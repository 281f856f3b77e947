#pragma once

// Each unpacks from HL to DE, and leaves both just past their data. Neither uses the alternate registers, which the
// CPC's firmware needs, nor changes its own code.

#include "exporters/tables/tables.hpp"

namespace lutin {

Table rleUnpacker();
Table zx0Unpacker();

} // namespace lutin
