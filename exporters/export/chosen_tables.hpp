#pragma once

// From an export's settings to the tables that its file holds.

#include "exporters/tables/tables.hpp"

namespace lutin {

/// A table that is only made for an export that names it.
struct OptionalTable {
    std::string_view label;
    std::string_view description;
    std::optional<Machine> machine;
    Result<Table> (*make)(const Project&, const ExportSettings&);
};

std::vector<OptionalTable> optionalTables(Machine machine);

bool namesTable(const ExportSettings& settings, std::string_view label);
/// Whether it names `compiled` or one of its routines.
bool namesCompiledSprites(const ExportSettings& settings);
/// Whether it names `pixels` or one of its pictures.
bool namesPixels(const ExportSettings& settings);

/// Before packing.
Result<Tables> chosenTables(const Project& project, const ExportSettings& settings);

struct Constant {
    std::string name;
    int value = 0;
};

/// A table as a file holds it.
struct PlacedTable : Table {
    std::optional<int> address;
    int padding = 0; ///< the zeros before it; unknown, and so 0, without an address
    std::vector<Constant> constants;
    std::vector<std::string> pointers; ///< for a table of addresses, the label that each word stands for
};

using PlacedTables = std::vector<PlacedTable>;

/// Packs the tables, adds pointers and constants, and gives each its address if the settings have an origin.
Result<PlacedTables> placeTables(Tables tables, const ExportSettings& settings);

} // namespace lutin
