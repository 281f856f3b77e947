#pragma once

// How much each piece of art is used, and clearing away what is doubled or unused.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// For each sprite: the spawns, explosion entries, map cells and terrain slots that show any of its frames.
std::vector<int> spriteUses(const CpcContent& content);
/// For each tile: the map cells, enemy directions and terrain slots that show it.
std::vector<int> tileUses(const MsxContent& content);

struct Clutter {
    enum class Kind { Character, Tile, Sprite };

    Kind kind = Kind::Sprite;
    int index = 0;             ///< a character's code
    std::optional<int> sameAs; ///< the one that it doubles; nothing if it is unused

    bool operator==(const Clutter&) const = default;
};

/// Tile 0, the font's codes and labelled characters are never clutter, since programs may rely on them.
std::vector<Clutter> findClutter(const Project& project);
/// Takes any part of what findClutter gave. What showed a double shows its original from then on.
void removeClutter(Project& project, std::vector<Clutter> clutter);

/// Two codes change places in CHRPTN and everywhere that they are shown. Fails for 0 and for the font's codes.
Result<> swapCharacters(MsxContent& content, int a, int b);

} // namespace lutin
