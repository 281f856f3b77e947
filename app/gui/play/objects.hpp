#pragma once

// The objects of a running game, and where they are.

#include "model/play/game.hpp"

#include <QRect>

#include <compare>
#include <optional>

namespace lutin::gui {

struct GameObject {
    enum class Kind { Player, Enemy, Missile, Mine };

    Kind kind = Kind::Player;
    int index = 0;

    auto operator<=>(const GameObject&) const = default; // NOLINT(modernize-use-nullptr): misreads the implied "< 0"
};

struct PlacedObject {
    GameObject object;
    QRect place; ///< in byte columns and lines, or in the map's half tiles
};

/// Those that are in the level now. There are none on a page of text.
std::vector<PlacedObject> objectsOf(const Game& game);
/// Where several overlap, the one with the nearest centre. `place` is in the units of PlacedObject.
std::optional<GameObject> objectAt(const Game& game, QPoint place);
/// In the order of `objectsOf`, and round again. After nothing comes the first.
std::optional<GameObject> objectAfter(const Game& game, std::optional<GameObject> object);
/// Null for a mine, which has no block.
const Block* blockOf(const ArenaState& state, GameObject object);
/// The part of the map that the screen shows, in half tiles.
QRect windowOf(const MazeState& state);

} // namespace lutin::gui
