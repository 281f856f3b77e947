#include "model/project/reach.hpp"

#include "model/project/door_search.hpp"
#include "model/project/msx_queries.hpp"

#include <algorithm>
#include <utility>

namespace lutin {
namespace {

/// A map's roles inside a frame of walls, cut into rooms outwards from the start for as long as the keys might last.
class RoomFinder {
public:
    RoomFinder(const MsxContent& content, const MazeLevel& level) : stride_(level.map.width() + 2) {
        std::array<std::uint8_t, 256> roles{};
        for (int tile = 0; tile < sizeOf(roles); ++tile) {
            const TileRole role = roleOf(content, tile);
            roles[tile] = role == RoleWall || level.rules.goal != 0 ? role : RoleFloor;
        }
        roles_.assign(stride_ * (level.map.height() + 2), RoleWall);
        roomOf_.assign(roles_.size(), noRoom);
        for (int y = 0; y < level.map.height(); ++y)
            std::ranges::transform(level.map.row(y), &roles_[indexOf({0, y})], [&](int tile) { return roles[tile]; });
        spreadFrom(indexOf(level.start));
    }

    /// The start is in room 0.
    const std::vector<Room>& rooms() const { return rooms_; }
    int roomAt(Point cell) const { return roomOf_[indexOf(cell)]; }

    static constexpr int noRoom = -1;

private:
    int indexOf(Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    std::array<int, 4> around(int cell) const { return {cell - stride_, cell + stride_, cell - 1, cell + 1}; }

    void spreadFrom(int start) {
        if (roles_[start] != RoleKey)
            roles_[start] = RoleFloor;
        addRoom(start);
        for (int opened = 1; !shutDoors_.empty() && opened <= keys_; ++opened) {
            for (int door : std::exchange(shutDoors_, {})) {
                if (roomOf_[door] != noRoom)
                    continue;
                addRoom(door);
                for (int next : around(door))
                    if (!meetsEdge(next) && roomOf_[next] == noRoom)
                        addRoom(next);
            }
        }
        joinRooms();
    }

    /// Whether a cell ends a stretch of floor. A door is noted for later, and an exit is reached at once.
    bool meetsEdge(int cell) {
        const int role = roles_[cell];
        if (role == RoleDoor && roomOf_[cell] == noRoom)
            shutDoors_.push_back(cell);
        else if (role == RoleExit && roomOf_[cell] == noRoom)
            addGate(cell);
        return role == RoleWall || role == RoleDoor || role == RoleExit;
    }

    void addGate(int cell) {
        roomOf_[cell] = sizeOf(rooms_);
        rooms_.push_back({.isDoor = roles_[cell] == RoleDoor, .isExit = roles_[cell] == RoleExit});
        gates_.push_back(cell);
    }

    void addRoom(int first) {
        if (roles_[first] == RoleDoor)
            return addGate(first);
        const int room = roomOf_[first] = sizeOf(rooms_);
        rooms_.emplace_back();
        int keys = 0;
        for (pending_.push_back(first); !pending_.empty();) {
            const int cell = pending_.back();
            pending_.pop_back();
            keys += roles_[cell] == RoleKey ? 1 : 0;
            for (int next : around(cell)) {
                if (roomOf_[next] == noRoom && !meetsEdge(next)) {
                    roomOf_[next] = room;
                    pending_.push_back(next);
                }
            }
        }
        rooms_[room].keys = keys;
        keys_ += keys;
    }

    void joinRooms() {
        for (int cell : gates_) {
            const int gate = roomOf_[cell];
            for (int next : around(cell)) {
                const int other = roomOf_[next];
                if (other == noRoom || std::ranges::count(rooms_[gate].neighbours, other) > 0)
                    continue;
                rooms_[gate].neighbours.push_back(other);
                rooms_[other].neighbours.push_back(gate);
            }
        }
    }

    int stride_;
    Bytes roles_;
    std::vector<int> roomOf_;
    std::vector<Room> rooms_;
    std::vector<int> gates_; ///< the cells of doors and exits that are rooms
    std::vector<int> shutDoors_;
    std::vector<int> pending_;
    int keys_ = 0;
};

} // namespace

Grid reachableCells(const MsxContent& content, const MazeLevel& level) {
    Grid reached(level.map.width(), level.map.height());
    if (!level.map.contains(level.start))
        return reached;
    const RoomFinder finder(content, level);
    const Bytes entered = enterableRooms(finder.rooms(), 0).value_or(Bytes(finder.rooms().size(), 1));
    for (int y = 0; y < reached.height(); ++y) {
        const auto row = reached.writableRow(y);
        for (int x = 0; x < reached.width(); ++x)
            if (const int room = finder.roomAt({x, y}); room != RoomFinder::noRoom)
                row[x] = entered[room];
    }
    return reached;
}

} // namespace lutin
