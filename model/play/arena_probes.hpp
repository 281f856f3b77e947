#pragma once

// Which screen bytes a moving picture tests. The Z80 code is generated from these, and the play-test shows them.

#include "model/base/grid.hpp"

namespace lutin {

/// Screen bytes, row after row.
struct Picture {
    const std::uint8_t* bytes = nullptr;
    int width = 0;
    int height = 0;

    std::uint8_t at(int x, int y) const { return bytes[y * width + x]; }
    /// 0 outside the picture.
    std::uint8_t around(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height ? at(x, y) : 0; }
};

struct Area {
    Point corner;
    Point size;
};

/// One step in a stick direction: -1, 0 or 1 along each axis.
Point wayOf(int direction);

/// The row or column of a picture's box, or tight box, that leads when it moves along one axis.
Area leadingEdge(const Picture& picture, int precision, Point way);

/// For each step of a move along one axis, the bytes that are tested and not yet known to be clear, by rows.
/// They are given from the picture's corner before the move.
std::vector<std::vector<Point>> probesOfMove(const Picture& picture, int precision, Point way, int steps);

} // namespace lutin
