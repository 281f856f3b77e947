#pragma once

#include <algorithm>
#include <string>

namespace lutin {

/// sjasmplus sets the limit.
constexpr std::size_t longestLabel = 64;

/// Whether a label is spelt as every dialect allows.
inline bool isPlainLabel(std::string_view label) {
    constexpr std::string_view allowed = "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    return !label.empty() && label.size() <= longestLabel && allowed.find(label[0]) >= 10 &&
           label.find_first_not_of(allowed) == std::string_view::npos;
}

constexpr char upperCase(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// Labels are recognised in any letter case.
inline std::string upperCase(std::string_view label) {
    std::string upper(label);
    std::ranges::transform(upper, upper.begin(), [](char letter) { return upperCase(letter); });
    return upper;
}

} // namespace lutin
