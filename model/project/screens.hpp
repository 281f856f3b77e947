#pragma once

// Whole screens as pictures, and as video memory holds them.

#include "model/project/project.hpp"

namespace lutin {

/// The 16 KB at #C000. The bytes that are never shown are 0.
Bytes cpcScreenMemory(const Grid& pens, int mode);
/// The bytes that are shown, line by line. `memory` starts at #C000, and reaches at least the last of them.
Grid cpcScreenBytes(ByteView memory);

constexpr int msxScreenTableBytes = 6144;

/// A screen's patterns or colours as three banks of 256 characters, for a name table that counts 0 to 255 three times.
Bytes msxScreenTable(const Grid& rows);
/// The reverse: `table` has msxScreenTableBytes.
Grid msxScreenRows(ByteView table);
/// The colour of each pixel, whatever the size of the grids.
Grid msxScreenPixels(const MsxScreen& screen);

} // namespace lutin
