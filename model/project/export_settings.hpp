#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lutin {

enum class Digits { Hex, Decimal, Binary };
enum class Packing { None, Rle, Zx0 };
/// Zigzag runs every second line that is stored from right to left.
enum class ByteOrder { Rows, Columns, Zigzag };
enum class Masks { None, Interleaved, Apart };

/// How the CPC's `pixels` and `compiled` tables hold each picture.
struct SpriteLayout {
    ByteOrder order = ByteOrder::Rows;
    bool grayCode = false; ///< each eight lines in the order 0, 1, 3, 2, 6, 7, 5, 4
    Masks masks = Masks::None;
    bool mirrored = false;         ///< adds a copy flipped from left to right
    bool upsideDown = false;       ///< adds a copy flipped from top to bottom
    bool shifted = false;          ///< adds a copy for each further pixel position within a byte
    bool fromCharacterRow = false; ///< compiled sprites only start on lines 0, 8, 16 and so on
    int columnStep = 1;            ///< compiled sprites only start on byte columns that are multiples of 1, 2 or 4

    bool operator==(const SpriteLayout&) const = default;
};

/// One file to export. The window and the command line both work from these.
struct ExportSettings {
    std::string file; ///< relative to the project's folder; its extension picks the format
    std::string dialect = "portable";
    std::vector<std::string> tables; ///< labels; empty for all the usual ones
    bool inPlace = false;            ///< the file is the user's own source, of which only table values are rewritten
    bool onSave = false;
    Digits digits = Digits::Hex;
    bool sizes = false;    ///< a constant for each table's and each picture's size
    bool pointers = false; ///< a table of the addresses of the pictures in each table
    bool aligned = false;  ///< each table starts at a multiple of 256
    std::optional<int> origin;
    bool header = false; ///< AMSDOS or BSAVE, before a binary
    Packing packing = Packing::None;
    SpriteLayout layout;
    bool threeBanks = false; ///< the MSX's pattern and colour tables cover all three thirds of the screen

    bool operator==(const ExportSettings&) const = default;
};

} // namespace lutin
