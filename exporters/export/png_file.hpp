#pragma once

#include "model/base/result.hpp"
#include "model/hardware/colour.hpp"

#include <QImage>

#include <optional>

namespace lutin {

/// The same bytes whatever the screen, or with none.
Result<Bytes> pngFile(QImage image);
/// One pixel for each of the machine's, and a palette entry for each of the first `pens`.
Result<Bytes> indexedPng(const Display& display, int pens = std::tuple_size_v<Palette>,
                         std::optional<int> transparentPen = {});

} // namespace lutin
