#pragma once

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// The extensions of the files that a machine's games are built as, the usual one first.
std::vector<std::string> gameFormats(Machine machine);

struct BuiltGame {
    Bytes file;
    int spareBytes = 0; ///< how much the tables could still grow
};

/// A game that boots, in one of gameFormats.
Result<BuiltGame> buildGame(const Project& project, const std::string& format);

} // namespace lutin
