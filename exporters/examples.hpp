#pragma once

// The example projects, which are built into the programs.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// "invaders" and "dungeon"
std::vector<std::string> exampleNames();
Result<Project> exampleProject(const std::string& name);

} // namespace lutin
