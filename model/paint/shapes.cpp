#include "model/paint/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace lutin {

std::vector<Point> lineCells(Point from, Point to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const auto along = [&](int start, int end, int step) {
        const int distance = (2 * std::abs(end - start) * step + steps) / (2 * steps);
        return end < start ? start - distance : start + distance;
    };
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back({along(from.x, to.x, step), along(from.y, to.y, step)});
    return cells;
}

Shape lineShape(Point from, Point to) {
    Shape shape{{from.y, from.x, from.x}};
    for (const Point cell : lineCells(from, to)) {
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

Shape ellipseShape(Point corner, Point opposite, bool filled) {
    const auto [left, right] = std::minmax(corner.x, opposite.x);
    const int top = std::min(corner.y, opposite.y);
    const int width = right - left + 1;
    const int height = std::abs(opposite.y - corner.y) + 1;
    // How many cells a row leaves free at each end. The slightly smaller radii make small circles round, not square.
    const auto inset = [&](int row) {
        if (row < 0 || row >= height)
            return width;
        if (std::min(width, height) <= 2 || std::abs(2 * row + 1 - height) <= 1)
            return 0;
        const double rise = (2 * row + 1 - height) / (height - 0.3);
        const double reach = (width - 0.3) / 2 * std::sqrt(1 - rise * rise);
        return std::min(static_cast<int>(std::ceil((width - 1) / 2.0 - reach)), (width - 1) / 2);
    };
    Shape shape;
    for (int row = 0; row < height; ++row) {
        const int outer = inset(row);
        const int inner = std::max({outer + 1, inset(row - 1), inset(row + 1)});
        if (filled || 2 * inner >= width)
            shape.push_back({top + row, left + outer, right - outer});
        else
            shape.insert(shape.end(),
                         {{top + row, left + outer, left + inner - 1}, {top + row, right - inner + 1, right - outer}});
    }
    return shape;
}

Shape polygonShape(const std::vector<Point>& corners) {
    Shape shape;
    std::vector<std::pair<int, int>> crossings; // where the path steps between row y and the next: y, x
    for (int index = 0; index < sizeOf(corners); ++index) {
        Point last = corners[index];
        for (const Point cell : lineCells(last, corners[(index + 1) % corners.size()])) {
            shape.push_back({cell.y, cell.x, cell.x});
            if (cell.y != last.y)
                crossings.push_back(std::min(std::pair(cell.y, cell.x), std::pair(last.y, last.x)));
            last = cell;
        }
    }
    std::sort(crossings.begin(), crossings.end());
    for (int index = 0; index < sizeOf(crossings); index += 2)
        shape.push_back({crossings[index].first, crossings[index].second, crossings[index + 1].second});
    return shape;
}

Shape valueShape(const Grid& cells, std::uint8_t value) {
    Shape shape;
    for (int y = 0; y < cells.height(); ++y)
        addRunsWhere(shape, {y, 0, cells.width() - 1}, [row = cells.row(y), value](int x) { return row[x] == value; });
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
