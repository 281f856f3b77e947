#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// The content of an exported file. The extension of `settings.file` picks the format: .asm, .s, .z80 and .inc are
/// assembler source, and .bin is the tables back to back.
Result<Bytes> renderExport(const Project& project, const ExportSettings& settings);

/// The assembler dialects, the default one first.
std::vector<std::string> dialectNames();

/// Renders every export, then writes those whose content changed. `settings.file` is relative to `folder`.
/// Nothing is written if one cannot be rendered or would overwrite the file at `projectPath`, which may be empty.
Result<> writeExports(const Project& project, const std::vector<ExportSettings>& exports, const std::string& folder,
                      const std::string& projectPath);

/// Whether a saved export would be written outside the project's folder, also by way of a link.
bool leavesFolder(const ExportSettings& settings, const std::string& folder);

} // namespace lutin
