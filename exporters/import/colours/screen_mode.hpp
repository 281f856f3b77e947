#pragma once

#include "model/project/project.hpp"

namespace lutin {

/// For a project whose sprites and screens are about to be imported: the rest becomes that of a new one in the mode.
inline void startMode(CpcContent& content, int mode) {
    const CpcContent blank = newCpcProject(mode).cpc;
    content.mode = mode;
    content.missile = blank.missile;
    content.mine = blank.mine;
    content.rules.minePen = blank.rules.minePen;
    if (content.transparentPen >= cpc::penCount(mode))
        content.transparentPen.reset();
}

} // namespace lutin
