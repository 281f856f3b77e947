#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

struct UpdatedSource {
    std::string text;
    std::vector<std::string> labels; ///< the tables that it holds
};

/// The user's own source with the project's values in its labelled tables: those that the settings name, or else all
/// that it has. `path` is for messages and for finding included files, which are never changed.
Result<UpdatedSource> updateInPlace(const Project& project, const ExportSettings& settings, std::string_view text,
                                    const std::string& path);

} // namespace lutin
