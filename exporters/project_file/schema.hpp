#pragma once

#include "exporters/project_file/field.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// Reads or writes a whole project, whichever `root` does.
void transferProject(const Field& root, Project& project);

} // namespace lutin
