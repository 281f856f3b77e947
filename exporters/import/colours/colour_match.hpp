#pragma once

// From a picture's colours to a machine's.

#include "exporters/import/fitting.hpp"

namespace lutin {

/// The colours that pixels may take.
struct Choices {
    Machine machine = Machine::Cpc;
    std::vector<Rgb> colours;
    Bytes pens;                     ///< for each colour
    std::vector<std::string> names; ///< for each colour
    std::uint8_t clearPen = 0;
    std::vector<Rgb> clearColours; ///< opaque colours that also mean see-through
    /// Whether a pixel's colour is too far from the one that it takes.
    bool (*isStray)(Rgb pixel, Rgb taken) = nullptr;
};

/// Below 4,096, for caches of what a colour comes to.
constexpr unsigned pixelHash(QRgb pixel) {
    return pixel * 2654435761U >> 20;
}

/// Sets the picture's pens, and flags each stray colour.
void matchColours(Fitting& fitting, const Choices& choices, bool dither);
/// Sets them to the file's own numbers instead.
Result<> keepNumbers(Fitting& fitting, int penCount, std::uint8_t clearPen);

/// May set the project's colours, as far as the pictures that stay in it allow.
Result<> matchCpcColours(Project& project, std::vector<Fitting>& fittings, const ImportOptions& options);
Result<> matchMsxColours(Fitting& fitting, const ImportOptions& options);

} // namespace lutin
