#pragma once

#include "exporters/assembler/keywords.hpp"
#include "exporters/assembler/scanner.hpp"

namespace lutin::assembler {

/// Skips an instruction's operands and returns its length in bytes, which the labels after it depend on.
int skipInstruction(Scanner& scanner, std::string_view mnemonic, Keyword group);

} // namespace lutin::assembler
