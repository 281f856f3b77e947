#pragma once

// What maps have in common on both machines.

#include "model/base/grid.hpp"

#include <array>
#include <string>

namespace lutin {

/// What a map's cells number, and whose engine it is for. Our engines ignore all but `Maze`.
enum class MapKind {
    Maze,       ///< the MSX's 2x2 tiles, for our engine
    Tiles,      ///< the MSX's 2x2 tiles
    Characters, ///< the MSX's character codes
    Pictures,   ///< the CPC's picture numbers, with 0 for an empty cell
};

/// What an empty cell holds. Character 0 cannot be defined, so there it is a space.
constexpr std::uint8_t blankTile(MapKind kind) {
    return kind == MapKind::Characters ? ' ' : 0;
}

/// Tiles that join up. A cell's tile follows from which of its neighbours are of the same terrain.
struct Terrain {
    static constexpr int up = 1, right = 2, down = 4, left = 8;
    /// A slot below this is the sum of the sides that join. The four from it on are for a cell that joins on every
    /// side and lacks one diagonal: top-left, top-right, bottom-left, bottom-right.
    static constexpr int firstCorner = 16;
    static constexpr int slotCount = 20;
    static constexpr int unset = -1;

    std::string name;
    bool ofCharacters = false; ///< for MapKind::Characters and the MSX's screen
    std::vector<int> tiles = std::vector<int>(slotCount, unset);

    bool operator==(const Terrain&) const = default;
};

enum class FieldSource { Value, X, Y };

struct ObjectField {
    static constexpr int lowest = -32768, highest = 65535;

    std::string name;
    FieldSource source = FieldSource::Value;
    bool word = false;
    int minimum = 0;
    int maximum = 255;
    int initial = 0;

    bool operator==(const ObjectField&) const = default;
};

struct ObjectType {
    std::string name;
    /// In the order of export. Never empty.
    std::vector<ObjectField> fields{{"x", FieldSource::X}, {"y", FieldSource::Y}};

    bool operator==(const ObjectType&) const = default;
};

struct MapObject {
    int type = 0;            ///< always an index into Project::objectTypes
    Point cell;              ///< 0 to limits::mapSide - 1 each way, even outside the map
    std::vector<int> values; ///< always one for each of the type's fields; those of X and Y fields are unused

    bool operator==(const MapObject&) const = default;
};

} // namespace lutin
