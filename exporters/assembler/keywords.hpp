#pragma once

#include <string_view>

namespace lutin::assembler {

enum class Keyword {
    None,
    // These may follow a label that has no colon and is spelt like a keyword.
    Bytes,
    Words,
    Longs,
    TextWithZero,
    TextWithHighBit,
    Space,
    Constant,
    Variable,
    Macro,
    // Other directives.
    Assign,
    Origin,
    Align,
    End,
    Include,
    IncludeBinary,
    If,
    IfNot,
    IfDefined,
    IfUndefined,
    ElseIf,
    Else,
    EndIf,
    Repeat,
    EndBlock,
    SdasOnly,
    Ignored,
    // Instructions, in groups whose length follows one rule.
    OneByte,
    TwoBytes,
    Call,
    Jump,
    Stack,
    Unary,
    Arithmetic,
    Bitwise,
    Load,
};

constexpr bool definesSomething(Keyword keyword) {
    return keyword >= Keyword::Bytes && keyword <= Keyword::Macro;
}

constexpr bool isInstruction(Keyword keyword) {
    return keyword >= Keyword::OneByte;
}

/// In any letter case. A directive may have a leading dot.
Keyword keywordOf(std::string_view word);

} // namespace lutin::assembler
