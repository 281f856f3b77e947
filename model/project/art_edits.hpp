#pragma once

// Sprites and whole screens, whichever machine they are for. On the CPC, whatever refers to a picture follows it.

#include "model/base/result.hpp"
#include "model/paint/patch.hpp"
#include "model/project/pictures.hpp"
#include "model/project/project.hpp"

namespace lutin {

const std::vector<Sprite>& spritesOf(const Project& project);
std::vector<Sprite>& spritesOf(Project& project);
/// What the empty parts of a sprite hold.
std::uint8_t clearPen(const Project& project);

Result<> insertSprite(Project& project, int index, Sprite sprite);
void removeSprite(Project& project, int index);
void moveSprite(Project& project, int from, int to);
Result<> insertFrame(Project& project, FrameIndex index, Frame frame);
Result<> removeFrame(Project& project, FrameIndex index);
void moveFrame(Project& project, FrameIndex from, int to);

/// Cut or grown at the right and the bottom.
Grid resized(const Grid& pens, Point size, std::uint8_t clear);
/// The size that leaves out the right columns and bottom rows which are empty in all the pictures. On the CPC it is
/// a whole number of bytes, unless the pictures were narrower than that.
Point trimmedSize(const Project& project, const std::vector<Grid>& pictures);

/// Calls `visit` with the machine's list of screens.
template <class AnyProject, class Visit>
decltype(auto) visitScreens(AnyProject& project, Visit visit) {
    return project.machine == Machine::Cpc ? visit(project.cpc.screens) : visit(project.msx.screens);
}

int screenCount(const Project& project);
/// At the end of the list: a copy of screen `model`, or else a blank one.
Result<> appendScreen(Project& project, const std::string& name, std::optional<int> model);
/// Pens on the CPC, colours on the MSX.
Grid screenPixels(const Project& project, int screen);
void paintScreen(Project& project, int screen, const Patch& patch);

} // namespace lutin
