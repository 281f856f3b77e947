#pragma once

// The .lutin file, which docs/project-file.md describes.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// A project that loads keeps every invariant and limit of the model.
Result<Project> loadProject(const std::string& path);
/// Atomic. A project that could not be loaded again is refused, and the old file stays.
Result<> saveProject(const std::string& path, const Project& project);
/// What saveProject would write, after all of its checks.
Result<std::string> textToSave(const std::string& path, const Project& project);

std::string projectText(const Project& project);
/// `fileName` is only for messages.
Result<Project> parseProject(std::string_view text, const std::string& fileName);

} // namespace lutin
