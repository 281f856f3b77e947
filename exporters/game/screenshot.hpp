#pragma once

#include "model/hardware/colour.hpp"

namespace lutin {

/// An indexed PNG file with one pixel for each of the machine's, and no border.
Bytes screenshotPng(const Display& display);

} // namespace lutin
