#pragma once

// docs/export.md describes both formats. Their Z80 unpackers are in exporters/routines.

#include "model/base/bytes.hpp"

namespace lutin {

/// The most that a Z80 can unpack in one go.
constexpr int mostPackedBytes = 0xFFFF;

Bytes packRle(ByteView data);

/// Version 2 of Einar Saukas's format, which has no way to say "nothing": empty data gives an empty result.
Bytes packZx0(ByteView data);

} // namespace lutin
