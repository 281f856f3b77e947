#pragma once

// The columns that each kind of level has in its table of objects.

#include "app/gui/level/object_table.hpp"

namespace lutin::gui {

QStringList kindNames(const Document& document);
/// TABLEJOY and TABLESP.
ObjectTable* makeSpawnTable(Document& document);
/// The start, the spawn points and the user's own objects.
ObjectTable* makeMapTable(Document& document);

} // namespace lutin::gui
