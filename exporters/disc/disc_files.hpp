#pragma once

// Files as the CPC's disc system stores them.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

namespace lutin {

struct DiscFile {
    std::string name;    ///< "TITLE.SCR"
    Result<Bytes> bytes; ///< in whole records of 128, with any header; a bad sector spoils only its own file
};

/// The files of a standard or extended DSK image in DATA, SYSTEM or IBM format, by name.
Result<std::vector<DiscFile>> readDisc(ByteView image);

/// The data that an AMSDOS header announces, or the whole of a file that has none.
ByteView withoutAmsdosHeader(ByteView file);

} // namespace lutin
