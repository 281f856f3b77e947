#pragma once

// The MSX player's poses, each seen as one picture whose pens are its hardware sprites.

#include "model/base/result.hpp"
#include "model/paint/shapes.hpp"
#include "model/project/msx_content.hpp"

namespace lutin {

/// Pen 0 is clear, and pen n is the layer with the colour `playerColours[n - 1]`.
Grid posePens(const MsxContent& content, int pose);
void paintPose(MsxContent& content, int pose, const Shape& shape, std::uint8_t pen);

/// An empty layer behind the others.
Result<> addPlayerLayer(MsxContent& content, std::uint8_t colour);
Result<> removePlayerLayer(MsxContent& content, int layer);

} // namespace lutin
