#pragma once

#include "model/base/bytes.hpp"

namespace lutin::zx0 {

/// How a stretch of the data is written. With offset 0 it is all literals. With any other, the bytes that equal those
/// `offset` before them are copies and the rest are literals, so the offset is named once and then used again.
struct Stretch {
    int start = 0;
    int offset = 0;
};

/// For each length of the data's beginning, the last stretch of the shortest way to write it.
std::vector<Stretch> shortestWays(ByteView data);

} // namespace lutin::zx0
