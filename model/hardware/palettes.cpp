#include "model/hardware/palettes.hpp"

#include "model/hardware/tms9918.hpp"

#include <algorithm>

namespace lutin {

Rgb cpc::shownColour(int firmwareNumber, Monitor monitor) {
    if (monitor != Monitor::Green)
        return monitor == Monitor::Ideal ? ink(firmwareNumber).ideal : ink(firmwareNumber).monitor;
    // The firmware numbers its inks in the order of their brightness on a green screen.
    const Rgb level = 21 + 9 * firmwareNumber;
    return level / 4 << 16 | level << 8 | level / 4;
}

Palette cpc::shownPalette(const Inks& inks, Monitor monitor) {
    Palette palette{};
    std::ranges::transform(inks, palette.begin(), [monitor](int number) { return shownColour(number, monitor); });
    return palette;
}

std::span<const tms9918::NamedPalette> tms9918::publishedPalettes() {
    static const std::array<NamedPalette, 4> palettes{{
        {"TMS9918A (Wikipedia)", defaultPalette()},
        {"TMS9918A (MAME)",
         {0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5, 0xFC5554, 0xFF7978, 0xD4C154,
          0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF}},
        {"Toshiba (openMSX)",
         {0x000000, 0x000000, 0x66CC66, 0x88EE88, 0x4444DD, 0x7777FF, 0xBB5555, 0x77DDDD, 0xDD6666, 0xFF7777, 0xCCCC55,
          0xEEEE88, 0x55AA55, 0xBB55BB, 0xCCCCCC, 0xEEEEEE}},
        {"V9938 (MSX2)",
         {0x000000, 0x000000, 0x24DB24, 0x6DFF6D, 0x2424FF, 0x496DFF, 0xB62424, 0x49DBFF, 0xFF2424, 0xFF6D6D, 0xDBDB24,
          0xDBDB92, 0x249224, 0xDB49B6, 0xB6B6B6, 0xFFFFFF}},
    }};
    return palettes;
}

} // namespace lutin
