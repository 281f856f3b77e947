#pragma once

// The MSX player's poses, each seen as one picture whose pens are its hardware sprites.

#include "model/base/result.hpp"
#include "model/paint/hardware_sprites.hpp"
#include "model/paint/patch.hpp"
#include "model/project/msx_content.hpp"

namespace lutin {

/// Pen 0 is clear, and pen n is the layer with the colour `playerColours[n - 1]`.
Grid posePens(const MsxContent& content, int pose);
void paintPose(MsxContent& content, int pose, const Shape& shape, std::uint8_t pen);

/// The colour that shows in each pixel, with 0 for clear.
Grid poseColours(const MsxContent& content, int pose);
/// A colour that no layer has takes one that is empty in every pose, or else a new one. Fails without the room.
Result<> paintPoseColours(MsxContent& content, int pose, const Patch& patch);
std::vector<HardwareSprite> poseLayers(const MsxContent& content, int pose);

/// Removes the layers that are empty in every pose, but never the last one.
void dropEmptyLayers(MsxContent& content);
/// An empty layer behind the others.
Result<> addPlayerLayer(MsxContent& content, std::uint8_t colour);
Result<> removePlayerLayer(MsxContent& content, int layer);

} // namespace lutin
