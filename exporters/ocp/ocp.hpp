#pragma once

// The files of OCP Art Studio: screens (SCR), windows (WIN) and palettes (PAL). Readers take them with or without an
// AMSDOS header, and packed or not. Writers give the bare data.

#include "model/base/result.hpp"
#include "model/hardware/cpc.hpp"

namespace lutin::ocp {

struct Colours {
    int mode = 0;
    cpc::Inks inks{};

    bool operator==(const Colours&) const = default;
};

std::uint8_t inkOfGateArrayByte(int byte);

Result<Colours> readPalette(ByteView file);
Bytes writePalette(const Colours& colours);

struct Screen {
    Grid bytes;                     ///< as they are shown: 80 by 200, or more with overscan
    std::optional<Colours> colours; ///< some converters hide them in the screen's gaps
};

Result<Screen> readScreen(ByteView file);

/// Pens. The file does not say which mode it is in.
Result<Grid> readWindow(ByteView file, int mode);
Bytes writeWindow(const Grid& pens, int mode);

/// Art Studio's own run-length packing, whose blocks start with "MJH".
Bytes packed(ByteView data);

} // namespace lutin::ocp
