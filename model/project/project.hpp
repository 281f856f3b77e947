#pragma once

#include "model/project/cpc_content.hpp"
#include "model/project/export_settings.hpp"
#include "model/project/msx_content.hpp"

namespace lutin {

enum class Machine { Cpc, Msx };

/// Everything that a .lutin file holds. Of `cpc` and `msx`, only the machine's own is used.
struct Project {
    Machine machine = Machine::Cpc;
    std::string title; ///< the lines of the built game's title screen
    CpcContent cpc;
    MsxContent msx;
    std::vector<ExportSettings> exports;

    bool operator==(const Project&) const = default;
};

/// No sprites and one blank level.
Project newCpcProject(int mode);
/// No characters or tiles and one blank level.
Project newMsxProject(MazeRuleSet rules);

int levelCount(const Project& project);
const std::string& levelName(const Project& project, int level);

/// True until something is put in the project's only level. That level is then neither checked nor exported.
bool holdsOnlyArt(const Project& project);

} // namespace lutin
