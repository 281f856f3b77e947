#include "exporters/examples.hpp"

#include "exporters/project_file/project_file.hpp"

#include <fmt/format.h>

namespace lutin {

std::vector<std::string> exampleNames() {
    return {"invaders", "dungeon"};
}

Result<Project> exampleProject(const std::string& name) {
    const auto names = exampleNames();
    if (std::ranges::find(names, name) == names.end())
        return failure("there is no example called {}; choose from {}", name, fmt::join(names, ", "));
    return loadProject(":/examples/" + name + ".lutin");
}

} // namespace lutin
