#include "model/paint/clip.hpp"

#include "model/paint/inks.hpp"

#include <utility>

namespace lutin {
namespace {

/// A clip of the given size, each cell of which comes from where `source` says.
template <class Source>
Clip rearranged(const Clip& clip, int width, int height, Source source) {
    Grid held(clip.values.width(), clip.values.height());
    paintCells(held, clip.mask, 1);
    Clip result{Grid(width, height)};
    for (int y = 0; y < height; ++y) {
        const auto row = result.values.writableRow(y);
        for (int x = 0; x < width; ++x)
            row[x] = clip.values.at(source(x, y));
        addRunsWhere(result.mask, {y, 0, width - 1}, [&](int x) { return held.at(source(x, y)) != 0; });
    }
    return result;
}

} // namespace

Clip wholeClip(const Grid& values) {
    return {values, wholeOf(values)};
}

Clip copyClip(const Grid& cells, const Shape& selected) {
    const auto [corner, width, height] = boundsOf(selected);
    return {cells.cut(corner, width, height), tidied(clipped(selected, corner, width, height))};
}

Clip withoutValue(Clip clip, std::optional<std::uint8_t> value) {
    if (value)
        clip.mask = subtracted(clip.mask, valueShape(clip.values, *value));
    return clip;
}

Clip turned(const Clip& clip, Turn turn) {
    const int across = clip.values.width();
    const int down = clip.values.height();
    switch (turn) {
    case Turn::FlipHorizontal:
        return rearranged(clip, across, down, [=](int x, int y) { return Point{across - 1 - x, y}; });
    case Turn::FlipVertical:
        return rearranged(clip, across, down, [=](int x, int y) { return Point{x, down - 1 - y}; });
    case Turn::Clockwise:
        return rearranged(clip, down, across, [=](int x, int y) { return Point{y, down - 1 - x}; });
    default:
        return rearranged(clip, down, across, [=](int x, int y) { return Point{across - 1 - y, x}; });
    }
}

Clip shifted(const Clip& clip, Point by) {
    const int width = clip.values.width();
    const int height = clip.values.height();
    return rearranged(clip, width, height, [=](int x, int y) {
        return Point{wrap(x - by.x, width), wrap(y - by.y, height)};
    });
}

Grid FloatingClip::result() const {
    Grid cells = under;
    paintCells(cells, withoutValue(clip, seeThrough).at(corner));
    return cells;
}

void FloatingClip::turn(Turn turn) {
    const Clip before = std::exchange(clip, turned(clip, turn));
    corner.x += (before.values.width() - clip.values.width()) / 2;
    corner.y += (before.values.height() - clip.values.height()) / 2;
}

FloatingClip lift(const Grid& cells, const Shape& selected, std::uint8_t blank,
                  std::optional<std::uint8_t> seeThrough) {
    FloatingClip floating{cells, copyClip(cells, selected), boundsOf(selected).corner, seeThrough};
    paintCells(floating.under, selected, blank);
    return floating;
}

} // namespace lutin
