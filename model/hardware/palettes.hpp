#pragma once

// The ways in which each machine's colours can be shown. None of them changes a byte.

#include "model/hardware/cpc.hpp"

namespace lutin {

namespace cpc {

enum class Monitor { Ideal, Colour, Green };

Rgb shownColour(int firmwareNumber, Monitor monitor);
Palette shownPalette(const Inks& inks, Monitor monitor);

} // namespace cpc

namespace tms9918 {

struct NamedPalette {
    std::string_view name;
    Palette colours;
};

/// The first is the default.
std::span<const NamedPalette> publishedPalettes();

} // namespace tms9918

} // namespace lutin
