#include "model/base/grid.hpp"

#include <algorithm>

namespace lutin {

Grid::Grid(int width, int height, std::uint8_t fill) : width_(width), height_(height) {
    constexpr int bandBytes = 4096;
    while ((std::max(width, 1) << (bandShift_ + 1)) <= bandBytes)
        ++bandShift_;
    const int bandRows = 1 << bandShift_;
    for (int top = 0; top < height; top += bandRows)
        bands_.push_back(std::make_shared<Bytes>(std::min(bandRows, height - top) * width, fill));
}

Grid::Grid(int width, int height, ByteView cells) : Grid(width, height) {
    for (int y = 0; y < height; ++y)
        std::ranges::copy(cells.subspan(y * width, width), writableRow(y).begin());
}

void Grid::set(int x, int y, std::uint8_t value) {
    if (at(x, y) != value)
        writableRow(y)[x] = value;
}

std::span<std::uint8_t> Grid::writableRow(int y) {
    auto& band = bands_[y >> bandShift_];
    if (band.use_count() > 1)
        band = std::make_shared<Bytes>(*band);
    return {band->data() + offsetInBand(y), rowSize()};
}

Bytes Grid::cells() const {
    Bytes all;
    all.reserve(width_ * height_);
    for (const auto& band : bands_)
        append(all, *band);
    return all;
}

bool Grid::allZero() const {
    return std::ranges::all_of(bands_, [](const auto& band) {
        return std::ranges::all_of(*band, [](std::uint8_t cell) { return cell == 0; });
    });
}

Grid Grid::cut(Point corner, int width, int height) const {
    Grid part(width, height);
    const int left = std::max(corner.x, 0);
    const int right = std::min(corner.x + width, width_);
    for (int y = std::max(corner.y, 0); left < right && y < std::min(corner.y + height, height_); ++y)
        std::ranges::copy(row(y).subspan(left, right - left),
                          part.writableRow(y - corner.y).begin() + (left - corner.x));
    return part;
}

bool Grid::operator==(const Grid& other) const {
    return width_ == other.width_ && height_ == other.height_ &&
           std::ranges::equal(bands_, other.bands_, [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace lutin
