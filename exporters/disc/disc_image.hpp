#pragma once

// The DSK container, standard or extended. libdsk writes ours, but reads past its buffers when sizes in one are wrong.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <map>

namespace lutin {

/// The first side's sectors, by their track and their ID. One that was read with an error is empty.
using DiscSectors = std::map<std::pair<int, int>, ByteView>;

Result<DiscSectors> readDiscSectors(ByteView image);

} // namespace lutin
