#include "model/project/pen_edits.hpp"

#include "model/paint/inks.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace lutin {
namespace {

using PenMap = std::array<int, 16>;

template <class Content, class Visit>
void forEachPicture(Content& content, Visit visit) {
    for (auto& sprite : content.sprites)
        for (auto& frame : sprite.frames)
            visit(frame.pens);
    for (auto& screen : content.screens)
        visit(screen.pens);
    visit(content.missile);
    visit(content.mine);
}

PenMap unchangedPens() {
    PenMap pens{};
    std::iota(pens.begin(), pens.end(), 0);
    return pens;
}

void renumberPens(CpcContent& content, const PenMap& newPens) {
    forEachPicture(content, [&](Grid& pens) {
        for (int y = 0; y < pens.height(); ++y)
            for (int x = 0; x < pens.width(); ++x)
                pens.set(x, y, lowByte(newPens[pens.at(x, y)]));
    });
}

void exchangePens(CpcContent& content, int a, int b) {
    PenMap newPens = unchangedPens();
    std::swap(newPens[a], newPens[b]);
    renumberPens(content, newPens);
    std::swap(content.inks[a], content.inks[b]);
    if (content.transparentPen)
        content.transparentPen = newPens[*content.transparentPen];
    if (const int minePen = newPens[content.rules.minePen]; minePen != 0)
        content.rules.minePen = lowByte(minePen);
}

bool dropsMines(const Project& project) {
    return !holdsOnlyArt(project) && std::ranges::any_of(project.cpc.levels, [](const ArenaLevel& level) {
        return !level.isMap() && level.rules.minePeriod != 0;
    });
}

/// Pen 0 and the transparent pen, then one by one the pen that brings the pictures closest to their present look.
std::vector<int> pensToKeep(const CpcContent& content, const PenCounts& uses, int room) {
    const Palette palette = cpc::idealPalette(content.inks);
    std::vector<int> kept{0};
    if (content.transparentPen.value_or(0) != 0)
        kept.push_back(*content.transparentPen);
    const auto costWith = [&](int candidate) {
        double cost = 0;
        for (int pen = 0; pen < sizeOf(uses); ++pen) {
            int gap = rgbDistance(palette[pen], palette[candidate]);
            for (int other : kept)
                if (other == pen || other != content.transparentPen)
                    gap = std::min(gap, rgbDistance(palette[pen], palette[other]));
            cost += static_cast<double>(gap) * uses[pen];
        }
        return std::tuple(std::ranges::count(kept, candidate), uses[candidate] == 0, cost);
    };
    while (sizeOf(kept) < room)
        kept.push_back(std::ranges::min(unchangedPens(), {}, costWith));
    return kept;
}

/// Leaves only the pens below `count` in use, with the last of them for mines.
void reducePens(ModeChange& change, int count, bool minesNeedAPen) {
    CpcContent& content = change.content;
    const Grid mine = std::exchange(content.mine, Grid(1, 1));
    const int minePen = count - 1;
    const int room = minesNeedAPen ? minePen : count;
    const std::uint8_t mineInk = content.inks[content.rules.minePen];
    const PenCounts uses = penUses(content);
    const std::vector<int> kept = pensToKeep(content, uses, room);

    std::vector<int> targets = kept;
    std::erase(targets, content.transparentPen);
    std::vector<Rgb> colours(targets.size());
    std::ranges::transform(targets, colours.begin(), [&](int pen) { return cpc::ink(content.inks[pen]).ideal; });
    for (int pen = 0; pen < sizeOf(uses); ++pen) {
        if (uses[pen] == 0 || std::ranges::count(kept, pen) > 0)
            continue;
        change.lostPens.push_back(pen);
        change.recolouredPixels += uses[pen];
        mergePens(content, pen, targets[nearestColour(cpc::ink(content.inks[pen]).ideal, colours)]);
    }
    int free = 0;
    for (int pen : kept) {
        if (pen < room)
            continue;
        while (std::ranges::count(kept, free) > 0)
            ++free;
        exchangePens(content, pen, free++);
    }

    content.rules.minePen = lowByte(minePen);
    if (minesNeedAPen)
        content.inks[minePen] = mineInk;
    content.mine = Grid(mine.width(), mine.height(), lowByte(minePen));
    paintCells(content.mine, valueShape(mine, 0), 0);
}

Grid widened(const Grid& pens, int factor) {
    Grid wide(pens.width() * factor, pens.height());
    for (int y = 0; y < wide.height(); ++y)
        for (int x = 0; x < wide.width(); ++x)
            wide.set(x, y, pens.at(x / factor, y));
    return wide;
}

/// The commonest pen of each group wins, and a tie goes against pen 0 so that thin lines stay.
Grid narrowed(const Grid& pens, int factor, int& mergedPixels) {
    Grid narrow((pens.width() + factor - 1) / factor, pens.height());
    for (int y = 0; y < narrow.height(); ++y) {
        for (int x = 0; x < narrow.width(); ++x) {
            const ByteView group = pens.row(y).subspan(x * factor, std::min(factor, pens.width() - x * factor));
            const auto votes = [&](std::uint8_t pen) {
                return 2 * std::ranges::count(group, pen) + (pen != 0 ? 1 : 0);
            };
            narrow.set(x, y, std::ranges::max(group, {}, votes));
            mergedPixels += sizeOf(group) - static_cast<int>(std::ranges::count(group, narrow.at(x, y)));
        }
    }
    return narrow;
}

} // namespace

PenCounts penUses(const CpcContent& content) {
    PenCounts uses{};
    forEachPicture(content, [&](const Grid& pens) {
        for (int y = 0; y < pens.height(); ++y)
            for (std::uint8_t pen : pens.row(y))
                ++uses[pen];
    });
    return uses;
}

Result<> swapPens(Project& project, int a, int b) {
    if (a != b && std::min(a, b) == 0 && !holdsOnlyArt(project))
        return failure("pen 0 is the background of the arena's levels, so it cannot change places");
    exchangePens(project.cpc, a, b);
    return {};
}

void mergePens(CpcContent& content, int from, int into) {
    PenMap newPens = unchangedPens();
    newPens[from] = into;
    renumberPens(content, newPens);
}

int mergePensOfOneInk(Project& project) {
    CpcContent& content = project.cpc;
    const auto isPlain = [&](int pen) {
        return content.transparentPen != pen && (pen != 0 || holdsOnlyArt(project)) &&
               (pen != content.rules.minePen || !dropsMines(project));
    };
    const PenCounts uses = penUses(content);
    int freed = 0;
    for (int pen = 1; pen < cpc::penCount(content.mode); ++pen) {
        for (int first = 0; first < pen && uses[pen] > 0 && isPlain(pen); ++first) {
            if (isPlain(first) && content.inks[first] == content.inks[pen]) {
                mergePens(content, pen, first);
                ++freed;
                break;
            }
        }
    }
    return freed;
}

ModeChange changedMode(const Project& project, int mode) {
    ModeChange change{project.cpc};
    const int before = std::exchange(change.content.mode, mode);
    if (mode > before)
        reducePens(change, cpc::penCount(mode), mode < 2 && dropsMines(project));
    forEachPicture(change.content, [&](Grid& pens) {
        if (mode != before)
            pens = mode > before ? widened(pens, 1 << (mode - before))
                                 : narrowed(pens, 1 << (before - mode), change.mergedPixels);
    });
    return change;
}

} // namespace lutin
