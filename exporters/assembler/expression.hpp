#pragma once

#include "exporters/assembler/scanner.hpp"
#include "exporters/assembler/symbols.hpp"

namespace lutin::assembler {

/// Evaluates one expression, with the precedence of C.
class Expression {
public:
    /// To sdas, # only marks a value; to the others it starts a hexadecimal number.
    Expression(Scanner& scanner, Symbols& symbols, std::int64_t address, bool hashIsHex)
        : scanner_(scanner), symbols_(symbols), address_(address), hashIsHex_(hashIsHex) {}

    std::int64_t evaluate() { return continueFrom(operand()); }
    /// For an expression whose first operand has been read already.
    std::int64_t continueFrom(std::int64_t first) { return scanner_.peek() == ',' ? first : combine(first, 1); }

    /// Why the value is meaningless, at least in this pass; empty if it is sound.
    const std::string& doubt() const { return doubt_; }

private:
    std::int64_t combine(std::int64_t left, int lowestPrecedence);
    std::int64_t operand();
    std::int64_t nestedOperand();
    std::int64_t bracketed(char close);
    std::int64_t named();
    std::int64_t numberAfterAmpersand();
    std::int64_t numberFromDigit();
    std::int64_t number(std::string_view digits, int base, const char* start);

    Scanner& scanner_;
    Symbols& symbols_;
    std::int64_t address_;
    bool hashIsHex_;
    int depth_ = 0;
    std::string doubt_;
};

} // namespace lutin::assembler
