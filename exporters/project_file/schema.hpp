#pragma once

#include "exporters/project_file/field.hpp"
#include "model/project/project.hpp"

namespace lutin {

constexpr int projectFormat = 1;

/// Reads or writes a whole project, whichever `root` does.
void transferProject(const Field& root, Project& project);

} // namespace lutin
