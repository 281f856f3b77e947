#pragma once

// Pictures and maps as one string for each row.

#include "exporters/project_file/field.hpp"
#include "model/hardware/tms9918.hpp"

namespace lutin {

void transferPens(const Field& field, Grid& pens, int mode);
/// Two digits a cell. The grid's size must be from `smallest` to `largest`.
void transferCells(const Field& field, Grid& cells, Point smallest, Point largest);
void transferGlyph(const Field& field, tms9918::Glyph& glyph);
void transferSpritePattern(const Field& field, tms9918::SpritePattern& pattern);

} // namespace lutin
