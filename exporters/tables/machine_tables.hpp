#pragma once

// Each machine's share of makeTables. A level's tables come with bare labels.

#include "exporters/tables/tables.hpp"

namespace lutin {

Tables cpcArtTables(const CpcContent& content);
Tables arenaGameTables(const CpcContent& content);
Tables arenaLevelTables(const ArenaLevel& level);

Tables msxArtTables(const MsxContent& content, bool withLevels);
Tables mazeLevelTables(const MazeLevel& level);

/// What a frame's label is made from.
std::string frameName(const Sprite& sprite, int frame);

/// A table of one section.
Table plainTable(std::string label, std::string description, Part part, ByteView bytes, int rowBytes = 16);

/// A byte for each parameter, in the order of the engine's struct.
template <class Rules>
Table rulesTable(std::string label, std::string description, const Rules& rules) {
    Table table{std::move(label), std::move(description), Part::Rules};
    for (const auto& parameter : parametersOf<Rules>())
        table.add(Bytes{rules.*parameter.field}, 1, std::string(parameter.name), std::string(parameter.label));
    return table;
}

} // namespace lutin
