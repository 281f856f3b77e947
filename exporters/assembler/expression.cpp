#include "exporters/assembler/expression.hpp"

#include "exporters/assembler/labels.hpp"
#include "model/base/bytes.hpp"
#include "model/base/limits.hpp"

#include <array>

namespace lutin::assembler {
namespace {

using Number = std::int64_t;

/// Larger than any value that a directive takes, and small enough that no product of two overflows unseen.
constexpr Number largestNumber = 0xFFFFFFFF;

constexpr Number truth(bool holds) {
    return holds ? -1 : 0;
}

constexpr Number product(Number a, Number b) {
    return b != 0 && (a < 0 ? -a : a) > largestNumber / (b < 0 ? -b : b) ? largestNumber + 1 : a * b;
}

struct Operator {
    std::string_view sign;
    std::string_view word;
    int precedence;
    Number (*apply)(Number, Number);
    bool divides = false;
};

// A sign comes before any that it starts with.
constexpr std::array operators{
    Operator{"+", "", 9, [](Number a, Number b) { return a + b; }},
    Operator{"-", "", 9, [](Number a, Number b) { return a - b; }},
    Operator{"*", "", 10, product},
    Operator{"/", "", 10, [](Number a, Number b) { return a / b; }, true},
    Operator{"%", "MOD", 10, [](Number a, Number b) { return a % b; }, true},
    Operator{"<<", "SHL", 8, [](Number a, Number b) { return product(a, Number{1} << std::clamp<Number>(b, 0, 33)); }},
    Operator{">>", "SHR", 8, [](Number a, Number b) { return a >> std::clamp<Number>(b, 0, 33); }},
    Operator{"<=", "LE", 7, [](Number a, Number b) { return truth(a <= b); }},
    Operator{">=", "GE", 7, [](Number a, Number b) { return truth(a >= b); }},
    Operator{"<>", "", 6, [](Number a, Number b) { return truth(a != b); }},
    Operator{"<", "LT", 7, [](Number a, Number b) { return truth(a < b); }},
    Operator{">", "GT", 7, [](Number a, Number b) { return truth(a > b); }},
    Operator{"!=", "NE", 6, [](Number a, Number b) { return truth(a != b); }},
    Operator{"==", "", 6, [](Number a, Number b) { return truth(a == b); }},
    Operator{"=", "EQ", 6, [](Number a, Number b) { return truth(a == b); }},
    Operator{"&&", "", 2, [](Number a, Number b) { return truth(a != 0 && b != 0); }},
    Operator{"||", "", 1, [](Number a, Number b) { return truth(a != 0 || b != 0); }},
    Operator{"&", "AND", 5, [](Number a, Number b) { return a & b; }},
    Operator{"^", "XOR", 4, [](Number a, Number b) { return a ^ b; }},
    Operator{"|", "OR", 3, [](Number a, Number b) { return a | b; }},
};

const Operator* takeOperator(Scanner& scanner) {
    if (scanner.next() == ',' || scanner.atStatementEnd())
        return nullptr;
    const std::string word = upperCase(scanner.takeName());
    for (const Operator& candidate : operators) {
        const std::string_view sign = candidate.sign;
        if (!word.empty() && word == candidate.word)
            return &candidate;
        if (word.empty() && scanner.peek() == sign[0] && (sign.size() == 1 || scanner.peek(1) == sign[1])) {
            scanner.advance(sizeOf(sign));
            return &candidate;
        }
    }
    return nullptr;
}

/// Each character's value as a digit. Others are too large for any base.
constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(99);
    for (int digit = 0; digit < 16; ++digit)
        values["0123456789ABCDEF"[digit]] = values["0123456789abcdef"[digit]] = lowByte(digit);
    return values;
}();

/// The base that a letter stands for beside a number, or 0.
constexpr int baseOf(char letter) {
    switch (upperCase(letter)) {
    case 'X':
    case 'H':
        return 16;
    case 'D':
        return 10;
    case 'O':
    case 'Q':
        return 8;
    case 'B':
        return 2;
    default:
        return 0;
    }
}

} // namespace

Number Expression::combine(Number left, int lowestPrecedence) {
    for (;;) {
        Scanner ahead = scanner_;
        const Operator* found = takeOperator(ahead);
        if (found == nullptr || found->precedence < lowestPrecedence)
            return left;
        scanner_ = ahead;
        const Number right = combine(operand(), found->precedence + 1);
        const bool byZero = found->divides && right == 0;
        left = byZero ? 0 : found->apply(left, right);
        if (!byZero && std::abs(left) <= largestNumber)
            continue;
        if (doubt_.empty())
            doubt_ = byZero ? phrase("this divides by zero") : phrase("this value does not fit 32 bits");
        left = 0;
    }
}

Number Expression::operand() {
    const char letter = scanner_.next();
    const char* start = scanner_.position();
    if (isDigit(letter))
        return numberFromDigit();
    if (letter == '"' || letter == '\'') {
        const std::string text = scanner_.takeString();
        if (text.size() != 1)
            scanner_.fail("a string in an expression must have one character, not {}", text.size());
        return static_cast<std::uint8_t>(text[0]);
    }
    const bool isBinary = letter == '%' || (letter == '@' && isDigit(scanner_.peek(1)));
    if (!isBinary && std::string_view("$#&+-~!<>([").find(letter) == std::string_view::npos)
        return named();
    scanner_.advance();
    switch (letter) {
    case '$':
        return isAlphanumeric(scanner_.peek()) ? number(scanner_.takeAlphanumerics(), 16, start) : address_;
    case '#':
        if (!hashIsHex_ || (scanner_.peek() == '0' && upperCase(scanner_.peek(1)) == 'X'))
            return nestedOperand();
        return number(scanner_.takeAlphanumerics(), 16, start);
    case '&':
        return numberAfterAmpersand();
    case '+':
        return nestedOperand();
    case '-':
        return -nestedOperand();
    case '~':
        return ~nestedOperand();
    case '!':
        return truth(nestedOperand() == 0);
    case '<':
        return nestedOperand() & 0xFF;
    case '>':
        return nestedOperand() >> 8 & 0xFF;
    case '(':
        return bracketed(')');
    case '[':
        return bracketed(']');
    default:
        return number(scanner_.takeAlphanumerics(), 2, start);
    }
}

Number Expression::nestedOperand() {
    if (++depth_ > limits::nesting)
        scanner_.fail("this expression is nested deeper than the limit of {}", limits::nesting);
    const Number value = operand();
    --depth_;
    return value;
}

Number Expression::bracketed(char close) {
    const Number first = nestedOperand();
    ++depth_;
    const Number value = combine(first, 1);
    --depth_;
    if (!scanner_.take(close))
        scanner_.expected(phrase("a closing bracket"));
    return value;
}

Number Expression::named() {
    const std::string_view name = scanner_.takeName();
    if (name.empty())
        scanner_.expected(phrase("a value"));
    if (name == ".")
        return address_;
    // These words are only operators before an operand, since some assemblers allow them as labels.
    if (const char next = scanner_.next(); next == '(' || next == '$' || next == '#' || isAlphanumeric(next)) {
        const std::string word = upperCase(name);
        if (word == "LOW" || word == "LO")
            return nestedOperand() & 0xFF;
        if (word == "HIGH" || word == "HI")
            return nestedOperand() >> 8 & 0xFF;
        if (word == "NOT")
            return ~nestedOperand();
    }
    const Symbols::Symbol* symbol = symbols_.find(name);
    if (symbol != nullptr && !symbol->ambiguous)
        return symbol->value;
    if (doubt_.empty())
        doubt_ = symbol == nullptr ? phrase("{:.64} is not defined", name)
                                   : phrase("{:.64} is defined more than once", name);
    return 0;
}

Number Expression::numberAfterAmpersand() {
    const char* start = scanner_.position() - 1;
    const std::string_view digits = scanner_.takeAlphanumerics();
    const char first = digits.empty() ? ' ' : upperCase(digits[0]);
    // &B1 is hexadecimal, as on the CPC. Only one too long for a word can be MSX BASIC's binary.
    if (first == 'X' || (first == 'B' && digits.size() > 4))
        return number(digits.substr(1), 2, start);
    if (first == 'H' || first == 'O')
        return number(digits.substr(1), baseOf(first), start);
    return number(digits, 16, start);
}

Number Expression::numberFromDigit() {
    const std::string_view text = scanner_.takeAlphanumerics();
    const int suffix = baseOf(text.back());
    const int prefix = text.size() > 2 && text[0] == '0' ? baseOf(text[1]) : 0;
    // 0B1h is hexadecimal, and so is 0x1B.
    if (prefix != 0 && upperCase(text.back()) != 'H')
        return number(text.substr(2), prefix, text.data());
    if (suffix != 0 && upperCase(text.back()) != 'X')
        return number(text.substr(0, text.size() - 1), suffix, text.data());
    return number(text, 10, text.data());
}

Number Expression::number(std::string_view digits, int base, const char* start) {
    Number value = 0;
    bool sound = !digits.empty() && digits[0] != '_';
    for (char letter : digits) {
        if (letter == '_')
            continue;
        const int digit = digitValues[static_cast<std::uint8_t>(letter)];
        sound = sound && digit < base;
        value = std::min(value * base + digit, largestNumber + 1);
    }
    if (!sound || value > largestNumber)
        scanner_.fail("{:.40} {}", std::string_view(start, scanner_.position()),
                      sound ? phrase("does not fit 32 bits") : phrase("is not a number"));
    return value;
}

} // namespace lutin::assembler
