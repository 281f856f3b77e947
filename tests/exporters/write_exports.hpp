#pragma once

#include "exporters/export/export.hpp"

namespace lutin::test {

/// The two steps between which the window and the command line ask their questions.
inline Result<> writeExports(const Project& project, const std::vector<ExportSettings>& exports,
                             const std::string& folder, const std::string& projectPath) {
    return prepareExports(project, exports, folder).and_then([&](const ExportedFiles& files) {
        return writeExportedFiles(files, projectPath);
    });
}

} // namespace lutin::test
