#pragma once

#include "model/base/bytes.hpp"

#include <algorithm>

namespace lutin {

/// Reads little-endian values. Past the end it gives zeros and remembers, so that a caller checks once.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    ByteView take(std::size_t count) {
        overran_ = overran_ || count > bytes_.size() - offset_;
        const ByteView part = bytes_.subspan(offset_, std::min(count, bytes_.size() - offset_));
        offset_ += part.size();
        return part;
    }
    ByteView rest() { return take(bytes_.size() - offset_); }

    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        const ByteView part = take(size);
        for (std::size_t index = 0; index < part.size(); ++index)
            value |= static_cast<std::uint32_t>(part[index]) << 8 * index;
        return value;
    }
    int byte() { return static_cast<int>(number(1)); }
    int word() { return static_cast<int>(number(2)); }
    int signedWord() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t doubleWord() { return number(4); }

    std::size_t offset() const { return offset_; }
    bool atEnd() const { return offset_ == bytes_.size(); }
    bool overran() const { return overran_; }

private:
    ByteView bytes_;
    std::size_t offset_ = 0;
    bool overran_ = false;
};

} // namespace lutin
