#pragma once

// The project's pictures as Qt images.

#include "model/project/msx_queries.hpp"
#include "model/project/project.hpp"

#include <QImage>
#include <QPixmap>

namespace lutin::gui {

/// One image pixel for each machine pixel.
QImage toImage(const Display& display);
/// The fewest square pixels that make one of the display's: 2×1, 1×1 or 1×2.
QSize pixelShape(double pixelAspect);
/// Square pixels, repeated as `pixelShape` says.
QImage toTrueShape(const Display& display);

/// Centred in `box`, and enlarged by a whole number of device pixels so that it stays crisp.
QPixmap thumbnail(const QImage& image, QSize box, double devicePixelRatio);

Display cpcDisplay(const CpcContent& content, const Grid& pens);
Display msxDisplay(const Grid& colours);

/// Where a spawn's picture lies on the screen, in pixels. An unknown picture is given a small box; a hidden address
/// has none.
QRect spawnRect(const CpcContent& content, const Spawn& spawn);
/// The ship and the invaders that play, or else the invaders that do not.
Display arenaDisplay(const CpcContent& content, const ArenaLevel& level, bool playing = true);

} // namespace lutin::gui
