#pragma once

// JSON values that remember their line, so that a wrong value can be pointed at.

#include "model/base/result.hpp"

#include <cstdint>
#include <vector>

namespace lutin {

struct Json {
    enum class Kind : std::uint8_t { Other, Flag, Integer, Text, List, Object };

    Kind kind = Kind::Other;
    bool known = false; ///< a reader has asked for this member
    bool tall = false;  ///< written with one child a line, however short
    int line = 0;
    std::int64_t integer = 0; ///< also a flag's value
    std::string key;          ///< within an object
    std::string text;         ///< also a fraction, as it was written
    std::vector<Json> children;
};

/// A list under `packedKey` is a map's layer. It keeps its 32-bit numbers in its `text`, low byte first, so that
/// millions take little room.
Result<Json> parseJson(std::string_view text, const std::string& fileName, std::string_view packedKey = {});

/// What is short and flat stays on one line.
std::string jsonText(const Json& root);

} // namespace lutin
