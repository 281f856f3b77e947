#include "exporters/tables/map_tables.hpp"

#include "exporters/tables/labels.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "model/project/maps.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

std::string fieldNames(const ObjectType& type) {
    std::vector<std::string> names;
    for (const ObjectField& field : type.fields)
        names.push_back(field.word ? field.name + " (word)" : field.name);
    return fmt::format("{}: {}", type.name, fmt::join(names, ", "));
}

Table objectTable(const Project& project, int level) {
    const auto& types = project.objectTypes;
    std::vector<Bytes> records(types.size());
    for (const MapObject& object : levelObjects(project, level)) {
        const ObjectType& type = types[object.type];
        for (int field = 0; field < sizeOf(type.fields); ++field) {
            const int value = fieldValue(type, object, field);
            records[object.type].push_back(lowByte(value));
            if (type.fields[field].word)
                records[object.type].push_back(highByte(value));
        }
    }
    Table table{"OBJECTS", "for each type of object: their number as a word, then their fields", Part::Objects};
    LabelMaker labels;
    for (int index = 0; index < sizeOf(types); ++index) {
        const auto& fields = types[index].fields;
        const int recordSize = sizeOf(fields) + static_cast<int>(std::ranges::count(fields, true, &ObjectField::word));
        // The endings keep a second "coin" apart from level 2's first.
        const std::string stem = labels.make("obj_", types[index].name);
        Bytes count;
        appendWord(count, sizeOf(records[index]) / recordSize);
        table.add(count, 2, {}, stem + "_count");
        table.add(records[index], recordSize, fieldNames(types[index]), stem + "_list");
    }
    return table;
}

} // namespace

Tables objectTypeTables(const Project& project) {
    if (project.objectTypes.empty())
        return {};
    Table table{"OBJECT_TYPES", "for each type: its number of fields, then each field's form", Part::Objects};
    table.add(Bytes{lowByte(sizeOf(project.objectTypes))}, 1, "number of types");
    for (const ObjectType& type : project.objectTypes) {
        Bytes entry{lowByte(sizeOf(type.fields))};
        for (const ObjectField& field : type.fields)
            entry.push_back(lowByte(2 * static_cast<int>(field.source) + (field.word ? 1 : 0)));
        table.add(entry, 16, fieldNames(type));
    }
    return {table};
}

Tables ownLevelTables(const Project& project, int level) {
    Tables tables;
    const auto kind = mapKind(project, level);
    if (isOwnMap(project, level)) {
        const Grid& map = levelMap(project, level);
        const int bits = levelBits(project, level) != 0 ? levelBits(project, level) : fewestBits(map);
        const int side = kind == MapKind::Tiles ? 2 : static_cast<int>(kind == MapKind::Characters);
        Bytes info;
        appendWord(info, map.width());
        appendWord(info, map.height());
        append(info, Bytes{lowByte(bits), lowByte(side)});
        tables.push_back(plainTable("TILEMAP_INFO", "width and height as words, bits a tile, characters a tile's side",
                                    Part::Rules, info));
        tables.push_back(plainTable("TILEMAP", fmt::format("the map, {} by {} tiles", map.width(), map.height()),
                                    Part::Map, packMap(map, bits), packedRowSize(map.width(), bits)));
    }
    if (kind && !project.objectTypes.empty())
        tables.push_back(objectTable(project, level));
    return tables;
}

} // namespace lutin
