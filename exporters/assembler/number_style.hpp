#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lutin::assembler {

/// How someone writes numbers.
struct NumberStyle {
    std::string prefix;
    std::string suffix;
    int base = 10;
    int digits = 1;                ///< at least
    std::optional<bool> lowerCase; ///< unknown for a number without letters
    bool negative = false;

    /// Nothing unless `text` is a single number.
    static std::optional<NumberStyle> of(std::string_view text, bool hashIsHex);

    /// A value of `size` bytes.
    std::string spell(std::int64_t value, int size) const;
};

} // namespace lutin::assembler
