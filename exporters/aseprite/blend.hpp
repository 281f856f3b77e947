#pragma once

#include <QRgb>

namespace lutin::aseprite {

/// In the order that the file numbers them.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The product of two fractions of 255.
constexpr int scaled(int value, int fraction) {
    return (value * fraction + 127) / 255;
}

/// `source` laid over `backdrop`. Neither is premultiplied.
QRgb blend(QRgb backdrop, QRgb source, int opacity, BlendMode mode);

} // namespace lutin::aseprite
