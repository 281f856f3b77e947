#include "exporters/import/placing/tile_fit.hpp"

#include <climits>
#include <cstring>
#include <unordered_map>

namespace lutin {
namespace {

/// The search for alike tiles compares every pair: this is 4,096 tiles of 8×8, or fewer of a larger size.
constexpr std::int64_t mostComparedPixels = std::int64_t{4096} * 4096 * 8 * 8;

struct Candidate {
    int index = 0;
    std::string look; ///< padded to whole words
    std::int64_t uses = 0;
    int nearest = -1;
    int distance = 0;
    bool merged = false;
};

int differingPixels(const std::string& one, const std::string& other, int enough) {
    constexpr std::uint64_t everyByte = 0x0101010101010101;
    int count = 0;
    for (std::size_t at = 0; at < one.size() && count < enough; at += 8) {
        std::uint64_t first = 0;
        std::uint64_t second = 0;
        std::memcpy(&first, one.data() + at, 8);
        std::memcpy(&second, other.data() + at, 8);
        // Pens are below 16, so adding 15 carries exactly where two differ.
        count += static_cast<int>((((first ^ second) + 15 * everyByte) >> 4 & everyByte) * everyByte >> 56);
    }
    return count;
}

void findNearest(std::vector<Candidate>& candidates, Candidate& one) {
    one.distance = INT_MAX;
    for (int other = 0; other < sizeOf(candidates); ++other)
        if (&candidates[other] != &one && !candidates[other].merged)
            if (const int distance = differingPixels(one.look, candidates[other].look, one.distance);
                distance < one.distance)
                std::tie(one.nearest, one.distance) = std::pair(other, distance);
}

/// The tile whose loss changes the fewest pixels of the map; of equals, the last.
Candidate& cheapestToMerge(std::vector<Candidate>& candidates) {
    for (;;) {
        Candidate& best =
            *std::ranges::min_element(candidates.rbegin(), candidates.rend(), {}, [](const Candidate& one) {
                return one.merged ? INT64_MAX : one.uses * one.distance;
            });
        if (best.nearest >= 0 && !candidates[best.nearest].merged)
            return best;
        findNearest(candidates, best);
    }
}

} // namespace

std::string tileLook(const Grid& pens, Point corner, Point size) {
    std::string look(size.x * size.y, 0);
    for (int y = 0; y < size.y && pens.contains(corner); ++y)
        std::memcpy(&look[y * size.x], &pens.row(corner.y + y)[corner.x], size.x);
    return look;
}

Result<TilePlan> distinctTiles(const Fitting& fitting, Point size) {
    constexpr int mostDistinct = 65536;
    const Grid& pens = fitting.picture.pens;
    TilePlan plan{size, {}, {pens.width() / size.x, pens.height() / size.y}};
    std::unordered_map<std::string, int> known;
    for (int y = 0; y < pens.height(); y += size.y) {
        for (int x = 0; x < pens.width(); x += size.x) {
            const auto [entry, isNew] = known.try_emplace(tileLook(pens, {x, y}, size), sizeOf(plan.tiles));
            if (isNew && entry->second == mostDistinct)
                return failure("has more than {} different tiles", mostDistinct);
            if (isNew)
                plan.tiles.push_back({{x, y}, fitting.art.name, entry->second});
            plan.cells.push_back(entry->second);
        }
    }
    return plan;
}

Result<std::vector<int>> fitTiles(Fitting& fitting, const std::vector<SheetTile>& tiles, Point size, int room,
                                  bool merge, MapKind kind) {
    std::vector<int> standIns;
    std::vector<Candidate> candidates;
    std::unordered_map<std::string, int> known;
    for (const SheetTile& tile : tiles) {
        std::string look = tileLook(fitting.picture.pens, tile.corner, size);
        look.resize((look.size() + 7) / 8 * 8);
        const auto [entry, isNew] = known.try_emplace(look, sizeOf(candidates));
        if (isNew)
            candidates.push_back({sizeOf(standIns), std::move(look)});
        candidates[entry->second].uses += tile.uses;
        standIns.push_back(candidates[entry->second].index);
    }
    const int excess = sizeOf(candidates) - room;
    if (excess <= 0)
        return standIns;
    const bool characters = kind == MapKind::Characters;
    const std::string tally = characters ? phrase("needs {}/{} characters", candidates.size(), room)
                                         : phrase("needs {}/{} tiles", candidates.size(), room);
    const std::string surplus = characters ? phrase("one character too many") : phrase("one tile too many");
    if (room == 0 ||
        std::ssize(candidates) * std::ssize(candidates) * std::max(size.x * size.y, 8 * 8) > mostComparedPixels)
        return failure("{}, too many to merge", tally);
    for (int left = excess; left > 0; --left) {
        Candidate& lost = cheapestToMerge(candidates);
        Candidate& kept = candidates[lost.nearest];
        lost.merged = true;
        kept.uses += lost.uses;
        std::ranges::replace(standIns, lost.index, kept.index);
        const Point twin = tiles[kept.index].corner;
        fitting.flag({Flaw::ExcessTile, tiles[lost.index].corner, size,
                      phrase("{} → the one at {},{}, {} apart", surplus, twin.x, twin.y,
                             counted(lost.distance, "{} pixel", "{} pixels")),
                      twin});
    }
    if (!merge) {
        const Flaw& first = *(fitting.picture.flaws.end() - excess);
        return failure("{}; the most alike are at {},{} and {},{}, and merging such tiles would make it fit", tally,
                       first.corner.x, first.corner.y, first.twin->x, first.twin->y);
    }
    fitting.note(phrase("{}, so {} took the most alike", tally, excess));
    return standIns;
}

} // namespace lutin
