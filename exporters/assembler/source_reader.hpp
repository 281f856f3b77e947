#pragma once

// The data that Z80 assembler source defines, in any of the common dialects. docs/import.md lists what is understood.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

namespace lutin {

/// A label, or with no name a place where code, ORG or ALIGN interrupts the data.
struct SourceMark {
    std::string name; ///< without a leading dot or a colon
    int offset = 0;
    int file = 0; ///< an index into SourceData::files
    int line = 0;
};

/// A value that needs a symbol from some other file. Its bytes are 0.
struct UnresolvedValue {
    int offset = 0;
    Error error;
};

struct SourceData {
    Bytes bytes;                             ///< the data back to back; instructions only move addresses
    std::vector<SourceMark> marks;           ///< in order
    std::vector<std::string> files;          ///< the source, then those that it includes
    std::vector<UnresolvedValue> unresolved; ///< the first after each mark
};

/// Included files are found beside `fileName`.
Result<SourceData> parseSource(std::string_view text, const std::string& fileName);
Result<SourceData> readSource(const std::string& path);

/// All of a file's data. Fails if any value is unresolved.
Result<Bytes> sourceBytes(const std::string& path);

} // namespace lutin
