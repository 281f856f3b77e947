#include "exporters/import/source/map_import.hpp"

#include "exporters/tables/map_tables.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

namespace lutin {
namespace {

/// Four times what a Z80 can address. Each byte may be an object, which takes far more here.
constexpr int mostObjectBytes = 0x40000;

void importOwnMap(SourceTables& tables, Project& project, int level) {
    const auto info = tables.sized("TILEMAP_INFO" + levelSuffix(level), tileMapInfoSize);
    const auto stated = tables.mapSize(info);
    if (!stated)
        return;
    const Point size = *stated;
    const int bits = info->bytes[4];
    const int side = info->bytes[5];
    const bool onCpc = project.machine == Machine::Cpc;
    if (bits != 2 && bits != 4 && bits != 8)
        return tables.refuse(*info, phrase("gives {} bits a tile, and must give 2, 4 or 8", bits));
    if (onCpc ? side != 0 : side != 1 && side != 2)
        return tables.refuse(*info, phrase("ends with {}, and must end with {}", side,
                                           onCpc ? phrase("0 on the CPC") : phrase("1 or 2 on the MSX")));
    const auto map = tables.sized("TILEMAP" + levelSuffix(level), packedRowSize(size.x, bits) * size.y);
    if (!map)
        return;
    levelMap(project, level) = unpackMap(map->bytes, size, bits);
    setLevelBits(project, level, bits);
    if (!onCpc)
        project.msx.levels[level].kind = side == 1 ? MapKind::Characters : MapKind::Tiles;
}

bool sameLayout(const ObjectType& a, const ObjectType& b) {
    return std::ranges::equal(a.fields, b.fields, [](const ObjectField& first, const ObjectField& second) {
        return first.source == second.source && first.word == second.word;
    });
}

ObjectType typeWithForms(int index, ByteView forms) {
    ObjectType type{fmt::format("type {}", index + 1), {}};
    for (int form : forms) {
        const auto source = static_cast<FieldSource>(form / 2);
        const bool word = form % 2 != 0;
        const std::array<std::string, 3> names{fmt::format("field {}", type.fields.size() + 1), "x", "y"};
        type.fields.push_back({names[form / 2], source, word, 0, word ? 0xFFFF : 0xFF});
    }
    return type;
}

/// A type whose layout is unchanged keeps its names, its ranges and its objects.
void importObjectTypes(SourceTables& tables, Project& project) {
    const auto table = tables.measured("OBJECT_TYPES", [](ByteView bytes) {
        int end = 1;
        for (int left = bytes.empty() ? 0 : bytes[0]; left > 0; --left)
            end += 1 + (end < sizeOf(bytes) ? bytes[end] : 0);
        return end;
    });
    if (!table)
        return;
    std::vector<ObjectType> types;
    for (ByteView rest = table->bytes.subspan(1); !rest.empty(); rest = rest.subspan(1 + rest[0])) {
        const ByteView forms = rest.subspan(1, rest[0]);
        if (forms.empty() || std::ranges::max(forms) > 5)
            return tables.refuse(*table, phrase("must give type {} fields of forms 0 to 5", types.size() + 1));
        types.push_back(typeWithForms(sizeOf(types), forms));
    }
    std::vector<bool> kept(project.objectTypes.size());
    for (int index = 0; index < std::min(sizeOf(types), sizeOf(kept)); ++index) {
        kept[index] = sameLayout(types[index], project.objectTypes[index]);
        if (kept[index])
            types[index] = project.objectTypes[index];
    }
    project.objectTypes = std::move(types);
    for (int level = 0; level < levelCount(project); ++level)
        std::erase_if(levelObjects(project, level), [&](const MapObject& object) { return !kept[object.type]; });
}

void storeField(MapObject& object, int index, const ObjectField& field, int value) {
    const int negative = value - (field.word ? 0x10000 : 0x100);
    if (field.source == FieldSource::Value)
        object.values[index] = value > field.maximum && negative >= field.minimum ? negative : value;
    else
        (field.source == FieldSource::X ? object.cell.x : object.cell.y) = value;
}

/// Reads as many objects as `bytes` holds, and gives the size that the table claims.
int readObjects(ByteView bytes, const Project& project, std::vector<MapObject>& objects) {
    int at = 0;
    const auto next = [&](bool word) {
        const int start = std::exchange(at, at + (word ? 2 : 1));
        if (at > sizeOf(bytes))
            return 0;
        return word ? wordAt(bytes, start) : int{bytes[start]};
    };
    for (int type = 0; type < sizeOf(project.objectTypes); ++type) {
        const auto& fields = project.objectTypes[type].fields;
        for (int left = next(true); left > 0 && at <= std::min(sizeOf(bytes), mostObjectBytes); --left) {
            MapObject& object = objects.emplace_back(newObject(project, type, {}));
            for (int index = 0; index < sizeOf(fields); ++index)
                storeField(object, index, fields[index], next(fields[index].word));
        }
    }
    return at;
}

void importObjects(SourceTables& tables, Project& project, int level) {
    // Without types, a table of this name is the user's own.
    if (project.objectTypes.empty() || !mapKind(project, level))
        return;
    std::vector<MapObject> objects;
    const auto table = tables.measured("OBJECTS" + levelSuffix(level),
                                       [&](ByteView bytes) { return readObjects(bytes, project, objects); });
    if (!table)
        return;
    if (sizeOf(table->bytes) > mostObjectBytes)
        return tables.refuse(*table, phrase("has more than the limit of {} bytes", mostObjectBytes));
    for (const MapObject& object : objects)
        if (std::max(object.cell.x, object.cell.y) >= limits::mapSide)
            return tables.refuse(*table, phrase("has an object at ({}, {}), and a map ends at {}", object.cell.x,
                                                object.cell.y, limits::mapSide - 1));
    levelObjects(project, level) = std::move(objects);
}

} // namespace

void importOwnTables(SourceTables& tables, Project& project) {
    importObjectTypes(tables, project);
    for (int level = 0; level < tables.lastLevel(); ++level) {
        importOwnMap(tables, project, level);
        importObjects(tables, project, level);
    }
}

} // namespace lutin
