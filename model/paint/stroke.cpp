#include "model/paint/stroke.hpp"

#include "model/paint/inks.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace lutin {
namespace {

/// Round on the screen, and centred on cell 0, 0.
Shape nibShape(int size, Point cellShape) {
    const int width = (size + cellShape.x - 1) / cellShape.x;
    const int height = (size + cellShape.y - 1) / cellShape.y;
    return translated(ellipseShape({}, {width - 1, height - 1}, true), {-width / 2, -height / 2});
}

Shape thickened(const Shape& shape, const Shape& nib) {
    Shape thick;
    thick.reserve(shape.size() * nib.size());
    for (const Run& run : shape)
        for (const Run& part : nib)
            thick.push_back({run.y + part.y, run.left + part.left, run.right + part.right});
    return thick;
}

Point squaredEnd(Point start, Point end, Point cellShape) {
    const int side =
        std::max((std::abs(end.x - start.x) + 1) * cellShape.x, (std::abs(end.y - start.y) + 1) * cellShape.y);
    const auto reach = [side](int from, int to, int cell) { return from + (to < from ? -1 : 1) * ((side - 1) / cell); };
    return {reach(start.x, end.x, cellShape.x), reach(start.y, end.y, cellShape.y)};
}

/// Level, upright, or at 45 degrees on the screen.
Point snappedEnd(Point start, Point end, Point cellShape) {
    const int across = std::abs(end.x - start.x) * cellShape.x;
    const int down = std::abs(end.y - start.y) * cellShape.y;
    if (across > 2 * down)
        return {end.x, start.y};
    return down > 2 * across ? Point{start.x, end.y} : squaredEnd(start, end, cellShape);
}

bool touchByCorner(Point a, Point b) {
    return std::abs(a.x - b.x) == 1 && std::abs(a.y - b.y) == 1;
}

} // namespace

bool ditherPaints(Dither dither, int x, int y) {
    switch (dither) {
    case Dither::Solid:
        return true;
    case Dither::ThreeQuarters:
        return (x & y & 1) == 0;
    case Dither::Half:
        return ((x ^ y) & 1) == 0;
    case Dither::Quarter:
        return ((x | y) & 1) == 0;
    case Dither::Eighth:
        return (y & 1) == 0 && ((x + y) & 3) == 0;
    case Dither::Rows:
        return (y & 1) == 0;
    default:
        return (x & 1) == 0;
    }
}

Stroke::Stroke(StrokeKind kind, Grid cells, Point start, StrokeOptions options)
    : kind_(kind), cells_(std::move(cells)), options_(std::move(options)), path_{start}, stamped_(cells_) {
    if (kind == StrokeKind::Flood || kind == StrokeKind::Replace)
        shape_ = patterned(floods());
    moveTo(start);
}

void Stroke::moveTo(Point cell, bool constrained) {
    const Point start = path_.front();
    switch (kind_) {
    case StrokeKind::Flood:
    case StrokeKind::Replace:
        return;
    case StrokeKind::Lasso:
        extendPath(cell);
        shape_ = onGrid(polygonShape(path_));
        return;
    case StrokeKind::Freehand: {
        extendPath(cell);
        // The last cell may yet turn out to be a doubled corner.
        Shape line;
        for (; settled_ < sizeOf(path_) - 1; ++settled_)
            line.push_back({path_[settled_].y, path_[settled_].x, path_[settled_].x});
        addAlong(line);
        const Shape settled = drawn_;
        addAlong(lineShape(cell, cell));
        shape_ = patterned(std::exchange(drawn_, settled));
        return;
    }
    case StrokeKind::Line:
        drawn_.clear();
        addAlong(lineShape(start, constrained ? snappedEnd(start, cell, options_.cellShape) : cell));
        shape_ = patterned(drawn_);
        return;
    default:
        shape_ = patterned(withMirrors(figureTo(constrained ? squaredEnd(start, cell, options_.cellShape) : cell)));
    }
}

Patch Stroke::patch(std::uint8_t value) const {
    if (!options_.brush)
        return {shape_, value};
    if (stamps())
        return {shape_, stamped_};
    return {shape_, options_.brush->values, options_.brush->cornerAround(path_.front())};
}

void Stroke::extendPath(Point cell) {
    const bool perfect = options_.pixelPerfect && options_.size == 1 && !options_.brush;
    for (Point next : lineCells(path_.back(), cell)) {
        if (next == path_.back())
            continue;
        if (perfect && path_.size() >= 2 && settled_ < sizeOf(path_) && touchByCorner(path_.rbegin()[1], next))
            path_.pop_back();
        path_.push_back(next);
    }
}

void Stroke::addAlong(const Shape& line) {
    if (!stamps()) {
        drawn_ = united(drawn_, withMirrors(thickened(line, nibShape(options_.size, options_.cellShape))));
        return;
    }
    for (const Run& run : line)
        for (int x = run.left; x <= run.right; ++x)
            stamp({x, run.y});
}

void Stroke::stamp(Point cell) {
    const int width = cells_.width();
    const int height = cells_.height();
    std::vector<std::pair<Clip, Point>> stamps{{*options_.brush, options_.brush->cornerAround(cell)}};
    if (options_.mirrorX)
        stamps.emplace_back(turned(stamps[0].first, Turn::FlipHorizontal),
                            Point{width - stamps[0].second.x - stamps[0].first.values.width(), stamps[0].second.y});
    for (int index = options_.mirrorY ? sizeOf(stamps) - 1 : -1; index >= 0; --index) {
        const auto [clip, corner] = stamps[index];
        stamps.emplace_back(turned(clip, Turn::FlipVertical),
                            Point{corner.x, height - corner.y - clip.values.height()});
    }
    for (const auto& [clip, corner] : stamps) {
        const Point first = options_.wraps ? Point{wrap(corner.x, width), wrap(corner.y, height)} : corner;
        const int reach = options_.wraps ? 1 : 0;
        for (int down = 0; down <= reach; ++down) {
            for (int across = 0; across <= reach; ++across) {
                const Patch part = clip.at({first.x - across * width, first.y - down * height}).part({}, width, height);
                paintCells(stamped_, part);
                drawn_ = united(drawn_, part.shape);
            }
        }
    }
}

Shape Stroke::figureTo(Point end) const {
    const bool filled = kind_ == StrokeKind::FilledRectangle || kind_ == StrokeKind::FilledEllipse;
    const bool round = kind_ == StrokeKind::Ellipse || kind_ == StrokeKind::FilledEllipse;
    const Shape figure = round ? ellipseShape(path_[0], end, filled) : rectangleShape(path_[0], end, filled);
    return filled ? figure : thickened(figure, nibShape(options_.size, options_.cellShape));
}

/// A mirrored fill starts from the mirrored cell, and keeps to the area that it finds there.
Shape Stroke::floods() const {
    Shape area;
    for (const Run& run : withMirrors(lineShape(path_[0], path_[0])))
        for (int x = run.left; x <= run.right; ++x)
            if (!covers(area, {x, run.y}))
                area = united(area, kind_ == StrokeKind::Flood ? tidied(floodShape(cells_, {x, run.y}))
                                                               : valueShape(cells_, cells_.at(x, run.y)));
    return area;
}

Shape Stroke::withMirrors(Shape shape) const {
    const Point last{cells_.width() - 1, cells_.height() - 1};
    shape = onGrid(shape);
    for (int index = options_.mirrorX ? sizeOf(shape) - 1 : -1; index >= 0; --index)
        shape.push_back({shape[index].y, last.x - shape[index].right, last.x - shape[index].left});
    for (int index = options_.mirrorY ? sizeOf(shape) - 1 : -1; index >= 0; --index)
        shape.push_back({last.y - shape[index].y, shape[index].left, shape[index].right});
    return tidied(std::move(shape));
}

Shape Stroke::onGrid(const Shape& shape) const {
    return tidied(options_.wraps ? wrapped(shape, cells_.width(), cells_.height())
                                 : clipped(shape, {}, cells_.width(), cells_.height()));
}

/// Leaves out the gaps of the dither, and those of a brush that repeats as a pattern.
Shape Stroke::patterned(const Shape& shape) const {
    std::optional<Patch> held;
    if (const auto& brush = options_.brush; brush && !stamps() && brush->mask != wholeOf(brush->values)) {
        held.emplace(Shape(), Grid(brush->values.width(), brush->values.height()), brush->cornerAround(path_[0]));
        paintCells(held->values, brush->mask, 1);
    }
    if (!held && options_.dither == Dither::Solid)
        return shape;
    Shape kept;
    for (const Run& run : shape)
        addRunsWhere(kept, run, [&](int x) {
            return ditherPaints(options_.dither, x, run.y) && (!held || held->at(x, run.y) != 0);
        });
    return kept;
}

} // namespace lutin
