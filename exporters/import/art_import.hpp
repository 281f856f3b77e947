#pragma once

#include "exporters/import/artwork.hpp"

namespace lutin {

/// Cuts the artworks, matches their colours together, and puts them in the project.
Result<> importArt(Imported& imported, std::vector<Artwork> art, const ImportOptions& options);

/// Whether every pixel of a picture has a twin beside it, as in mode 0 art that was drawn with square pixels.
bool hasDoubledPixels(const QImage& image);

} // namespace lutin
