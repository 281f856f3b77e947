#include "model/project/door_search.hpp"

#include <algorithm>
#include <set>

namespace lutin {
namespace {

struct Progress {
    Bytes entered;
    int keys = 0;
};

void enterRoom(const std::vector<Room>& rooms, Progress& progress, int room) {
    for (std::vector pending{room}; !pending.empty();) {
        const int next = pending.back();
        pending.pop_back();
        if (progress.entered[next] != 0)
            continue;
        progress.entered[next] = 1;
        progress.keys += rooms[next].isDoor ? -1 : rooms[next].keys;
        if (!rooms[next].isExit)
            std::ranges::copy_if(rooms[next].neighbours, std::back_inserter(pending),
                                 [&](int other) { return !rooms[other].isDoor; });
    }
}

/// Opening such a door first loses nothing: it pays for itself, and makes every other way into that room needless.
bool paysForItself(const std::vector<Room>& rooms, const Progress& progress, int door) {
    const auto isPlain = [&](int other) { return !rooms[other].isDoor || rooms[other].neighbours.size() <= 2; };
    return isPlain(door) && std::ranges::any_of(rooms[door].neighbours, [&](int room) {
               return progress.entered[room] == 0 && rooms[room].keys > 0 &&
                      std::ranges::all_of(rooms[room].neighbours, isPlain);
           });
}

std::vector<int> doorsWorthTrying(const std::vector<Room>& rooms, const Progress& progress) {
    const auto standsIn = [&](int room) { return progress.entered[room] != 0 && !rooms[room].isExit; };
    std::vector<int> doors;
    for (int door = 0; progress.keys > 0 && door < sizeOf(rooms); ++door) {
        if (!rooms[door].isDoor || progress.entered[door] != 0 ||
            std::ranges::none_of(rooms[door].neighbours, standsIn))
            continue;
        if (paysForItself(rooms, progress, door))
            return {door};
        doors.push_back(door);
    }
    return doors;
}

} // namespace

std::optional<Bytes> enterableRooms(const std::vector<Room>& rooms, int start) {
    constexpr int mostWork = 2'000'000;
    Bytes found(rooms.size());
    std::vector<Progress> pending{{found}};
    enterRoom(rooms, pending[0], start);
    std::set<Bytes> tried;
    int work = 0;
    while (!pending.empty() && std::ranges::count(found, 0) > 0) {
        const Progress progress = std::move(pending.back());
        pending.pop_back();
        std::ranges::transform(found, progress.entered, found.begin(), std::bit_or<std::uint8_t>());
        for (int door : doorsWorthTrying(rooms, progress)) {
            work += sizeOf(rooms);
            if (work > mostWork)
                return std::nullopt;
            Progress next = progress;
            enterRoom(rooms, next, door);
            if (tried.insert(next.entered).second)
                pending.push_back(std::move(next));
        }
    }
    return found;
}

} // namespace lutin
