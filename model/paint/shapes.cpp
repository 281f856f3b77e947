#include "model/paint/shapes.hpp"

#include <algorithm>
#include <cstdlib>

namespace lutin {

Shape lineShape(Point from, Point to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const auto along = [&](int start, int end, int step) {
        const int distance = (2 * std::abs(end - start) * step + steps) / (2 * steps);
        return end < start ? start - distance : start + distance;
    };
    Shape shape{{from.y, from.x, from.x}};
    for (int step = 1; step <= steps; ++step) {
        const Point cell{along(from.x, to.x, step), along(from.y, to.y, step)};
        if (Run& last = shape.back(); last.y == cell.y)
            last = {cell.y, std::min(last.left, cell.x), std::max(last.right, cell.x)};
        else
            shape.push_back({cell.y, cell.x, cell.x});
    }
    return shape;
}

Shape rectangleShape(Point corner, Point opposite, bool filled) {
    const auto [left, right] = std::minmax(corner.x, opposite.x);
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    Shape shape;
    for (int y = top; y <= bottom; ++y) {
        if (filled || y == top || y == bottom)
            shape.push_back({y, left, right});
        else
            shape.insert(shape.end(), {{y, left, left}, {y, right, right}});
    }
    return shape;
}

Shape floodShape(const Grid& cells, Point start) {
    if (!cells.contains(start))
        return {};
    const std::uint8_t wanted = cells.at(start);
    Grid unvisited = cells;
    Shape shape;
    const auto takeRunAt = [&](int x, int y) {
        const auto row = unvisited.writableRow(y);
        Run run{y, x, x};
        while (run.left > 0 && row[run.left - 1] == wanted)
            --run.left;
        while (run.right + 1 < cells.width() && row[run.right + 1] == wanted)
            ++run.right;
        std::fill(row.begin() + run.left, row.begin() + run.right + 1, lowByte(wanted + 1));
        shape.push_back(run);
    };
    takeRunAt(start.x, start.y);
    for (int next = 0; next < sizeOf(shape); ++next) {
        const Run run = shape[next];
        for (int y : {run.y - 1, run.y + 1})
            for (int x = run.left; cells.contains(x, y) && x <= run.right; ++x)
                if (unvisited.at(x, y) == wanted)
                    takeRunAt(x, y);
    }
    return shape;
}

Shape clipped(const Shape& shape, Point corner, int width, int height) {
    Shape inside;
    for (const Run& run : shape) {
        const Run part{run.y - corner.y, std::max(run.left - corner.x, 0), std::min(run.right - corner.x, width - 1)};
        if (part.y >= 0 && part.y < height && part.left <= part.right)
            inside.push_back(part);
    }
    return inside;
}

} // namespace lutin
