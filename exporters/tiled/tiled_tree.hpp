#pragma once

#include "exporters/files/json_fields.hpp"

namespace lutin::tiled {

/// Any of Tiled's files in the shape of its JSON format, so that one reader serves both. A layer's "data" is a packed
/// list unless it is in Base64.
Result<Json> readTree(const std::string& path);

} // namespace lutin::tiled
