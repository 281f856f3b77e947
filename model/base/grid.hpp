#pragma once

#include "model/base/bytes.hpp"

#include <compare>
#include <memory>

namespace lutin {

struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default; // NOLINT(modernize-use-nullptr): misreads the implied "< 0"
};

/// A rectangle of byte-sized cells: pens, screen bytes, colours or tile numbers.
///
/// Copies share their storage in bands of a few rows until one is written to, so a copy of a huge map is cheap
/// and an undo step keeps only the bands that a stroke touched.
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, std::uint8_t fill = 0);
    /// `cells` holds width × height values, row after row.
    Grid(int width, int height, ByteView cells);

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
    bool contains(Point cell) const { return contains(cell.x, cell.y); }

    std::uint8_t at(int x, int y) const { return row(y)[x]; }
    std::uint8_t at(Point cell) const { return at(cell.x, cell.y); }
    void set(int x, int y, std::uint8_t value);
    void set(Point cell, std::uint8_t value) { set(cell.x, cell.y, value); }

    ByteView row(int y) const { return {bands_[y >> bandShift_]->data() + offsetInBand(y), rowSize()}; }
    /// Valid until the grid is next copied.
    std::span<std::uint8_t> writableRow(int y);

    /// All cells, row after row.
    Bytes cells() const;
    bool allZero() const;
    /// The part whose top-left cell is `corner`. What lies outside this grid is 0, so it also grows a grid.
    Grid cut(Point corner, int width, int height) const;

    bool operator==(const Grid& other) const;

private:
    std::size_t rowSize() const { return static_cast<std::size_t>(width_); }
    int offsetInBand(int y) const { return (y & ((1 << bandShift_) - 1)) * width_; }

    int width_ = 0;
    int height_ = 0;
    int bandShift_ = 0;
    std::vector<std::shared_ptr<Bytes>> bands_;
};

} // namespace lutin
