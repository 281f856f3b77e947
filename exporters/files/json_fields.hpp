#pragma once

// The members of other programs' JSON, where a missing one has a default and an unknown one is ignored.

#include "exporters/project_file/json.hpp"
#include "model/base/bytes.hpp"

#include <optional>

namespace lutin {

/// An empty value if there is none.
const Json& member(const Json& object, std::string_view key);
Json& addMember(Json& object, std::string_view key);

/// Also of a text that spells one, as XML's attributes do. True is 1.
std::optional<double> numberIn(const Json& value);
/// Kept within a billion either way.
int wholeNumberIn(const Json& value, int fallback = 0);
Bytes base64In(const Json& value);

} // namespace lutin
