#include "model/project/reach.hpp"

#include "model/project/msx_queries.hpp"

#include <utility>

namespace lutin {
namespace {

/// A map's roles inside a frame of walls, flooded from the start.
class ReachFlood {
public:
    ReachFlood(const MsxContent& content, const MazeLevel& level) : stride_(level.map.width() + 2) {
        std::array<std::uint8_t, 256> roles{};
        for (int tile = 0; tile < sizeOf(roles); ++tile) {
            const TileRole role = roleOf(content, tile);
            roles[tile] = role == RoleWall || level.rules.goal != 0 ? role : RoleFloor;
        }
        cells_.assign(stride_ * (level.map.height() + 2), RoleWall);
        for (int y = 0; y < level.map.height(); ++y)
            std::ranges::transform(level.map.row(y), &cells_[indexOf({0, y})], [&](int tile) { return roles[tile]; });
    }

    void spreadFrom(Point start) {
        std::vector<int> doors{indexOf(start)};
        for (int opened = 0; !doors.empty() && opened <= keys_; ++opened) {
            pending_ = std::exchange(doors, {});
            for (int door : pending_)
                cells_[door] = reached;
            while (!pending_.empty()) {
                const int cell = pending_.back();
                pending_.pop_back();
                for (int next : {cell - stride_, cell + stride_, cell - 1, cell + 1})
                    enter(next, doors);
            }
        }
    }

    bool hasReached(Point cell) const { return cells_[indexOf(cell)] == reached; }

private:
    static constexpr std::uint8_t reached = 0xFF;

    int indexOf(Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

    void enter(int cell, std::vector<int>& doors) {
        const int role = cells_[cell];
        if (role == reached || role == RoleWall)
            return;
        cells_[cell] = role == RoleDoor ? std::uint8_t{RoleWall} : reached;
        keys_ += role == RoleKey ? 1 : 0;
        // The level ends at an exit, so nothing is reached through one.
        if (role != RoleExit)
            (role == RoleDoor ? doors : pending_).push_back(cell);
    }

    int stride_;
    Bytes cells_;
    std::vector<int> pending_;
    int keys_ = 0;
};

} // namespace

Grid reachableCells(const MsxContent& content, const MazeLevel& level) {
    Grid reached(level.map.width(), level.map.height());
    if (!level.map.contains(level.start))
        return reached;
    ReachFlood flood(content, level);
    flood.spreadFrom(level.start);
    for (int y = 0; y < reached.height(); ++y) {
        const auto row = reached.writableRow(y);
        for (int x = 0; x < reached.width(); ++x)
            row[x] = flood.hasReached({x, y}) ? 1 : 0;
    }
    return reached;
}

} // namespace lutin
