#include "exporters/import/colours/colour_match.hpp"
#include "exporters/import/colours/ink_choice.hpp"
#include "exporters/import/colours/screen_mode.hpp"

#include <set>

namespace lutin {
namespace {

using Pens = std::bitset<16>;

Pens pensIn(const Grid& picture) {
    unsigned pens = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (const int pen : picture.row(y))
            pens |= pen < 16 ? 1U << pen : 0;
    return pens;
}

/// The pens of the pictures that an import leaves in place.
Pens pensKept(const CpcContent& content, const std::vector<Fitting>& fittings) {
    std::set<std::string> files;
    std::set<std::string> animated;
    for (const Fitting& fitting : fittings) {
        files.insert(fitting.art.name);
        if (!fitting.art.sprites.empty() && !fitting.art.sprites[0].durations.empty())
            animated.insert(fitting.art.name);
        for (int index = 0; fitting.art.plan && index < sizeOf(fitting.art.plan->tiles); ++index)
            files.insert(fitting.art.plan->tiles[index].file);
    }
    const auto fileOf = [](const std::string& source) { return source.substr(0, source.rfind('#')); };
    Pens pens;
    for (const Sprite& sprite : content.sprites)
        for (int frame = files.contains(fileOf(sprite.source)) ? 1 : 0; frame < sizeOf(sprite.frames); ++frame)
            pens |= animated.contains(fileOf(sprite.source)) ? Pens() : pensIn(sprite.frames[frame].pens);
    for (const CpcScreen& screen : content.screens)
        pens |= files.contains(fileOf(screen.source)) ? Pens() : pensIn(screen.pens);
    return pens;
}

/// A CPC file's own pens stay as they are, unless its inks would recolour other pictures. Returns whether they do.
bool adoptColours(CpcContent& content, Fitting& fitting, Pens& fixed, const ImportOptions& options) {
    const auto& colours = fitting.art.colours;
    if (!colours)
        return true;
    if (colours->mode != content.mode && fixed.none() && content.sprites.empty() && content.screens.empty()) {
        startMode(content, colours->mode);
        content.transparentPen.reset();
        fitting.note(phrase("set the project to mode {}", content.mode));
    }
    if (colours->mode != content.mode) {
        fitting.note(phrase("is in mode {} and the project in mode {}", colours->mode, content.mode));
        return false;
    }
    if (!options.inks.empty())
        return true;
    const Pens used = pensIn(fitting.art.numbers);
    const bool takesAll = fixed.none() || fitting.art.image.isNull();
    for (int pen = 0; pen < sizeOf(content.inks) && !options.keepPens; ++pen) {
        if (used[pen] && fixed[pen] && content.inks[pen] != colours->inks[pen]) {
            fitting.note(
                phrase("its inks differ from those that other pictures use, so its pens were matched by colour"));
            return false;
        }
    }
    for (int pen = 0; pen < sizeOf(content.inks); ++pen)
        if (takesAll || (used[pen] && !fixed[pen]))
            content.inks[pen] = colours->inks[pen];
    return true;
}

/// A first picture with a mask of its own keeps it, in a pen that it does not draw with.
void adoptMask(CpcContent& content, Fitting& fitting, Pens fixed) {
    if (content.transparentPen || fixed.any() || fitting.art.sprites.empty())
        return;
    const bool masked = std::ranges::any_of(fitting.art.sprites, [&](const SpriteCut& cut) {
        return std::ranges::count(fitting.art.numbers.cut(cut.corners[0], cut.size.x, cut.size.y).cells(),
                                  Artwork::clear) > 0;
    });
    const int pen = std::countr_one(pensIn(fitting.art.numbers).to_ulong());
    if (masked && pen < cpc::penCount(content.mode)) {
        content.transparentPen = pen;
        fitting.note(phrase("made pen {} the transparent one, for its mask", pen));
    }
}

/// Returns the pens that the pictures may use.
Pens choosePictureInks(CpcContent& content, const std::vector<Fitting*>& fittings, Pens fixed) {
    InkCounts wanted{};
    InkCounts onEdge{};
    bool seeThrough = false;
    for (const Fitting* fitting : fittings) {
        for (int y = 0; y < fitting->art.image.height(); ++y) {
            const auto row = pixelRow(fitting->art.image, y);
            for (const QRgb pixel : row) {
                seeThrough = seeThrough || isSeeThrough(pixel);
                wanted[nearestInk(pixel)] += isSeeThrough(pixel) ? 0 : 1;
            }
            ++onEdge[nearestInk(row.front())];
            ++onEdge[nearestInk(row.back())];
        }
    }
    // Pen 0 is the background. A first sprite that has neither see-through pixels nor its ink shows its own at the
    // edge.
    if (fixed.none() && fittings[0]->as == ImportAs::Sprites && !seeThrough && wanted[content.inks[0]] == 0)
        content.inks[0] = lowByte(static_cast<int>(std::ranges::max_element(onEdge) - onEdge.begin()));
    // Where the picture says itself what is see-through, no colour may fall to the transparent pen.
    const bool masks = seeThrough && content.transparentPen;
    const int spared = masks ? *content.transparentPen : content.rules.minePen;
    fixed.set(0).set(spared, fixed[spared] || masks);
    const Pens usable = chooseInks(content.inks, cpc::penCount(content.mode), fixed, spared, wanted);
    return usable.any() ? usable : Pens(1);
}

Choices inkChoices(const CpcContent& content, Pens usable) {
    Choices choices{.clearPen = lowByte(content.transparentPen.value_or(0)),
                    .isStray = [](Rgb pixel, Rgb taken) { return nearestInk(pixel) != nearestInk(taken); }};
    for (int pen = 0; pen < sizeOf(content.inks); ++pen) {
        if (usable[pen]) {
            choices.pens.push_back(lowByte(pen));
            choices.colours.push_back(cpc::ink(content.inks[pen]).ideal);
            choices.names.push_back(phrase("pen {}, {}", pen, localised(cpc::ink(content.inks[pen]).name)));
        }
    }
    return choices;
}

} // namespace

Result<> matchCpcColours(Project& project, std::vector<Fitting>& fittings, const ImportOptions& options) {
    CpcContent& content = project.cpc;
    Pens fixed = pensKept(content, fittings);
    std::vector<Fitting*> byColour;
    for (Fitting& fitting : fittings) {
        const bool isOwn = fitting.art.machine == Machine::Cpc;
        if (isOwn ? !adoptColours(content, fitting, fixed, options) : !options.keepPens) {
            if (isOwn && fitting.as == ImportAs::Screen && fitting.art.usual == ImportAs::Screen)
                fitting.art.image = fitting.art.image.scaled(cpc::screenWidth(content.mode), cpc::screenLines);
            byColour.push_back(&fitting);
            continue;
        }
        if (isOwn)
            adoptMask(content, fitting, fixed);
        if (auto kept = keepNumbers(fitting, cpc::penCount(content.mode), lowByte(content.transparentPen.value_or(0)));
            !kept)
            return kept;
        fixed |= pensIn(fitting.picture.pens);
    }
    if (byColour.empty())
        return {};
    const bool isGame = !holdsOnlyArt(project);
    if (isGame)
        fixed |= pensIn(content.missile) | pensIn(content.mine) | Pens().set(content.rules.minePen);
    Pens usable =
        options.inks.empty() ? choosePictureInks(content, byColour, fixed) : Pens((1U << options.inks.size()) - 1);
    // The engine takes a pixel in that pen for a mine.
    if (isGame && options.inks.empty() && usable.count() > 1)
        usable.reset(content.rules.minePen);
    const Choices choices = inkChoices(content, usable);
    for (Fitting* fitting : byColour)
        matchColours(*fitting, choices, options.dither);
    return {};
}

} // namespace lutin
