#pragma once

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

namespace lutin {

/// Unpacks a zlib or gzip stream that must hold exactly `size` bytes. It never allocates more.
Result<Bytes> inflated(ByteView packed, std::size_t size);

} // namespace lutin
