#include "model/project/maps.hpp"

#include "model/base/limits.hpp"

#include <algorithm>

namespace lutin {
namespace {

template <class AnyProject, class Visit>
decltype(auto) visitLevel(AnyProject& project, int level, Visit visit) {
    return project.machine == Machine::Cpc ? visit(project.cpc.levels[level]) : visit(project.msx.levels[level]);
}

constexpr auto mapOf = [](auto& level) -> auto& {
    return level.map;
};
constexpr auto objectsOf = [](auto& level) -> auto& {
    return level.objects;
};
constexpr auto bitsOf = [](auto& level) -> auto& {
    return level.bitsPerTile;
};

} // namespace

std::optional<MapKind> mapKind(const Project& project, int level) {
    if (project.machine == Machine::Msx)
        return project.msx.levels[level].kind;
    return project.cpc.levels[level].isMap() ? std::optional(MapKind::Pictures) : std::nullopt;
}

bool isOwnMap(const Project& project, int level) {
    return mapKind(project, level).value_or(MapKind::Maze) != MapKind::Maze;
}

int playedLevel(const Project& project, int first, int steps) {
    int level = first;
    while (level < levelCount(project) - 1 && (isOwnMap(project, level) || steps-- > 0))
        ++level;
    return std::min(level, levelCount(project) - 1);
}

int levelsPlayedBefore(const Project& project, int first, int level) {
    int played = 0;
    for (; first < level; ++first)
        played += isOwnMap(project, first) ? 0 : 1;
    return played;
}

const Grid& levelMap(const Project& project, int level) {
    return visitLevel(project, level, mapOf);
}

Grid& levelMap(Project& project, int level) {
    return visitLevel(project, level, mapOf);
}

const std::vector<MapObject>& levelObjects(const Project& project, int level) {
    return visitLevel(project, level, objectsOf);
}

std::vector<MapObject>& levelObjects(Project& project, int level) {
    return visitLevel(project, level, objectsOf);
}

int levelBits(const Project& project, int level) {
    return visitLevel(project, level, bitsOf);
}

void setLevelBits(Project& project, int level, int bits) {
    visitLevel(project, level, bitsOf) = bits;
}

const std::vector<Terrain>& terrainsOf(const Project& project) {
    return project.machine == Machine::Cpc ? project.cpc.terrains : project.msx.terrains;
}

std::vector<Terrain>& terrainsOf(Project& project) {
    return project.machine == Machine::Cpc ? project.cpc.terrains : project.msx.terrains;
}

int fewestBits(const Grid& map) {
    std::uint8_t usedBits = 0;
    for (int y = 0; y < map.height(); ++y)
        for (std::uint8_t tile : map.row(y))
            usedBits |= tile;
    if (usedBits < 4)
        return 2;
    return usedBits < 16 ? 4 : 8;
}

int packedRowSize(int width, int bits) {
    return (width * bits + 7) / 8;
}

Bytes packMap(const Grid& map, int bits) {
    if (bits == 8)
        return map.cells();
    const int rowBytes = packedRowSize(map.width(), bits);
    Bytes packed(static_cast<std::size_t>(rowBytes) * map.height());
    for (int y = 0; y < map.height(); ++y) {
        const ByteView row = map.row(y);
        for (int x = 0; x < map.width(); ++x)
            packed[y * rowBytes + x * bits / 8] |= lowByte(lowByte(row[x] << (8 - bits)) >> (x * bits % 8));
    }
    return packed;
}

Grid unpackMap(ByteView bytes, Point size, int bits) {
    Grid map(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        const ByteView packed = bytes.subspan(y * packedRowSize(size.x, bits));
        const auto row = map.writableRow(y);
        for (int x = 0; x < size.x; ++x)
            row[x] = lowByte(lowByte(packed[x * bits / 8] << (x * bits % 8)) >> (8 - bits));
    }
    return map;
}

Result<int> addMapLevel(Project& project, const std::string& name, MapKind kind, Grid map) {
    const bool replaces = levelCount(project) == 1 && holdsOnlyArt(project) && !isOwnMap(project, 0);
    const int level = replaces ? 0 : levelCount(project);
    if (level >= limits::levels)
        return failure("a project holds at most {} levels", limits::levels);
    if (project.machine == Machine::Cpc) {
        auto& levels = project.cpc.levels;
        levels.resize(level + 1);
        levels[level] = {.name = name, .rules = levels[0].rules, .map = std::move(map)};
    } else {
        auto& levels = project.msx.levels;
        levels.resize(level + 1);
        levels[level] = {.name = name, .map = std::move(map), .rules = levels[0].rules, .kind = kind};
    }
    return level;
}

MapObject newObject(const Project& project, int type, Point cell) {
    MapObject object{type, cell};
    for (const ObjectField& field : project.objectTypes[type].fields)
        object.values.push_back(field.initial);
    return object;
}

std::pair<int, int> fieldRange(const ObjectField& field) {
    const auto held = [&](int value) { return field.word ? value : std::clamp(value, -128, 255); };
    return {held(field.minimum), held(std::max(field.maximum, field.minimum))};
}

int fieldValue(const ObjectType& type, const MapObject& object, int field) {
    const FieldSource source = type.fields[field].source;
    if (source == FieldSource::Value)
        return object.values[field];
    return source == FieldSource::X ? object.cell.x : object.cell.y;
}

void renumberCells(Grid& map, const TileNumbers& newNumbers) {
    for (int y = 0; y < map.height(); ++y)
        if (std::ranges::any_of(map.row(y), [&](int tile) { return newNumbers[tile] != tile; }))
            for (std::uint8_t& tile : map.writableRow(y))
                tile = lowByte(newNumbers[tile]);
}

void renumberTerrain(Terrain& terrain, const TileNumbers& newNumbers, const std::vector<int>& gone) {
    for (int& tile : terrain.tiles)
        tile = tile == Terrain::unset || std::ranges::count(gone, tile) > 0 ? Terrain::unset : newNumbers[tile];
}

} // namespace lutin
