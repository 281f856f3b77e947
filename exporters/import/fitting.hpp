#pragma once

#include "exporters/import/artwork.hpp"

namespace lutin {

/// An artwork on its way into a project.
struct Fitting {
    Artwork art;
    ImportAs as = ImportAs::Sprites;
    ImportedPicture picture;

    void note(std::string text) { art.notes.push_back(std::move(text)); }
    /// Only the first few thousand flaws are listed. Counts one more and returns true, if that many are.
    bool countIfUnlisted() {
        constexpr int mostListed = 5000;
        const bool isFull = sizeOf(picture.flaws) >= mostListed;
        picture.unlistedFlaws += isFull ? 1 : 0;
        return isFull;
    }
    void flag(Flaw flaw) {
        if (flaw.kind == Flaw::ExcessTile || !countIfUnlisted())
            picture.flaws.push_back(std::move(flaw));
    }
};

inline bool isSeeThrough(QRgb pixel) {
    return qAlpha(pixel) < 128;
}

inline std::span<const QRgb> pixelRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

} // namespace lutin
