#pragma once

// What `export` and `convert` share.

#include "app/cli/commands/command.hpp"
#include "exporters/export/export.hpp"

namespace lutin::cli {

std::vector<Option> exportOptions();
/// A failure is wrong usage.
Result<ExportSettings> exportSettingsOf(const Invocation& call);

/// An export for each file that -o or --into names. A failure is wrong usage.
Result<std::vector<ExportSettings>> namedExports(const Invocation& call, const ExportSettings& settings,
                                                 Machine machine);
/// Refuses to replace the user's own source, unless --force is given.
Result<ExportedFiles> preparedFiles(const Invocation& call, const Project& project,
                                    const std::vector<ExportSettings>& exports, const std::string& folder);

} // namespace lutin::cli
