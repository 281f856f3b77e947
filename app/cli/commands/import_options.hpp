#pragma once

// What `import` and `convert` share.

#include "app/cli/commands/command.hpp"
#include "exporters/import/import.hpp"

namespace lutin::cli {

std::vector<Option> importOptions();
/// A failure is wrong usage.
Result<ImportOptions> importOptionsOf(const Invocation& call);
/// Lists what was taken, changed and left out.
void reportImport(const Invocation& call, const Imported& imported);

} // namespace lutin::cli
