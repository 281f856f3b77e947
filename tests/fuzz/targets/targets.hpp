#pragma once

// A way to feed any bytes to each of Lutin's parsers. A target may refuse them; it fails only if a promise is broken.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

namespace lutin::fuzz {

struct Input {
    ByteView bytes;
    bool isUsed = true; ///< what the parser accepts is also imported, saved, exported and played
};

struct Target {
    std::string_view name;
    Result<> (*run)(const Input&);
};

std::span<const Target> targets();

} // namespace lutin::fuzz
