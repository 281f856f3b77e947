#include "exporters/import/colours/colour_match.hpp"

namespace lutin {
namespace {

constexpr int ditherLevels = 16;

/// Two of the choices, and how many sixteenths of the pixels take the second.
struct Mixture {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    std::uint8_t share = 0;
};

Rgb mixedColour(Rgb first, Rgb second, unsigned share) {
    Rgb mixed = 0;
    for (const int shift : {0, 8, 16})
        mixed |= ((first >> shift & 0xFF) * (ditherLevels - share) + (second >> shift & 0xFF) * share) / ditherLevels
                 << shift;
    return mixed;
}

/// The nearest colour, mixed with whichever brings it closest. Far-apart pairs look like noise, so they cost more.
Mixture bestMixture(Rgb colour, const std::vector<Rgb>& colours, std::uint8_t first) {
    Mixture best{first, first, 0};
    const int nearest = rgbDistance(colour, colours[first]);
    int least = nearest;
    for (int second = 0; second < sizeOf(colours); ++second) {
        const int apart = rgbDistance(colours[first], colours[second]);
        const int along = nearest + apart - rgbDistance(colour, colours[second]);
        // Most colours lie the wrong way to be any help.
        if (along * ditherLevels < apart || apart == 0)
            continue;
        const int share = std::min((along * ditherLevels + apart) / (2 * apart), ditherLevels / 2);
        if (const int cost =
                rgbDistance(colour, mixedColour(colours[first], colours[second], share)) + apart * share / 512;
            cost < least)
            std::tie(best, least) = std::pair(Mixture{first, lowByte(second), lowByte(share)}, cost);
    }
    return best;
}

class ColourMatcher {
public:
    ColourMatcher(const Choices& choices, bool dither) : choices_(choices), dither_(dither) {
        cache_.fill({0, {choices.clearPen, choices.clearPen}});
    }

    std::uint8_t penAt(QRgb pixel, Point place) {
        // An ordered pattern gives equal areas equal pixels, so that tiles still repeat.
        static constexpr std::array<std::uint8_t, 16> thresholds{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
        Match& match = cache_[pixelHash(pixel)];
        if (match.pixel != pixel)
            match = matchOf(pixel, place);
        if (match.stray != nullptr)
            ++match.stray->pixels;
        return match.pens.share > thresholds[place.y % 4 * 4 + place.x % 4] ? match.pens.second : match.pens.first;
    }

    void flagStrays(Fitting& fitting) const {
        for (const auto& [colour, stray] : strays_) {
            const std::string fault = choices_.machine == Machine::Cpc ? phrase("no pen has #{:06X}", colour)
                                                                       : phrase("the MSX has no #{:06X}", colour);
            const std::string pixels = counted(stray.pixels, "{} pixel", "{} pixels");
            fitting.flag({Flaw::StrayColour,
                          stray.first,
                          {1, 1},
                          phrase("{}: {} → {}", fault, pixels, choices_.names[stray.choice]),
                          {},
                          colour});
        }
        if (otherStrays_.pixels > 0)
            fitting.note(phrase("{} of yet more colours took the nearest; dithering may suit it",
                                counted(otherStrays_.pixels, "{} pixel", "{} pixels")));
    }

private:
    struct Stray {
        Point first;
        int choice = 0;
        int pixels = 0;
    };
    struct Match {
        QRgb pixel = 0;
        Mixture pens;
        Stray* stray = nullptr;
    };

    Match matchOf(QRgb pixel, Point place) {
        constexpr std::size_t mostListed = 256;
        const Rgb colour = pixel & 0xFFFFFF;
        if (isSeeThrough(pixel) || std::ranges::count(choices_.clearColours, colour) > 0)
            return {pixel, {choices_.clearPen, choices_.clearPen}};
        const int choice = nearestColour(colour, choices_.colours);
        const Mixture mixture =
            dither_ ? bestMixture(colour, choices_.colours, lowByte(choice)) : Mixture{lowByte(choice)};
        Match match{pixel, {choices_.pens[mixture.first], choices_.pens[mixture.second], mixture.share}};
        if (!dither_ && choices_.isStray(colour, choices_.colours[choice]))
            match.stray = strays_.size() < mostListed || strays_.contains(colour)
                              ? &strays_.try_emplace(colour, Stray{place, choice}).first->second
                              : &otherStrays_;
        return match;
    }

    const Choices& choices_;
    bool dither_;
    std::array<Match, 4096> cache_; ///< pixel art has few colours, so this answers nearly every pixel
    std::map<Rgb, Stray> strays_;
    Stray otherStrays_;
};

} // namespace

void matchColours(Fitting& fitting, const Choices& choices, bool dither) {
    const QImage& image = fitting.art.image;
    ColourMatcher matcher(choices, dither);
    Grid& pens = fitting.picture.pens = Grid(image.width(), image.height());
    for (int y = 0; y < pens.height(); ++y) {
        const auto pixels = pixelRow(image, y);
        const auto row = pens.writableRow(y);
        for (int x = 0; x < sizeOf(row); ++x)
            row[x] = matcher.penAt(pixels[x], {x, y});
    }
    matcher.flagStrays(fitting);
}

Result<> keepNumbers(Fitting& fitting, int penCount, std::uint8_t clearPen) {
    const Artwork& art = fitting.art;
    if (art.numbers.width() != art.image.width())
        return failureAt(art.path, 0,
                         "has no colour numbers to keep: it is not an indexed picture, or has been scaled");
    Grid& pens = fitting.picture.pens = art.numbers;
    for (int y = 0; y < pens.height(); ++y) {
        const auto row = pens.writableRow(y);
        for (int x = 0; x < sizeOf(row); ++x) {
            if (row[x] >= penCount && !isSeeThrough(art.image.pixel(x, y)))
                return failureAt(art.path, 0, "has colour {} at {},{}, and there are only {} pens", row[x], x, y,
                                 penCount);
            row[x] = row[x] >= penCount ? clearPen : row[x];
        }
    }
    return {};
}

} // namespace lutin
