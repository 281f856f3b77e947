#include "app/gui/play/start_place.hpp"

#include "app/gui/look/images.hpp"

namespace lutin::gui {
namespace {

/// A step across counts as `stretch` steps down.
template <class IsFree>
Point nearestFree(Point wanted, QSize places, int stretch, IsFree isFree) {
    Point best = wanted;
    int least = std::numeric_limits<int>::max();
    for (int y = 0; y < places.height(); ++y) {
        for (int x = 0; x < places.width(); ++x) {
            const QPoint offset((x - wanted.x) * stretch, y - wanted.y);
            if (const int distance = QPoint::dotProduct(offset, offset); distance < least && isFree(Point{x, y})) {
                best = {x, y};
                least = distance;
            }
        }
    }
    return best;
}

Point shipCornerNear(const CpcContent& content, const ArenaLevel& level, Point cell) {
    const int perByte = cpc::pixelsPerByte(content.mode);
    const auto bytesOf = [&](const Spawn& spawn) {
        const QRect pixels = spawnRect(content, spawn);
        return QRect(pixels.x() / perByte, pixels.y(), cpc::byteWidth(pixels.width(), content.mode), pixels.height());
    };
    const QSize ship = bytesOf({level.ship->picture}).size();
    QRegion taken;
    for (const Spawn& invader : std::span(level.invaders).first(std::min(level.playingCount(), sizeOf(level.invaders))))
        taken += bytesOf(invader);
    constexpr int linesPerByte = 4;
    return nearestFree({cell.x - ship.width() / 2, cell.y - ship.height() / 2},
                       QSize(cpc::screenColumns + 1, cpc::screenLines + 1) - ship, linesPerByte, [&](Point corner) {
                           return !taken.intersects(QRect({corner.x, corner.y}, ship));
                       });
}

} // namespace

Point startNear(const Project& project, int level, Point cell) {
    if (project.machine == Machine::Cpc)
        return project.cpc.levels[level].ship ? shipCornerNear(project.cpc, project.cpc.levels[level], cell) : cell;
    const Grid& map = project.msx.levels[level].map;
    const auto& tiles = project.msx.tiles;
    return nearestFree(cell, {map.width(), map.height()}, 1, [&](Point place) {
        return map.at(place) >= tiles.size() || tiles[map.at(place)].role == RoleFloor;
    });
}

} // namespace lutin::gui
