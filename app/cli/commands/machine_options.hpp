#pragma once

// What `new` and `convert` share.

#include "app/cli/commands/command.hpp"
#include "model/project/project.hpp"

namespace lutin::cli {

/// --machine comes first.
std::vector<Option> machineOptions();
/// A failure is wrong usage.
Result<Project> emptyProjectOf(const Invocation& call);

} // namespace lutin::cli
