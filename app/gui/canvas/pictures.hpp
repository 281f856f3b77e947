#pragma once

// Pixels on their way to and from other programs.

#include "model/hardware/colour.hpp"
#include "model/paint/clip.hpp"

#include <QImage>

namespace lutin::gui {

/// In square pixels, and transparent outside the clip's mask. Only the palette and pixel shape of `look` are used.
QImage clipToPicture(const Clip& clip, const Display& look);

/// Each pixel takes the nearest of the pens from `firstPen` up to `penCount`, and transparent ones are left out. A
/// picture whose pixels are all doubled as the display's are is brought back to one pixel for each.
Clip pictureToClip(const QImage& picture, const Display& look, int firstPen, int penCount);

} // namespace lutin::gui
