#include "model/project/arrange.hpp"

#include "model/hardware/cpc.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace lutin {
namespace {

using Axis = int Point::*;

/// On the monitor, a byte is as wide as four lines are high.
constexpr int linesPerByte = 4;
constexpr Point screenSize{cpc::screenColumns, cpc::screenLines};

/// `halves` is 0 for the near edge, 1 for the centre and 2 for the far edge.
void align(std::vector<Footprint>& boxes, Axis axis, int halves) {
    const Footprint all = boundsOf(boxes);
    for (Footprint& box : boxes)
        box.corner.*axis = all.corner.*axis + (all.size.*axis - box.size.*axis) * halves / 2;
}

/// Evens out the gaps, and keeps the order.
void spread(std::vector<Footprint>& boxes, Axis axis) {
    const Footprint all = boundsOf(boxes);
    std::vector<Footprint*> order;
    int spare = all.size.*axis;
    for (Footprint& box : boxes) {
        order.push_back(&box);
        spare -= box.size.*axis;
    }
    std::ranges::stable_sort(order, {}, [axis](const Footprint* box) { return box->corner.*axis; });
    int edge = all.corner.*axis;
    for (int index = 0; index < sizeOf(order); ++index) {
        order[index]->corner.*axis = edge + spare * index / std::max(sizeOf(order) - 1, 1);
        edge += order[index]->size.*axis;
    }
}

/// The distance between `count` neighbours, with as much of `gap` as the screen has room for.
int pitch(int count, int size, int gap, int room) {
    return size + std::clamp((room - count * size) / std::max(count - 1, 1), 0, gap);
}

std::vector<Point> blockPlaces(int count, int columns, Point cell) {
    const int across = pitch(columns, cell.x, 2, screenSize.x);
    const int down = pitch((count + columns - 1) / columns, cell.y, 6, screenSize.y);
    std::vector<Point> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = {index % columns * across, index / columns * down};
    return places;
}

/// As square as it can be, with full rows where the count allows.
int blockColumns(int count) {
    const int square = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int columns = square; columns <= 2 * square && columns < count; ++columns)
        if (count % columns == 0)
            return columns;
    return square;
}

std::vector<Point> veePlaces(int count, Point cell) {
    auto places = blockPlaces(count, count, cell);
    for (int index = 0; index < count; ++index)
        places[index].y = std::min(index, count - 1 - index) * std::max(cell.y * 2 / 3, 1);
    return places;
}

/// The smallest ring on which no two neighbours touch.
std::vector<Point> circlePlaces(int count, Point cell) {
    constexpr double tieBreak = 1e-6; // or the two sides could round a half differently
    std::vector<Point> places(count);
    const auto touch = [&](Point a, Point b) { return std::abs(a.x - b.x) <= cell.x && std::abs(a.y - b.y) <= cell.y; };
    for (int radius = 1; count > 1 && radius <= screenSize.y; ++radius) {
        for (int index = 0; index < count; ++index) {
            const double angle = 2 * std::numbers::pi * index / count;
            places[index] = {static_cast<int>(std::lround(radius * std::sin(angle) / linesPerByte)),
                             static_cast<int>(std::lround(tieBreak - radius * std::cos(angle)))};
        }
        if (std::ranges::adjacent_find(places, touch) == places.end() && !touch(places.front(), places.back()))
            break;
    }
    return places;
}

bool formUp(std::vector<Footprint>& boxes, Arrangement formation) {
    const int count = sizeOf(boxes);
    Point cell;
    for (const Footprint& box : boxes)
        cell = {std::max(cell.x, box.size.x), std::max(cell.y, box.size.y)};
    std::vector<Point> places;
    if (formation == Arrangement::Vee)
        places = veePlaces(count, cell);
    else if (formation == Arrangement::Circle)
        places = circlePlaces(count, cell);
    else
        places = blockPlaces(count, formation == Arrangement::Row ? count : blockColumns(count), cell);

    const Footprint before = boundsOf(boxes);
    for (int index = 0; index < count; ++index)
        boxes[index].corner = {places[index].x + (cell.x - boxes[index].size.x) / 2,
                               places[index].y + (cell.y - boxes[index].size.y) / 2};
    const Footprint after = boundsOf(boxes);
    shiftOnScreen(boxes, {before.corner.x + (before.size.x - after.size.x) / 2 - after.corner.x,
                          before.corner.y + (before.size.y - after.size.y) / 2 - after.corner.y});
    return after.size.x <= screenSize.x && after.size.y <= screenSize.y;
}

} // namespace

Footprint boundsOf(const std::vector<Footprint>& boxes) {
    Point low = boxes.front().corner;
    Point high = low;
    for (const auto& [corner, size] : boxes) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x + size.x), std::max(high.y, corner.y + size.y)};
    }
    return {low, {high.x - low.x, high.y - low.y}};
}

void shiftOnScreen(std::vector<Footprint>& boxes, Point step) {
    const Footprint all = boundsOf(boxes);
    for (Axis axis : {&Point::x, &Point::y}) {
        const int target = std::max(std::min(all.corner.*axis + step.*axis, screenSize.*axis - all.size.*axis), 0);
        for (Footprint& box : boxes)
            box.corner.*axis += target - all.corner.*axis;
    }
}

bool arrange(std::vector<Footprint>& boxes, Arrangement arrangement) {
    if (isFormation(arrangement))
        return formUp(boxes, arrangement);
    const int number = static_cast<int>(arrangement);
    if (arrangement >= Arrangement::SpreadAcross)
        spread(boxes, arrangement == Arrangement::SpreadAcross ? &Point::x : &Point::y);
    else
        align(boxes, arrangement < Arrangement::Top ? &Point::x : &Point::y, number % 3);
    shiftOnScreen(boxes, {});
    return true;
}

} // namespace lutin
