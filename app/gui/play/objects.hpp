#pragma once

// The objects of a running game: where they are, and what the engine holds about each.

#include "model/play/game.hpp"

#include <QRect>
#include <QString>

#include <optional>

namespace lutin::gui {

struct GameObject {
    enum class Kind { Player, Enemy, Missile, Mine };

    Kind kind = Kind::Player;
    int index = 0;

    bool operator==(const GameObject&) const = default;
};

struct PlacedObject {
    GameObject object;
    QRect place; ///< in byte columns and lines, or in the map's half tiles
};

/// Those that are in the level now. There are none on a page of text.
std::vector<PlacedObject> objectsOf(const Game& game);
/// Where several overlap, the one with the nearest centre. `place` is in the units of PlacedObject.
std::optional<GameObject> objectAt(const Game& game, QPoint place);
/// Null for a mine, which has no block.
const Block* blockOf(const ArenaState& state, GameObject object);
/// The part of the map that the screen shows, in half tiles.
QRect windowOf(const MazeState& state);

QString nameOf(const Game& game, GameObject object);
/// "missile hit invader 7"
QString describeCollision(const Collision& collision);

struct Fact {
    QString name;
    QString value;
    QString label = {}; ///< the 1988 program's name for it
};

/// An object's management block or record.
std::vector<Fact> factsOf(const Game& game, GameObject object);
/// The engine's own counts.
std::vector<Fact> factsOf(const Game& game);

} // namespace lutin::gui
