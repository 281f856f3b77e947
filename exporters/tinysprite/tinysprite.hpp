#pragma once

// The backup text of TinySprite: a slot is 16 lines of 16 colours in hexadecimal, with a dot for none.

#include "model/base/grid.hpp"
#include "model/base/result.hpp"

namespace lutin {

bool isTinySprite(ByteView file);

/// Each slot as 16×16 colours, where 0 is clear.
Result<std::vector<Grid>> readTinySprite(ByteView file, const std::string& fileName);

} // namespace lutin
