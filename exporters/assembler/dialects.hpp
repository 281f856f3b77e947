#pragma once

#include <array>
#include <string_view>

namespace lutin {

/// How one assembler spells a table.
struct Dialect {
    std::string_view name;
    std::string_view byteDirective;
    std::string_view hexPrefix;
    std::string_view labelEnd = ":";
    std::string_view lineEnd = "\n";
    /// Maxam ends a comment at a colon, and reads its source on the CPC, which has no UTF-8.
    bool plainComments = false;
};

/// The default one comes first.
inline constexpr std::array<Dialect, 8> dialects{
    Dialect{"portable", "defb", "0x"}, Dialect{"pasmo", "defb", "#"},
    Dialect{"z80asm", "defb", "$"},    Dialect{"sjasmplus", "db", "$"},
    Dialect{"rasm", "db", "#"},        Dialect{"maxam", "defb", "&", ":", "\r\n", true},
    Dialect{"z88dk", "defb", "$"},     Dialect{"sdas", ".db", "0x", "::"},
};

} // namespace lutin
