#pragma once

#include "model/hardware/cpc.hpp"
#include "model/project/parameters.hpp"

#include <optional>
#include <string>

namespace lutin {

struct Frame {
    Grid pens;
    int duration = 4; ///< in invader passes, 1 to 255

    bool operator==(const Frame&) const = default;
};

/// One or more frames of one size. Each frame is a picture of the sprite table, where pictures are numbered from 1.
struct Sprite {
    std::string name;
    std::vector<Frame> frames;
    bool pingPong = false;
    std::string source; ///< the file and cell that it was imported from, if any, as in "sheet.png#3"

    int width() const { return frames.front().pens.width(); }
    int height() const { return frames.front().pens.height(); }
    bool operator==(const Sprite&) const = default;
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

    int playingCount() const { return playingLimit.value_or(sizeOf(invaders)); }
    bool operator==(const ArenaLevel&) const = default;
};

struct CpcContent {
    int mode = 0;
    cpc::Inks inks{};
    /// With fixed intervals every picture is exported at the size of the widest and the tallest.
    Intervals intervals = Intervals::Variable;
    int spriteBudget = 2200; ///< bytes
    std::vector<Sprite> sprites;
    Grid missile;                   ///< pens
    Grid mine;                      ///< pens
    std::vector<int> explosion;     ///< picture numbers, from the smallest to the largest
    std::vector<InvaderKind> kinds; ///< never empty
    ArenaGameRules rules = standardRules<ArenaGameRules>();
    std::vector<ArenaLevel> levels; ///< never empty

    bool operator==(const CpcContent&) const = default;
};

} // namespace lutin
