// The formulas are those of the W3C's Compositing and Blending, with Aseprite's three extra modes.

#include "exporters/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lutin::aseprite {
namespace {

using Channels = std::array<double, 3>;

Channels channelsOf(QRgb pixel) {
    return {qRed(pixel) / 255.0, qGreen(pixel) / 255.0, qBlue(pixel) / 255.0};
}

double quotient(double dividend, double divisor) {
    if (dividend <= 0)
        return 0;
    return dividend >= divisor ? 1 : dividend / divisor;
}

double mixChannel(double under, double over, BlendMode mode) {
    switch (mode) {
    case BlendMode::Multiply:
        return under * over;
    case BlendMode::Screen:
        return under + over - under * over;
    case BlendMode::Overlay:
        return mixChannel(over, under, BlendMode::HardLight);
    case BlendMode::Darken:
        return std::min(under, over);
    case BlendMode::Lighten:
        return std::max(under, over);
    case BlendMode::Dodge:
        return quotient(under, 1 - over);
    case BlendMode::Burn:
        return 1 - quotient(1 - under, over);
    case BlendMode::HardLight:
        return over <= 0.5 ? 2 * under * over : mixChannel(under, 2 * over - 1, BlendMode::Screen);
    case BlendMode::SoftLight: {
        const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
        return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
    }
    case BlendMode::Difference:
        return std::abs(under - over);
    case BlendMode::Exclusion:
        return under + over - 2 * under * over;
    case BlendMode::Addition:
        return std::min(1.0, under + over);
    case BlendMode::Subtract:
        return std::max(0.0, under - over);
    case BlendMode::Divide:
        return quotient(under, over);
    default:
        return over;
    }
}

double luminosity(const Channels& colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

Channels withLuminosityOf(Channels colour, const Channels& model) {
    const double wanted = luminosity(model);
    const double present = luminosity(colour);
    const auto [low, high] = std::ranges::minmax(colour);
    double spread = 1;
    if (present - low > wanted)
        spread = quotient(wanted, present - low);
    else if (high - present > 1 - wanted)
        spread = quotient(1 - wanted, high - present);
    for (double& channel : colour)
        channel = wanted + (channel - present) * spread;
    return colour;
}

Channels withSaturationOf(Channels colour, const Channels& model) {
    const auto [low, high] = std::ranges::minmax(colour);
    for (double& channel : colour)
        channel = quotient(channel - low, high - low) * (std::ranges::max(model) - std::ranges::min(model));
    return colour;
}

Channels mix(const Channels& under, const Channels& over, BlendMode mode) {
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosityOf(withSaturationOf(over, under), under);
    case BlendMode::Saturation:
        return withLuminosityOf(withSaturationOf(under, over), under);
    case BlendMode::Colour:
        return withLuminosityOf(over, under);
    case BlendMode::Luminosity:
        return withLuminosityOf(under, over);
    default:
        return {mixChannel(under[0], over[0], mode), mixChannel(under[1], over[1], mode),
                mixChannel(under[2], over[2], mode)};
    }
}

} // namespace

QRgb blend(QRgb backdrop, QRgb source, int opacity, BlendMode mode) {
    const int alpha = scaled(qAlpha(source), opacity);
    if (alpha == 0)
        return backdrop;
    if (mode != BlendMode::Normal) {
        const Channels over = channelsOf(source);
        const Channels mixed = mix(channelsOf(backdrop), over, mode);
        // Over a see-through backdrop, Aseprite gives the mixed colour more weight than the W3C does.
        const double weight = qAlpha(backdrop) * (1 + (1 - qAlpha(backdrop) / 255.0) * alpha / 255.0);
        const auto channel = [&](int index) {
            return qRound(255 * over[index] + (mixed[index] - over[index]) * weight);
        };
        source = qRgb(channel(0), channel(1), channel(2));
    }
    const int cover = alpha + qAlpha(backdrop) - scaled(alpha, qAlpha(backdrop));
    const auto channel = [&](int under, int over) { return under + (over - under) * alpha / cover; };
    return qRgba(channel(qRed(backdrop), qRed(source)), channel(qGreen(backdrop), qGreen(source)),
                 channel(qBlue(backdrop), qBlue(source)), cover);
}

} // namespace lutin::aseprite
