#pragma once

// The files that carry a program to a CPC. A name may be any path, and is cut down to what a disc can hold.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <string_view>

namespace lutin {

/// A binary file as AMSDOS stores it.
Bytes withAmsdosHeader(std::string_view name, ByteView data, int loadAddress, int entryAddress);

/// A DSK image in DATA format that holds one file.
Result<Bytes> cpcDisc(std::string_view name, ByteView file);

/// A version 2 snapshot of a 464 that is about to run `program` from its first byte.
Bytes cpcSnapshot(ByteView program, int origin);

} // namespace lutin
