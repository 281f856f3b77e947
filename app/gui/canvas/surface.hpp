#pragma once

#include "model/base/result.hpp"
#include "model/paint/patch.hpp"
#include "model/project/project.hpp"

#include <QString>

#include <functional>

namespace lutin::gui {

/// A picture of the project, and the ink that keeps it within its hardware's rule.
struct Surface {
    /// Pens on the CPC, colours on the MSX.
    std::function<Grid(const Project&)> pixels;
    std::function<Result<>(Project&, const Patch&)> paint;
    /// What the machine holds for the picture: `bytesPerGroup` bytes for each group of pixels that a byte spans.
    std::function<Grid()> bytes;
    int bytesPerGroup = 1;
    QString bytesTitle;
    /// What there is to say of a pixel besides its place, pen and bytes. May be empty.
    std::function<QString(Point)> describe;
    /// The sprite of which this is the selected frame. May be empty.
    std::function<const Sprite&()> sprite;
    std::uint8_t blank = 0; ///< what the eraser leaves
    bool isSprite = false;  ///< its blank pixels are not part of it
    bool clashes = false;   ///< painting a pixel may change others
};

/// For surfaces whose rows of 8 pixels hold two colours. Fills in all but `paint` and `describe`.
Surface twoColourSurface(const Project& shown, const std::function<MsxScreen(const Project&)>& rows);
/// For CPC pens. Fills in `pixels` and the bytes.
Surface cpcSurface(const Project& shown, const std::function<Grid(const Project&)>& pens);
/// The pixels that one byte spans.
int groupWidth(const Project& project);

} // namespace lutin::gui
