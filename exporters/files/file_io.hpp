#pragma once

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <string_view>

namespace lutin {

// Paths are UTF-8.

/// Refuses a file past the size limit before reading it.
Result<Bytes> readFile(const std::string& path);

/// Afterwards the file is either whole and new, or as it was.
Result<> writeFile(const std::string& path, ByteView content);

/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

} // namespace lutin
