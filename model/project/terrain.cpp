#include "model/project/terrain.hpp"

#include "model/paint/inks.hpp"

#include <algorithm>
#include <bit>

namespace lutin {
namespace {

constexpr int allSides = Terrain::firstCorner - 1;

int tileOfSlot(const Terrain& terrain, int slot) {
    if (terrain.tiles[slot] != Terrain::unset)
        return terrain.tiles[slot];
    const auto sidesOf = [](int other) { return static_cast<unsigned>(std::min(other, allSides)); };
    std::pair best{100, 0};
    for (int other = 0; other < Terrain::slotCount; ++other)
        if (terrain.tiles[other] != Terrain::unset)
            best = std::min(best, {std::popcount(sidesOf(slot) ^ sidesOf(other)), other});
    return terrain.tiles[best.second];
}

class TerrainFitter {
public:
    explicit TerrainFitter(const Terrain& terrain) {
        for (int slot = 0; slot < Terrain::slotCount; ++slot) {
            tiles_[slot] = lowByte(tileOfSlot(terrain, slot));
            joins_[tiles_[slot]] = true;
        }
    }

    std::uint8_t middle() const { return tiles_[allSides]; }

    /// Fitting changes no cell's terrain, so cells can be fitted in any order.
    void fit(Grid& map, const Run& run) const {
        const auto row = map.writableRow(run.y);
        const ByteView above = run.y > 0 ? map.row(run.y - 1) : ByteView();
        const ByteView below = run.y + 1 < map.height() ? map.row(run.y + 1) : ByteView();
        for (int x = run.left; x <= run.right; ++x)
            if (joins_[row[x]])
                row[x] = tiles_[slotAt(above, row, below, x)];
    }

private:
    bool joins(ByteView row, int x) const { return x < 0 || x >= sizeOf(row) || joins_[row[x]]; }

    int slotAt(ByteView above, ByteView row, ByteView below, int x) const {
        const int sides = (joins(above, x) ? Terrain::up : 0) | (joins(row, x + 1) ? Terrain::right : 0) |
                          (joins(below, x) ? Terrain::down : 0) | (joins(row, x - 1) ? Terrain::left : 0);
        for (int corner = 0; sides == allSides && corner < 4; ++corner)
            if (!joins(corner < 2 ? above : below, corner % 2 == 0 ? x - 1 : x + 1))
                return Terrain::firstCorner + corner;
        return sides;
    }

    std::array<std::uint8_t, Terrain::slotCount> tiles_{};
    std::array<bool, 256> joins_{};
};

} // namespace

bool hasTiles(const Terrain& terrain) {
    return std::ranges::count(terrain.tiles, Terrain::unset) < Terrain::slotCount;
}

void paintTerrain(Grid& map, const Shape& shape, const Terrain& terrain, std::optional<std::uint8_t> erasing) {
    if (!hasTiles(terrain))
        return;
    const TerrainFitter fitter(terrain);
    const Shape within = clipped(shape, {}, map.width(), map.height());
    paintCells(map, within, erasing.value_or(fitter.middle()));

    Shape around;
    for (const Run& run : within)
        for (int y : {run.y - 1, run.y, run.y + 1})
            around.push_back({y, run.left - 1, run.right + 1});
    around = clipped(around, {}, map.width(), map.height());
    std::ranges::sort(around, {}, [](const Run& run) { return std::pair(run.y, run.left); });
    Run fitted{-1};
    for (Run run : around) {
        if (run.y == fitted.y)
            run = {run.y, std::max(run.left, fitted.right + 1), std::max(run.right, fitted.right)};
        fitter.fit(map, run);
        fitted = run;
    }
}

void scatterTiles(Grid& map, const Shape& shape, ByteView tiles, int percent, unsigned seed) {
    for (const Run& run : clipped(shape, {}, map.width(), map.height())) {
        const auto row = map.writableRow(run.y);
        for (int x = run.left; x <= run.right; ++x) {
            std::uint64_t noise = (std::uint64_t{seed} << 32) + static_cast<unsigned>(run.y * map.width() + x + 1);
            for (int round = 0; round < 3; ++round)
                noise = (noise ^ noise >> 31) * 0x9E3779B97F4A7C15;
            noise >>= 32;
            if (static_cast<int>(noise % 100) < percent)
                row[x] = tiles[noise / 100 % tiles.size()];
        }
    }
}

} // namespace lutin
