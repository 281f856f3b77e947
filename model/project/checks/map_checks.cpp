// What can be wrong with any map, whichever engine it is for.

#include "model/project/checks/findings.hpp"
#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"

namespace lutin {
namespace {

void checkMapCells(const Project& project, int level, Findings& findings) {
    const Grid& map = levelMap(project, level);
    const int bits = levelBits(project, level);
    const int fitting = bits == 0 ? 256 : 1 << bits;
    int defined = 256; // the maze's own checks say more about its tiles
    if (mapKind(project, level) == MapKind::Pictures)
        defined = pictureCount(project.cpc) + 1;
    else if (mapKind(project, level) == MapKind::Tiles)
        defined = std::max(sizeOf(project.msx.tiles), 1);
    std::array<bool, 256> reported{};
    for (int y = 0; y < map.height(); ++y) {
        const ByteView row = map.row(y);
        if (std::ranges::max(row) < std::min(fitting, defined))
            continue;
        for (int x = 0; x < map.width(); ++x) {
            const int tile = row[x];
            if (tile >= fitting)
                findings.at({Part::Map, {}, Point{x, y}, Fix::WidenTiles})
                    .error("tile {} at ({}, {}) does not fit {} bits", tile, x, y, bits);
            if (tile >= defined && !std::exchange(reported[tile], true))
                findings.at({Part::Map, {}, Point{x, y}, Fix::ClearTile})
                    .warn("tile {} at ({}, {}) is not defined", tile, x, y);
        }
    }
}

void checkObject(const Project& project, const Grid& map, const MapObject& object, int index, Findings& findings) {
    const ObjectType& type = project.objectTypes[object.type];
    const auto [x, y] = object.cell;
    if (!map.contains(object.cell))
        findings.at({Part::Objects, index, object.cell, Fix::MoveIntoMap})
            .warn("object {} ({}) at ({}, {}) is outside the {}x{} map", index + 1, type.name, x, y, map.width(),
                  map.height());
    for (int field = 0; field < sizeOf(type.fields); ++field) {
        const int value = fieldValue(type, object, field);
        const auto [low, high] = fieldRange(type.fields[field]);
        const bool typed = type.fields[field].source == FieldSource::Value;
        if (value < low || value > high)
            findings.at({Part::Objects, index, object.cell, typed ? Fix::ClampFields : Fix::None})
                .error("object {} ({}) at ({}, {}) has {} {}, outside {} to {}", index + 1, type.name, x, y,
                       type.fields[field].name, value, low, high);
    }
}

} // namespace

void checkMap(const Project& project, int level, Findings& findings) {
    checkMapCells(project, level, findings);
    const auto& objects = levelObjects(project, level);
    if (objects.size() > 0xFFFF)
        findings.at({Part::Objects}).error("there are {} objects, and their count holds up to 65535", objects.size());
    for (int index = 0; index < sizeOf(objects); ++index)
        checkObject(project, levelMap(project, level), objects[index], index, findings);
}

} // namespace lutin
