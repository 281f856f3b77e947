#include "exporters/project_file/map_schema.hpp"

#include "exporters/project_file/rows.hpp"
#include "model/base/limits.hpp"

namespace lutin {
namespace {

void transferFieldValue(const Field& field, int& value) {
    field.number(value, ObjectField::lowest, ObjectField::highest);
}

void transferObjectField(const Field& item, ObjectField& field) {
    item["name"].text(field.name);
    item["source"].choice(field.source, {"value", "x", "y"});
    item["word"].flag(field.word);
    transferFieldValue(item["minimum"], field.minimum);
    transferFieldValue(item["maximum"], field.maximum);
    transferFieldValue(item["initial"], field.initial);
}

} // namespace

void transferMapCell(const Field& field, Point& cell) {
    std::array pair{cell.x, cell.y};
    field.list(pair, [](const Field& item, int& value) { item.number(value, 0, limits::mapSide - 1); });
    cell = {pair[0], pair[1]};
}

void transferMap(const Field& level, Grid& map, int& bitsPerTile) {
    transferCells(level["map"], map, {1, 1}, {limits::mapSide, limits::mapSide});
    const Field bits = level["bitsPerTile"];
    bits.number(bitsPerTile, 0, 8);
    if (bitsPerTile % 2 != 0 || bitsPerTile == 6)
        bits.refuse(phrase("must be 0, 2, 4 or 8"));
}

void transferObjects(const Field& level, std::vector<MapObject>& objects, const ObjectTypes& types) {
    level.onlyIf(!objects.empty(), "objects")
        .list(objects, 0, Field::unlimited, [&](const Field& item, MapObject& object) {
            if (types.empty())
                return item.refuse(phrase("need a type, and the project has no objectTypes"));
            item.required("type").number(object.type, 0, sizeOf(types) - 1);
            transferMapCell(item.required("cell"), object.cell);
            const auto& fields = types[object.type].fields;
            for (int index = sizeOf(object.values); index < sizeOf(fields); ++index)
                object.values.push_back(fields[index].initial);
            item["values"].list(object.values, sizeOf(fields), sizeOf(fields), transferFieldValue);
        });
}

void transferObjectTypes(const Field& root, ObjectTypes& types) {
    root.onlyIf(!types.empty(), "objectTypes")
        .list(types, 0, limits::objectTypes, [](const Field& item, ObjectType& type) {
            item["name"].text(type.name);
            if (item.isReading())
                type.fields.clear();
            item.required("fields").list(type.fields, 1, limits::objectFields, transferObjectField);
        });
}

void transferTerrains(const Field& root, std::vector<Terrain>& terrains) {
    root.onlyIf(!terrains.empty(), "terrains")
        .list(terrains, 0, limits::tiles, [](const Field& item, Terrain& terrain) {
            item["name"].text(terrain.name);
            item.onlyIf(terrain.ofCharacters, "ofCharacters").flag(terrain.ofCharacters);
            item.required("tiles").list(terrain.tiles, Terrain::slotCount, Terrain::slotCount,
                                        [](const Field& slot, int& tile) { slot.number(tile, Terrain::unset, 255); });
        });
}

} // namespace lutin
