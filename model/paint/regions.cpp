#include "model/paint/regions.hpp"

#include <algorithm>
#include <utility>

namespace lutin {
namespace {

bool readsBefore(const Run& a, const Run& b) {
    return a.y != b.y ? a.y < b.y : a.left < b.left;
}

Shape joinedRuns(Shape sorted) {
    std::size_t kept = 0;
    for (const Run& run : sorted) {
        if (kept > 0 && sorted[kept - 1].y == run.y && run.left <= sorted[kept - 1].right + 1)
            sorted[kept - 1].right = std::max(sorted[kept - 1].right, run.right);
        else
            sorted[kept++] = run;
    }
    sorted.resize(kept);
    return sorted;
}

/// The first run of a tidy shape that does not end before the cell.
Shape::const_iterator runReaching(const Shape& tidy, Point cell) {
    return std::partition_point(tidy.begin(), tidy.end(),
                                [&](const Run& run) { return run.y != cell.y ? run.y < cell.y : run.right < cell.x; });
}

} // namespace

Shape tidied(Shape shape) {
    if (!std::ranges::is_sorted(shape, readsBefore))
        std::ranges::sort(shape, [](const Run& a, const Run& b) { return readsBefore(a, b); });
    return joinedRuns(std::move(shape));
}

Shape united(const Shape& a, const Shape& b) {
    Shape both(a.size() + b.size());
    std::ranges::merge(a, b, both.begin(), readsBefore);
    return joinedRuns(std::move(both));
}

Shape intersected(const Shape& a, const Shape& b) {
    Shape common;
    for (const Run& run : a)
        for (auto other = runReaching(b, {run.left, run.y});
             other != b.end() && other->y == run.y && other->left <= run.right; ++other)
            common.push_back({run.y, std::max(run.left, other->left), std::min(run.right, other->right)});
    return common;
}

Shape subtracted(const Shape& from, const Shape& taken) {
    Shape rest;
    for (Run run : from) {
        for (auto hole = runReaching(taken, {run.left, run.y});
             hole != taken.end() && hole->y == run.y && hole->left <= run.right; ++hole) {
            if (hole->left > run.left)
                rest.push_back({run.y, run.left, hole->left - 1});
            run.left = hole->right + 1;
        }
        if (run.left <= run.right)
            rest.push_back(run);
    }
    return rest;
}

bool covers(const Shape& tidy, Point cell) {
    const auto run = runReaching(tidy, cell);
    return run != tidy.end() && run->y == cell.y && run->left <= cell.x;
}

Box boundsOf(const Shape& shape) {
    if (shape.empty())
        return {};
    Point first{shape[0].left, shape[0].y};
    Point last = first;
    for (const Run& run : shape) {
        first = {std::min(first.x, run.left), std::min(first.y, run.y)};
        last = {std::max(last.x, run.right), std::max(last.y, run.y)};
    }
    return {first, last.x - first.x + 1, last.y - first.y + 1};
}

Shape wholeOf(const Grid& cells) {
    return cells.contains(0, 0) ? rectangleShape({}, {cells.width() - 1, cells.height() - 1}, true) : Shape();
}

Shape translated(Shape shape, Point by) {
    for (Run& run : shape)
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    return shape;
}

Shape wrapped(const Shape& shape, int width, int height) {
    Shape inside;
    for (const Run& run : shape) {
        const int y = wrap(run.y, height);
        const int left = wrap(run.left, width);
        const int right = left + std::min(run.right - run.left, width - 1);
        inside.push_back({y, left, std::min(right, width - 1)});
        if (right >= width)
            inside.push_back({y, 0, right - width});
    }
    return inside;
}

Shape differences(const Grid& a, const Grid& b) {
    Shape shape;
    for (int y = 0; y < a.height(); ++y) {
        const ByteView first = a.row(y);
        const ByteView second = b.row(y);
        if (!std::equal(first.data(), first.data() + first.size(), second.data()))
            addRunsWhere(shape, {y, 0, a.width() - 1}, [&](int x) { return first[x] != second[x]; });
    }
    return shape;
}

} // namespace lutin
