#include "model/play/arena_probes.hpp"

#include "model/engine/arena_rules.h"
#include "model/engine/game.h"

#include <algorithm>

namespace lutin {
namespace {

Point tightSize(const Picture& picture) {
    Point size;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            if (picture.at(x, y) != 0)
                size = {std::max(size.x, x + 1), y + 1};
    return size;
}

/// Whether the picture's byte at (x, y) lands, on step `step`, where the picture has already been.
bool followsAnother(const Picture& picture, int x, int y, Point way, int step) {
    for (int ahead = 1; ahead <= step; ++ahead)
        if (picture.around(x + way.x * ahead, y + way.y * ahead) != 0)
            return true;
    return false;
}

} // namespace

Point wayOf(int direction) {
    return {stepAcross[direction], stepDown[direction]};
}

Area leadingEdge(const Picture& picture, int precision, Point way) {
    const Point box = precision == PrecisionTightBox ? tightSize(picture) : Point{picture.width, picture.height};
    if (way.x == 0)
        return {{0, way.y < 0 ? 0 : box.y - 1}, {box.x, std::min(box.y, 1)}};
    return {{way.x < 0 ? 0 : box.x - 1, 0}, {std::min(box.x, 1), box.y}};
}

std::vector<std::vector<Point>> probesOfMove(const Picture& picture, int precision, Point way, int steps) {
    const bool byShape = precision == PrecisionShape;
    const Area area = byShape ? Area{{}, {picture.width, picture.height}} : leadingEdge(picture, precision, way);
    std::vector<std::vector<Point>> probes(steps);
    for (int step = 1; step <= steps; ++step)
        for (int y = area.corner.y; y < area.corner.y + area.size.y; ++y)
            for (int x = area.corner.x; x < area.corner.x + area.size.x; ++x)
                if (!byShape || (picture.at(x, y) != 0 && !followsAnother(picture, x, y, way, step)))
                    probes[step - 1].push_back({x + way.x * step, y + way.y * step});
    return probes;
}

} // namespace lutin
