#pragma once

// The screens of 32 KB that iMPdraw and ConvImgCpc save as SCR. Each is a program that shows itself.

#include "exporters/ocp/ocp.hpp"

namespace lutin::ocp {

/// `data` comes after any AMSDOS header. Nothing if it is in neither layout.
std::optional<Screen> readOverscan(ByteView data);

} // namespace lutin::ocp
