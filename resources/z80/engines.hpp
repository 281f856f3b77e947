#pragma once

// The Z80 builds of model/engine. cmake/EmbedEngine.cmake writes the definitions.

#include "model/base/bytes.hpp"

#include <map>
#include <string_view>

namespace lutin::z80 {

struct Program {
    int origin;
    ByteView code; ///< a game's image goes right after it
    std::map<std::string_view, int> symbols;

    int addressOf(std::string_view symbol) const { return symbols.at(symbol); }
    int imageAddress() const { return origin + sizeOf(code); }
};

const Program& arenaProgram();
const Program& mazeProgram();

} // namespace lutin::z80
