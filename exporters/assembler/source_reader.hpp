#pragma once

// The data that Z80 assembler source defines, in any of the common dialects. docs/import-source.md has the details.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

namespace lutin {

/// A label, or with no name a place where code, ORG or ALIGN interrupts the data.
struct SourceMark {
    std::string name; ///< without a leading dot or a colon
    int offset = 0;
    int file = 0; ///< an index into SourceData::files
    int line = 0;
    int end = -1; ///< where its statement's text goes on after it, if places were asked for and it has one
};

/// A value that is written out in the source's own text, rather than by a macro, a repeat or another file.
struct SourceValue {
    enum class Kind : std::uint8_t {
        Byte,
        Word, ///< of two or four bytes
        String,
        Space, ///< a whole DEFS statement
    };

    Kind kind = Kind::Byte;
    bool hashIsHex = true;
    int offset = 0; ///< in the data
    int size = 0;
    int statement = 0; ///< where its directive starts in the text
    int begin = 0;
    int end = 0;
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
    std::vector<SourceValue> values;         ///< in order, if places were asked for
};

/// Included files are found beside `fileName`.
Result<SourceData> parseSource(std::string_view text, const std::string& fileName, bool withPlaces = false);
Result<SourceData> readSource(const std::string& path);

/// All of a file's data. Fails if any value is unresolved.
Result<Bytes> sourceBytes(const std::string& path);

} // namespace lutin
