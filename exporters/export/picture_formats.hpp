#pragma once

// Art as PNG sheets and GIF animations. An export's `tables` then name subjects.

#include "exporters/export/export.hpp"

namespace lutin {

struct PictureSubject {
    std::string label;
    std::string description;
    std::vector<Frame> frames;
    std::vector<int> order; ///< the frames of its animation
};

/// Those that have a picture. An export that names none gets the first.
std::vector<PictureSubject> pictureSubjects(const Project& project);

/// Cells of one size, with a pixel for each machine pixel and a palette entry for each pen.
Result<Bytes> renderPngSheet(const Project& project, const ExportSettings& settings);
Result<Bytes> renderGif(const Project& project, const ExportSettings& settings);

} // namespace lutin
