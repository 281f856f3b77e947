#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

namespace lutin {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

constexpr std::uint8_t lowByte(int value) {
    return static_cast<std::uint8_t>(value);
}

constexpr std::uint8_t highByte(int value) {
    return static_cast<std::uint8_t>(value >> 8);
}

/// Every size in Lutin is bounded by a limit far below INT_MAX.
template <class Container>
constexpr int sizeOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// Low byte first, as the Z80 reads it.
inline void appendWord(Bytes& bytes, int word) {
    bytes.push_back(lowByte(word));
    bytes.push_back(highByte(word));
}

inline int wordAt(ByteView bytes, int offset) {
    return bytes[offset] | bytes[offset + 1] << 8;
}

inline void setWord(Bytes& bytes, int offset, int word) {
    bytes[offset] = lowByte(word);
    bytes[offset + 1] = highByte(word);
}

} // namespace lutin
