#include "model/project/arena_edits.hpp"

#include "model/engine/arena_tables.h"
#include "model/project/pictures.hpp"

#include <algorithm>
#include <climits>

namespace lutin {
namespace {

/// A ship that has not been placed is left out.
Objects placedObjects(const ArenaLevel& level, Objects objects) {
    std::erase_if(objects, [&](int object) { return findSpawn(level, object) == nullptr; });
    return objects;
}

std::vector<Footprint> boxesOf(const CpcContent& content, const ArenaLevel& level, const Objects& objects) {
    std::vector<Footprint> boxes;
    for (int object : objects)
        boxes.push_back(spawnFootprint(content, *findSpawn(level, object)));
    return boxes;
}

template <class Change>
bool changeBoxes(CpcContent& content, int index, const Objects& chosen, Change change) {
    ArenaLevel& level = content.levels[index];
    const Objects objects = placedObjects(level, chosen);
    auto boxes = boxesOf(content, level, objects);
    if (boxes.empty() || !change(boxes))
        return false;
    for (int at = 0; at < sizeOf(objects); ++at) {
        Spawn spawn = *findSpawn(level, objects[at]);
        spawn.address = addressOnScreen(content, spawn, boxes[at].corner);
        setSpawn(level, objects[at], spawn);
    }
    return true;
}

Result<Objects> appendInvaders(ArenaLevel& level, const std::vector<Spawn>& spawns) {
    if (level.invaders.size() + spawns.size() > 255)
        return failure("TABLESP holds at most 255 invaders");
    Objects added;
    for (const Spawn& spawn : spawns) {
        level.invaders.push_back(spawn);
        added.push_back(sizeOf(level.invaders));
    }
    return added;
}

/// 1 for each place of the group's top-left corner at which one of its boxes would lie on another object.
Grid takenPlaces(const std::vector<Footprint>& group, const std::vector<Footprint>& others) {
    const Point origin = boundsOf(group).corner;
    Grid taken(cpc::screenColumns, cpc::screenLines);
    for (const Footprint& own : group) {
        for (const Footprint& other : others) {
            const Point level{other.corner.x - own.corner.x + origin.x, other.corner.y - own.corner.y + origin.y};
            const int left = std::max(level.x - own.size.x + 1, 0);
            const int right = std::min(level.x + other.size.x, taken.width());
            const int bottom = std::min(level.y + other.size.y, taken.height());
            for (int y = std::max(level.y - own.size.y + 1, 0); left < right && y < bottom; ++y)
                std::ranges::fill(taken.writableRow(y).subspan(left, right - left), 1);
        }
    }
    return taken;
}

} // namespace

Footprint spawnFootprint(const CpcContent& content, const Spawn& spawn) {
    Footprint box{cpc::screenPlace(spawn.address).value_or(Point()), {2, 8}};
    const auto index = findPicture(content, spawn.picture);
    if (!index)
        return box;
    box.size = {};
    for (int other = 0; other < sizeOf(content.sprites); ++other) {
        const Sprite& sprite = content.sprites[other];
        if (other == index->sprite || content.intervals == Intervals::Fixed)
            box.size = {std::max(box.size.x, cpc::byteWidth(sprite.width(), content.mode)),
                        std::max(box.size.y, sprite.height())};
    }
    return box;
}

int addressOnScreen(const CpcContent& content, const Spawn& spawn, Point place) {
    const Point size = spawnFootprint(content, spawn).size;
    return cpc::screenAddress(
        {std::clamp(place.x, 0, cpc::screenColumns - size.x), std::clamp(place.y, 0, cpc::screenLines - size.y)});
}

int likelyKind(const ArenaLevel& level, int picture) {
    const auto last = std::ranges::find(level.invaders.rbegin(), level.invaders.rend(), picture, &Spawn::picture);
    return last == level.invaders.rend() ? 0 : last->kind;
}

void moveSpawns(CpcContent& content, int level, const Objects& objects, Point step) {
    changeBoxes(content, level, objects, [&](std::vector<Footprint>& boxes) {
        shiftOnScreen(boxes, step);
        return true;
    });
}

Result<> arrangeSpawns(CpcContent& content, int level, Objects& objects, Arrangement arrangement, int count) {
    objects = placedObjects(content.levels[level], objects);
    if (objects.empty())
        return failure("select an invader first");
    if (isFormation(arrangement) && objects.size() == 1) {
        if (objects[0] == playerObject)
            return failure("a formation is made of invaders, and the ship is selected");
        const auto copies = copySpawns(content.levels[level], Objects(count - 1, objects[0]));
        if (!copies)
            return passOn(copies);
        objects.insert(objects.end(), copies->begin(), copies->end());
    }
    if (!changeBoxes(content, level, objects,
                     [&](std::vector<Footprint>& boxes) { return arrange(boxes, arrangement); }))
        return failure("{} sprites of this size do not fit the screen in that formation", objects.size());
    if (isFormation(arrangement))
        moveToFreePlace(content, level, objects);
    return {};
}

Result<Objects> copySpawns(ArenaLevel& level, const Objects& objects) {
    std::vector<Spawn> copies;
    for (int object : placedObjects(level, objects))
        copies.push_back(*findSpawn(level, object));
    return appendInvaders(level, copies);
}

bool moveToFreePlace(CpcContent& content, int level, const Objects& objects) {
    const ArenaLevel& arena = content.levels[level];
    Objects others;
    for (int object = 0; object <= sizeOf(arena.invaders); ++object)
        if (std::ranges::count(objects, object) == 0)
            others.push_back(object);
    return changeBoxes(content, level, objects, [&](std::vector<Footprint>& boxes) {
        const Grid taken = takenPlaces(boxes, boxesOf(content, arena, placedObjects(arena, others)));
        const Footprint all = boundsOf(boxes);
        std::pair nearest{INT_MAX, Point()};
        for (int y = 0; y + all.size.y <= taken.height(); ++y) {
            for (int x = 0; x + all.size.x <= taken.width(); ++x) {
                const Point step{x - all.corner.x, y - all.corner.y};
                const int distance = 16 * step.x * step.x + step.y * step.y; // a byte is four lines wide
                if (taken.at(x, y) == 0 && distance <= nearest.first)
                    nearest = {distance, step};
            }
        }
        shiftOnScreen(boxes, nearest.second);
        return nearest.first != INT_MAX;
    });
}

Bytes spawnBytes(const ArenaLevel& level, const Objects& objects) {
    Bytes bytes;
    for (int object : placedObjects(level, objects)) {
        const Spawn& spawn = *findSpawn(level, object);
        append(bytes, Bytes{lowByte(spawn.picture), highByte(spawn.address), lowByte(spawn.address)});
    }
    return bytes;
}

Result<Objects> appendSpawnBytes(ArenaLevel& level, ByteView entries) {
    if (entries.empty() || entries.size() % SpawnEntrySize != 0)
        return failure("the text defines {} bytes, and an entry has 3: the sprite, then the address, high byte first",
                       entries.size());
    std::vector<Spawn> spawns;
    for (; !entries.empty(); entries = entries.subspan(SpawnEntrySize))
        spawns.push_back({entries[0], entries[1] << 8 | entries[2], likelyKind(level, entries[0])});
    return appendInvaders(level, spawns);
}

} // namespace lutin
