#pragma once

#include <array>
#include <string_view>

namespace lutin {

/// How one assembler spells a table.
struct Dialect {
    std::string_view name;
    std::string_view byteDirective = "defb";
    std::string_view wordDirective = "defw";
    std::string_view hexPrefix;
    std::string_view binaryPrefix = "%";
    std::string_view constant = "{} equ {}";
    std::string_view origin = "org {}";
    /// Moves on to a multiple of 256 at an unknown address. Empty where nothing does that safely.
    std::string_view align = "align 256";
    std::string_view labelEnd = ":";
    std::string_view lineEnd = "\n";
    std::string_view immediate; ///< before a number in an instruction
    std::string_view here = "$";
    /// Maxam ends a comment at a colon, and reads its source on the CPC, which has no UTF-8.
    bool plainComments = false;
};

inline constexpr std::string_view alignByArithmetic = "defs 255 & (0-$)";

/// The default one comes first.
inline constexpr std::array<Dialect, 8> dialects{
    Dialect{.name = "portable", .hexPrefix = "0x", .constant = "{}: equ {}", .align = alignByArithmetic},
    Dialect{.name = "pasmo", .hexPrefix = "#", .align = alignByArithmetic},
    Dialect{.name = "z80asm", .hexPrefix = "$", .constant = "{}: equ {}", .align = alignByArithmetic},
    Dialect{.name = "sjasmplus", .byteDirective = "db", .wordDirective = "dw", .hexPrefix = "$"},
    Dialect{.name = "rasm", .byteDirective = "db", .wordDirective = "dw", .hexPrefix = "#"},
    // Maxam has no brackets, and works from left to right.
    Dialect{.name = "maxam", .hexPrefix = "&", .align = "defs 0-$ and 255", .lineEnd = "\r\n", .plainComments = true},
    Dialect{.name = "z88dk", .hexPrefix = "$", .constant = "defc {} = {}"},
    // Its .bndry only aligns within an area, which the linker then puts anywhere.
    Dialect{.name = "sdas",
            .byteDirective = ".db",
            .wordDirective = ".dw",
            .hexPrefix = "0x",
            .binaryPrefix = "0b",
            .constant = "{} == {}",
            .origin = ".area _LUTIN (ABS)\n\t.org {}",
            .align = "",
            .labelEnd = "::",
            .immediate = "#",
            .here = "."},
};

} // namespace lutin
