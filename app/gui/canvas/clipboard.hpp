#pragma once

#include "app/gui/canvas/paint_target.hpp"

namespace lutin::gui {

struct CopiedClip {
    Clip clip;
    Point corner; ///< where it was copied from
};

/// As cells for Lutin, and as a picture for other programs.
void copyToClipboard(const PaintTarget& target, const CopiedClip& copied);
Result<CopiedClip> readClipboard(const PaintTarget& target);

} // namespace lutin::gui
