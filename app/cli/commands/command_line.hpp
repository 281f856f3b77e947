#pragma once

#include "app/cli/commands/command.hpp"

namespace lutin::cli {

/// All of lutin-cli. `arguments` start with the command's name.
Status runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

} // namespace lutin::cli
