#pragma once

// What the engine holds about a running game and its objects, in words.

#include "app/gui/play/objects.hpp"

#include <QString>

namespace lutin::gui {

QString nameOf(const Game& game, GameObject object);
/// "missile hit invader 7"
QString describeCollision(const Collision& collision);

struct Fact {
    QString name;
    QString value;
    QString label = {}; ///< the 1988 program's names for it, parted by commas
};

/// An object's management block or record.
std::vector<Fact> factsOf(const Game& game, GameObject object);
/// The engine's own counts.
std::vector<Fact> factsOf(const Game& game);

} // namespace lutin::gui
