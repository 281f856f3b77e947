#pragma once

// Changes to the CPC's pens and mode, which reach every picture of the project.

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

using PenCounts = std::array<int, 16>;

/// The pixels in each pen, over sprites, screens, the missile and the mine.
PenCounts penUses(const CpcContent& content);

/// The two pens change places, inks and all, so that nothing looks different. Fails for pen 0 when the project has
/// arena levels, whose background it is.
Result<> swapPens(Project& project, int a, int b);
/// Every pixel in `from` takes `into`, which frees `from`.
void mergePens(CpcContent& content, int from, int into);
/// Merges the pens that have one ink, save those that mean more than a colour. Gives how many it has freed.
int mergePensOfOneInk(Project& project);

struct ModeChange {
    CpcContent content;
    std::vector<int> lostPens; ///< pens in use that had no room, by their old numbers
    int recolouredPixels = 0;  ///< those that were in them
    int mergedPixels = 0;      ///< those that gave way to a neighbour in a wider pixel
};

/// Every picture keeps its size on the screen, and so in bytes. The pens that best keep the look stay, and the others
/// take the closest of them.
ModeChange changedMode(const Project& project, int mode);

} // namespace lutin
