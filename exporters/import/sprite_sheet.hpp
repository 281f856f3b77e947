#pragma once

#include "exporters/import/import.hpp"

namespace lutin {

/// Cuts PNG files into CPC sprites, row after row. A cell that was imported before replaces its sprite's first frame.
Result<> importSpriteSheets(Imported& imported, const std::vector<std::string>& paths, const ImportOptions& options);

} // namespace lutin
