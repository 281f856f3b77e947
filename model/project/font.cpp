#include "model/project/font.hpp"

#include <string_view>

namespace lutin::font {
namespace {

constexpr int glyphsPerStrip = 8;
constexpr int drawnRows = 7;

// clang-format off
constexpr std::array<std::string_view, glyphCount / glyphsPerStrip * drawnRows> strips{
    "....... ..XX... .XX.XX. .X..X.. ...X... XX...X. ..XX... ..XX... ",
    "....... ..XX... .XX.XX. XXXXXX. .XXXXX. XX..XX. .X..X.. ..XX... ",
    "....... ..XX... .X..X.. .X..X.. XX.X... ...XX.. ..XX... ..X.... ",
    "....... ..XX... ....... .X..X.. .XXXXX. ..XX... .XXX..X ....... ",
    "....... ..X.... ....... .X..X.. ...X.XX .XX.... XX.XXX. ....... ",
    "....... ....... ....... XXXXXX. .XXXXX. XX..XX. XX..XX. ....... ",
    "....... ..XX... ....... .X..X.. ...X... X...XX. .XXX.XX ....... ",

    "...XXX. .XXX... ....... ....... ....... ....... ....... ....XX. ",
    "..XX... ...XX.. X..X..X ..XX... ....... ....... ....... ....XX. ",
    "..XX... ...XX.. .XXXXX. ..XX... ....... ....... ....... ...XX.. ",
    "..XX... ...XX.. ..XXX.. XXXXXX. ....... .XXXXX. ....... ..XX... ",
    "..XX... ...XX.. .XXXXX. ..XX... ..XX... ....... ....... .XX.... ",
    "..XX... ...XX.. X..X..X ..XX... ..XX... ....... ..XX... XX..... ",
    "...XXX. .XXX... ....... ....... .XX.... ....... ..XX... XX..... ",

    ".XXXXXX .XXX... XXXXXX. XXXXXX. XX..XX. XXXXXXX .XXXXX. XXXXXXX ",
    "XX...XX ..XX... .....XX .....XX XX..XX. XX..... XX..... .....XX ",
    "XX...XX ..XX... .....XX .....XX XX..XX. XX..... XX..... ....XX. ",
    "XX.X.XX ..XX... .XXXXX. ..XXXX. XX..XX. XXXXXX. XXXXXX. ...XX.. ",
    "XX...XX ..XX... XX..... .....XX XXXXXXX .....XX XX...XX ...XX.. ",
    "XX...XX ..XX... XX..... .....XX ....XX. .....XX XX...XX ...XX.. ",
    "XXXXXX. XXXXXX. XXXXXXX XXXXXX. ....XX. XXXXXX. XXXXXX. ...XX.. ",

    ".XXXXXX .XXXXXX ....... ....... ....XX. ....... .XX.... XXXXXX. ",
    "XX...XX XX...XX ..XX... ..XX... ...XX.. ....... ..XX... .....XX ",
    "XX...XX XX...XX ..XX... ..XX... ..XX... XXXXXX. ...XX.. .....XX ",
    ".XXXXX. .XXXXXX ....... ....... .XX.... ....... ....XX. ..XXXX. ",
    "XX...XX .....XX ..XX... ..XX... ..XX... XXXXXX. ...XX.. ..XX... ",
    "XX...XX .....XX ..XX... ..XX... ...XX.. ....... ..XX... ....... ",
    "XXXXXX. .XXXXX. ....... .XX.... ....XX. ....... .XX.... ..XX... ",

    ".XXXXXX .XXXXXX XXXXXX. .XXXXXX XXXXXX. .XXXXXX .XXXXXX .XXXXXX ",
    "XX....X XX...XX XX...XX XX..... XX...XX XX..... XX..... XX..... ",
    "XX.XXXX XX...XX XX...XX XX..... XX...XX XX..... XX..... XX..... ",
    "XX.X..X XXXXXXX XXXXXX. XX..... XX...XX XXXXX.. XXXXX.. XX..XXX ",
    "XX.XXXX XX...XX XX...XX XX..... XX...XX XX..... XX..... XX...XX ",
    "XX..... XX...XX XX...XX XX..... XX...XX XX..... XX..... XX...XX ",
    "XXXXXX. XX...XX XXXXXX. XXXXXXX XXXXXX. XXXXXXX XX..... XXXXXX. ",

    "XX...XX XXXXXX. ...XXXX XX...XX XX..... XX...XX XXXXXX. .XXXXXX ",
    "XX...XX ..XX... .....XX XX...XX XX..... XXX.XXX XX...XX XX...XX ",
    "XX...XX ..XX... .....XX XX..XX. XX..... XXXXXXX XX...XX XX...XX ",
    "XXXXXXX ..XX... .....XX XXXXX.. XX..... XX.X.XX XX...XX XX...XX ",
    "XX...XX ..XX... .....XX XX..XX. XX..... XX...XX XX...XX XX...XX ",
    "XX...XX ..XX... XX...XX XX...XX XX..... XX...XX XX...XX XX...XX ",
    "XX...XX XXXXXX. XXXXXX. XX...XX XXXXXXX XX...XX XX...XX XXXXXX. ",

    ".XXXXXX .XXXXXX .XXXXXX .XXXXXX XXXXXX. XX...XX XX...XX XX...XX ",
    "XX...XX XX...XX XX...XX XX..... ..XX... XX...XX XX...XX XX...XX ",
    "XX...XX XX...XX XX...XX XX..... ..XX... XX...XX XX...XX XX...XX ",
    "XXXXXX. XX...XX XXXXXX. .XXXXX. ..XX... XX...XX XX...XX XX.X.XX ",
    "XX..... XX.X.XX XX.XX.. .....XX ..XX... XX...XX XX..XX. XXXXXXX ",
    "XX..... XX..XX. XX..XX. .....XX ..XX... XX...XX XX.XX.. XXX.XXX ",
    "XX..... XXXX.XX XX...XX XXXXXX. ..XX... XXXXXX. XXXX... XX...XX ",

    "XX...XX XX...XX XXXXXXX ..XXXX. XX..... .XXXX.. ...X... ....... ",
    "XX...XX XX...XX ....XX. ..XX... XX..... ...XX.. ..XXX.. ....... ",
    ".XX.XX. XX...XX ...XX.. ..XX... .XX.... ...XX.. .XX.XX. ....... ",
    "..XXX.. .XXXXXX ..XX... ..XX... ..XX... ...XX.. ....... ....... ",
    ".XX.XX. .....XX .XX.... ..XX... ...XX.. ...XX.. ....... ....... ",
    "XX...XX .....XX XX..... ..XX... ....XX. ...XX.. ....... ....... ",
    "XX...XX XXXXXX. XXXXXXX ..XXXX. ....XX. .XXXX.. ....... XXXXXXX ",
};
// clang-format on

} // namespace

std::array<std::uint8_t, 8> glyphRows(int code) {
    const int index = code - firstCode;
    std::array<std::uint8_t, 8> rows{};
    for (int y = 0; y < drawnRows; ++y)
        for (char pixel : strips[index / glyphsPerStrip * drawnRows + y].substr(index % glyphsPerStrip * 8, 8))
            rows[y] = static_cast<std::uint8_t>(rows[y] << 1 | (pixel == 'X' ? 1 : 0));
    return rows;
}

} // namespace lutin::font
