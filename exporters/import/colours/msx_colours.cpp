#include "exporters/import/colours/colour_match.hpp"

#include <climits>

namespace lutin {
namespace {

using Shades = std::array<Rgb, 15>; ///< colours 1 to 15

/// The chip has no true RGB values. These are the ones that emulators and converters commonly use.
std::vector<Shades> knownShades() {
    std::vector<Shades> known{{},
                              {0, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5, 0xFC5554, 0xFF7978,
                               0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF},
                              {0, 0x66CC66, 0x88EE88, 0x4444DD, 0x7777FF, 0xBB5555, 0x77DDDD, 0xDD6666, 0xFF7777,
                               0xCCCC55, 0xEEEE88, 0x55AA55, 0xBB55BB, 0xCCCCCC, 0xEEEEEE},
                              {0, 0x24DB24, 0x6DFF6D, 0x2424FF, 0x496DFF, 0xB62424, 0x49DBFF, 0xFF2424, 0xFF6D6D,
                               0xDBDB24, 0xDBDB92, 0x249224, 0xDB49B6, 0xB6B6B6, 0xFFFFFF},
                              {0, 0x23CB32, 0x60DD6C, 0x544EFF, 0x7D70FF, 0xD25442, 0x45E8FF, 0xFA5948, 0xFF7C6C,
                               0xD3C63C, 0xE5D26D, 0x23B22C, 0xC85AC6, 0xCCCCCC, 0xFFFFFF},
                              {0, 0x0AAD1E, 0x34C84C, 0x2B2DE3, 0x514BFB, 0xBD2925, 0x1EE2EF, 0xFB2C2B, 0xFF5F4C,
                               0xBDA22B, 0xD7B454, 0x0A8C18, 0xAF329A, 0xB2B2B2, 0xFFFFFF}};
    std::copy_n(tms9918::defaultPalette().begin() + 1, known[0].size(), known[0].begin());
    return known;
}

/// The palette that the picture was drawn in, or for a picture with many colours the one that Lutin shows.
Shades likeliestShades(const QImage& image) {
    constexpr std::size_t mostDrawnColours = 64;
    const auto known = knownShades();
    std::vector<Rgb> colours;
    std::array<QRgb, 1024> recent{};
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : pixelRow(image, y))
            if (std::exchange(recent[pixelHash(pixel) % recent.size()], pixel) != pixel && !isSeeThrough(pixel) &&
                std::ranges::count(colours, pixel & 0xFFFFFF) == 0)
                colours.push_back(pixel & 0xFFFFFF);
        if (colours.size() > mostDrawnColours)
            return known[0];
    }
    return *std::ranges::min_element(known, {}, [&](const Shades& shades) {
        int sum = 0;
        for (const Rgb colour : colours) // capped, so that one foreign colour does not decide
            sum += std::min(rgbDistance(colour, shades[nearestColour(colour, shades)]), 1000);
        return sum;
    });
}

/// The commonest colour at the corners of the sprites of a sheet that has no see-through pixel.
std::optional<Rgb> backgroundOf(const Artwork& art) {
    for (int y = 0; y < art.image.height(); ++y)
        if (std::ranges::any_of(pixelRow(art.image, y), isSeeThrough))
            return std::nullopt;
    std::map<Rgb, int> counts;
    for (const SpriteCut& cut : art.sprites)
        for (const Point corner : cut.corners)
            for (const int x : {0, cut.size.x - 1})
                for (const int y : {0, cut.size.y - 1})
                    ++counts[art.image.pixel(corner.x + x, corner.y + y) & 0xFFFFFF];
    return std::ranges::max_element(counts, {}, &std::pair<const Rgb, int>::second)->first;
}

/// Leaves the two colours that change the row least.
void settleClash(Fitting& fitting, std::span<std::uint8_t> row, Point corner, unsigned present) {
    static const auto distances = [] {
        const Palette& palette = tms9918::defaultPalette();
        std::array<std::array<int, 16>, 16> all{};
        for (int one = 0; one < 16; ++one)
            for (int other = 0; other < 16; ++other)
                all[one][other] = one == other ? 0 : 1 + rgbDistance(palette[one], palette[other]);
        return all;
    }();
    const auto distance = [](int one, int other) { return distances[one][other]; };
    std::array<int, 2> best{};
    int least = INT_MAX;
    for (unsigned firsts = present; firsts != 0; firsts &= firsts - 1) {
        for (unsigned seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
            const std::array pair{std::countr_zero(firsts), std::countr_zero(seconds)};
            int cost = 0;
            for (const int colour : row)
                cost += std::min(distance(colour, pair[0]), distance(colour, pair[1]));
            if (cost < least)
                std::tie(best, least) = std::pair(pair, cost);
        }
    }
    for (std::uint8_t& colour : row)
        colour = lowByte(distance(colour, best[0]) <= distance(colour, best[1]) ? best[0] : best[1]);
    if (fitting.countIfUnlisted())
        return;
    fitting.flag({Flaw::Clash,
                  corner,
                  {sizeOf(row), 1},
                  phrase("{} colours in one row → {} and {}", std::popcount(present), tms9918::colourName(best[0]),
                         tms9918::colourName(best[1]))});
}

void settleClashes(Fitting& fitting) {
    Grid& pens = fitting.picture.pens;
    for (int y = 0; y < pens.height(); ++y) {
        const auto line = pens.writableRow(y);
        for (int x = 0; x < pens.width(); x += 8) {
            const auto row = line.subspan(x, std::min(8, pens.width() - x));
            unsigned present = 0;
            for (const int colour : row)
                present |= 1U << colour;
            if (std::popcount(present) > 2)
                settleClash(fitting, row, {x, y}, present);
        }
    }
}

} // namespace

Result<> matchMsxColours(Fitting& fitting, const ImportOptions& options) {
    if (fitting.art.machine == Machine::Msx || options.keepPens) {
        if (auto kept = keepNumbers(fitting, 16, 0); !kept)
            return kept;
    } else {
        const Shades shades = likeliestShades(fitting.art.image);
        Choices choices{.machine = Machine::Msx,
                        .colours = {shades.begin(), shades.end()},
                        .isStray = [](Rgb pixel, Rgb taken) { return rgbDistance(pixel, taken) > 48 * 48; }};
        for (int colour = 1; colour <= sizeOf(shades); ++colour) {
            choices.pens.push_back(lowByte(colour));
            choices.names.push_back(phrase("colour {}, {}", colour, tms9918::colourName(colour)));
        }
        if (fitting.as != ImportAs::Sprites) {
            choices.clearColours = {0x1C1C1C, 0x202020, 0x404040}; // what common converters draw colour 0 as
        } else if (const auto background = options.opaque ? std::nullopt : backgroundOf(fitting.art)) {
            choices.clearColours = {*background};
            fitting.note(phrase("took #{:06X} as its see-through background", *background));
        }
        matchColours(fitting, choices, options.dither);
    }
    if (fitting.as != ImportAs::Sprites)
        settleClashes(fitting);
    return {};
}

} // namespace lutin
