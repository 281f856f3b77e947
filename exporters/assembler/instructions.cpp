#include "exporters/assembler/instructions.hpp"

#include "exporters/assembler/labels.hpp"

#include <unordered_map>
#include <vector>

namespace lutin::assembler {
namespace {

enum class Operand { A, Register, IndexHalf, Indexed, Hl, Pair, Index, Special, Memory, Immediate };

Operand classifyOperand(std::string_view spelling) {
    using enum Operand;
    static const std::unordered_map<std::string_view, Operand> registers{
        {"A", A},           {"B", Register},    {"C", Register},    {"D", Register},    {"E", Register},
        {"H", Register},    {"L", Register},    {"(HL)", Register}, {"(BC)", Register}, {"(DE)", Register},
        {"(SP)", Register}, {"IXH", IndexHalf}, {"IXL", IndexHalf}, {"IYH", IndexHalf}, {"IYL", IndexHalf},
        {"HX", IndexHalf},  {"LX", IndexHalf},  {"HY", IndexHalf},  {"LY", IndexHalf},  {"XH", IndexHalf},
        {"XL", IndexHalf},  {"YH", IndexHalf},  {"YL", IndexHalf},  {"HL", Hl},         {"BC", Pair},
        {"DE", Pair},       {"SP", Pair},       {"AF", Pair},       {"IX", Index},      {"IY", Index},
        {"I", Special},     {"R", Special},
    };
    std::string text = upperCase(spelling);
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\t'; });
    std::ranges::replace(text, '[', '(');
    std::ranges::replace(text, ']', ')');
    if (const auto found = registers.find(text); found != registers.end())
        return found->second;
    // sdas writes 5(ix) for (ix+5).
    for (std::string_view start : {"(IX", "(IY"})
        if (const auto at = text.find(start); at != std::string::npos && !isAlphanumeric(text[at + start.size()]))
            return Indexed;
    // In (1+2)*3 the brackets are only arithmetic.
    int depth = 0;
    const auto closed = std::ranges::find_if(text, [&](char letter) {
        depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        return depth == 0;
    });
    return text.starts_with('(') && closed == text.end() - 1 ? Memory : Immediate;
}

bool isWide(Operand operand) {
    return operand == Operand::Hl || operand == Operand::Pair || operand == Operand::Index;
}

/// The prefix and the displacement that an index register adds.
int indexBytes(Operand operand) {
    if (operand == Operand::Indexed)
        return 2;
    return operand == Operand::Index || operand == Operand::IndexHalf ? 1 : 0;
}

int loadLength(Operand to, Operand from, int extra) {
    using enum Operand;
    if (to == Special || from == Special)
        return 2;
    if (to == Memory || from == Memory) {
        const Operand other = to == Memory ? from : to;
        if (other == A || isWide(other))
            return other == A || other == Hl ? 3 : 4;
    }
    if (from == Immediate || from == Memory)
        return extra + (isWide(to) ? 3 : 2);
    return extra + 1;
}

} // namespace

int skipInstruction(Scanner& scanner, std::string_view mnemonic, Keyword group) {
    using enum Operand;
    Operand first = A;
    Operand last = A;
    int extra = 0;
    int stackBytes = 0;
    for (bool more = !scanner.atStatementEnd(); more; more = scanner.take(',')) {
        last = classifyOperand(scanner.takeOperand());
        first = stackBytes == 0 ? last : first;
        extra = std::max(extra, indexBytes(last));
        stackBytes += 1 + indexBytes(last);
    }
    const bool endsWithNumber = last == Immediate || last == Memory;
    switch (group) {
    case Keyword::TwoBytes:
        return 2;
    case Keyword::Call:
        return 3;
    case Keyword::Jump:
        return endsWithNumber ? 3 : 1 + std::min(extra, 1);
    case Keyword::Stack:
        return stackBytes;
    case Keyword::Unary:
        return 1 + extra;
    case Keyword::Arithmetic:
        return endsWithNumber || (isWide(first) && upperCase(mnemonic) != "ADD") ? 2 : 1 + extra;
    case Keyword::Bitwise:
        return 2 + extra;
    case Keyword::Load:
        return loadLength(first, last, extra);
    default:
        return 1;
    }
}

} // namespace lutin::assembler
