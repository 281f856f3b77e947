#pragma once

#include "model/hardware/cpc.hpp"
#include "model/project/map_content.hpp"
#include "model/project/parameters.hpp"
#include "model/project/sprite.hpp"

#include <optional>
#include <string>

namespace lutin {

/// A whole screen in the project's mode and inks.
struct CpcScreen {
    std::string name;
    Grid pens;          ///< cpc::screenWidth by cpc::screenLines
    std::string source; ///< the file that it was imported from, if any

    bool operator==(const CpcScreen&) const = default;
};

enum class Intervals { Fixed, Variable };

struct InvaderKind {
    std::string name;
    int hits = 1; ///< 1 to 255
    bool indestructible = false;
    bool breeder = false;
    bool cruiser = false;
    bool harmless = false;
    bool animated = false;
    std::vector<int> explosion; ///< picture numbers; empty for the project's own

    bool operator==(const InvaderKind&) const = default;
};

/// An entry of TABLESP or TABLEJOY. It holds whatever was typed or imported; the checker says what is wrong with it.
struct Spawn {
    int picture = 0;               ///< 0 to 255
    int address = cpc::screenBase; ///< 0 to 0xFFFF
    int kind = 0;                  ///< always an index into CpcContent::kinds

    bool operator==(const Spawn&) const = default;
};

struct ArenaLevel {
    std::string name;
    std::optional<Spawn> ship;
    std::vector<Spawn> invaders;
    std::optional<int> playingLimit; ///< NBSPMAX, 0 to 255, once the user has set it
    ArenaRules rules = standardRules<ArenaRules>();
    /// Picture numbers. A level that has a map is for the user's own engine, and its ship and invaders are ignored.
    Grid map;
    int bitsPerTile = 0; ///< 2, 4 or 8, or 0 for the fewest that hold the map's tiles
    std::vector<MapObject> objects;

    bool isMap() const { return map.width() > 0; }
    int playingCount() const { return playingLimit.value_or(sizeOf(invaders)); }
    bool operator==(const ArenaLevel&) const = default;
};

struct CpcContent {
    int mode = 0;
    cpc::Inks inks{};
    std::optional<int> transparentPen; ///< the pen of the mode that masks leave out, if any
    /// With fixed intervals every picture is exported at the size of the widest and the tallest.
    Intervals intervals = Intervals::Variable;
    int spriteBudget = 2200; ///< bytes
    std::vector<Sprite> sprites;
    std::vector<CpcScreen> screens;
    Grid missile;                   ///< pens
    Grid mine;                      ///< pens
    std::vector<int> explosion;     ///< picture numbers, from the smallest to the largest
    std::vector<InvaderKind> kinds; ///< never empty
    ArenaGameRules rules = standardRules<ArenaGameRules>();
    std::vector<ArenaLevel> levels; ///< never empty
    std::vector<Terrain> terrains;

    bool operator==(const CpcContent&) const = default;
};

} // namespace lutin
