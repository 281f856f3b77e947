#pragma once

// Other people's files into a project. docs/import.md says what is recognised.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

struct ImportOptions {
    std::optional<Point> cell; ///< a sheet's sprite size in machine pixels; without it a picture is one sprite
    std::vector<int> inks;     ///< firmware inks from pen 0 on; empty to have them chosen
};

struct Imported {
    Project project;
    std::vector<std::string> notes; ///< what was taken, changed or left out, each starting with its file's name
};

/// All or nothing. The order of assembler sources does not matter.
Result<Imported> importFiles(const Project& project, const std::vector<std::string>& paths,
                             const ImportOptions& options = {});

/// The machine that files are for, to import them with no project open.
Result<Machine> machineOfFiles(const std::vector<std::string>& paths);

/// The extensions that can be imported, in lower case and without the dot.
std::vector<std::string> importExtensions();

} // namespace lutin
