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
    std::vector<ObjectType> objectTypes;
    int budget = 16384; ///< the bytes that all the tables should fit in

    bool operator==(const Project&) const = default;
};

/// No sprites and one blank level.
Project newCpcProject(int mode);
/// No characters or tiles and one blank level.
Project newMsxProject(MazeRuleSet rules);

int levelCount(const Project& project);
const std::string& levelName(const Project& project, int level);

/// True while the project has nothing for our engine: its levels are the user's own maps, or its only level is blank.
/// A blank level is then neither checked nor exported.
bool holdsOnlyArt(const Project& project);

} // namespace lutin
