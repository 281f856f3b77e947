#pragma once

#include "model/play/game_image.hpp"

#include <map>

namespace lutin::z80 {

/// How often each job is done with a picture in an average tick. It decides which routines get the memory.
struct PictureUse {
    std::array<double, 4> moves{}; ///< up, down, left, right
    double appearances = 0;
    std::map<int, double> swaps; ///< by the picture that it changes to
    bool canMove = false;
};

/// By picture number, with 0 for the missile. Pictures that the level never shows are left out.
std::map<int, PictureUse> pictureUses(const GameImage& image, int level);

} // namespace lutin::z80
