#pragma once

// Pictures in the formats that Qt reads. Sizes are checked before anything is decoded.

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <QImage>

namespace lutin {

Result<QSize> pictureSize(ByteView file);
/// The first frame.
Result<QImage> readPicture(ByteView file);
Result<std::vector<QImage>> readPictureFrames(ByteView file);

/// Fails on a side past the limit, or when `count` such pictures hold more pixels than the largest one may.
Result<> checkImageSize(std::int64_t width, std::int64_t height, std::int64_t count = 1);

} // namespace lutin
