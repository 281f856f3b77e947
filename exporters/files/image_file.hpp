#pragma once

#include "model/base/result.hpp"

#include <QImage>

namespace lutin {

/// Every frame of a picture in a format that Qt reads. Sizes are checked before it is decoded.
Result<std::vector<QImage>> readImageFrames(const std::string& path);

/// Fails on a side past the limit, or when `count` such pictures hold more pixels than the largest one may.
Result<> checkImageSize(std::int64_t width, std::int64_t height, std::int64_t count = 1);

/// A file that `owner` names: at that path from its folder, or else by its bare name beside it, in any letter case.
/// When there is none, the first of these.
std::string findNamedFile(const std::string& owner, std::string name);

} // namespace lutin
