#pragma once

// What is done with input that a parser has accepted.

#include "exporters/import/import_inputs.hpp"

namespace lutin::fuzz {

/// Writes a file into a folder that lasts as long as the program, and returns its path. The folder also has
/// "tiles.png", "tiles.tsx", "thing.tx", "part.asm" and "part.til", for input that names other files.
std::string placedFile(const std::string& name, ByteView content);

inline tl::unexpected<Error> broken(std::string promise) {
    return tl::unexpected(Error{.cause = std::move(promise)});
}

/// The project must save, open again, export and play.
Result<> useProject(const Project& project);
/// Imports on both machines, and uses each project that results.
Result<> useInputs(const ImportInputs& inputs, const ImportOptions& options = {});
Result<> useFile(const std::string& path);

} // namespace lutin::fuzz
