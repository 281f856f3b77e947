#pragma once

// From a picture's colours to a machine's.

#include "exporters/import/artwork.hpp"

namespace lutin {

/// An artwork on its way into a project.
struct Fitting {
    Artwork art;
    ImportAs as = ImportAs::Sprites;
    ImportedPicture picture;

    void note(std::string text) { art.notes.push_back(std::move(text)); }
    /// Only the first few thousand are listed.
    void flag(Flaw flaw);
};

/// The colours that pixels may take.
struct Choices {
    std::vector<Rgb> colours;
    Bytes pens;                     ///< for each colour
    std::vector<std::string> names; ///< for each colour
    std::uint8_t clearPen = 0;
    std::vector<Rgb> clearColours; ///< opaque colours that also mean see-through
    /// Whether a pixel's colour is too far from the one that it takes.
    bool (*isStray)(Rgb pixel, Rgb taken) = nullptr;
};

inline bool isSeeThrough(QRgb pixel) {
    return qAlpha(pixel) < 128;
}

inline std::span<const QRgb> pixelRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Sets the picture's pens, and flags each stray colour.
void matchColours(Fitting& fitting, const Choices& choices, bool dither);
/// Sets them to the file's own numbers instead.
Result<> keepNumbers(Fitting& fitting, int penCount, std::uint8_t clearPen);

/// May set the project's colours, as far as the pictures that stay in it allow.
Result<> matchCpcColours(Project& project, std::vector<Fitting>& fittings, const ImportOptions& options);
Result<> matchMsxColours(Fitting& fitting, const ImportOptions& options);

} // namespace lutin
