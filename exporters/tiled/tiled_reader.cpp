#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/inflate.hpp"
#include "exporters/tiled/object_reader.hpp"
#include "exporters/tiled/tile_sets.hpp"

#include <QtEndian>

namespace lutin::tiled {
namespace {

constexpr int mostLayers = 64;

Result<std::vector<Gid>> unpackedCells(ByteView bytes, std::size_t count) {
    if (bytes.size() != sizeof(Gid) * count)
        return failure("it has {} cells, and the map has {}", bytes.size() / sizeof(Gid), count);
    std::vector<Gid> cells(count);
    qFromLittleEndian<Gid>(bytes.data(), std::ssize(cells), cells.data());
    return cells;
}

Result<std::vector<Gid>> readCells(const Json& layer, std::size_t count) {
    const Json& data = member(layer, "data");
    const std::string& encoding = member(layer, "encoding").text;
    const std::string& compression = member(layer, "compression").text;
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        return failure("its encoding \"{}\" is not one of Tiled's", encoding);
    if (!compression.empty() && compression != "zlib" && compression != "gzip")
        return failure("{} compression cannot be imported; in Tiled's map properties, choose CSV, zlib or gzip",
                       compression);
    if (!data.children.empty())
        return failure("line {} has a value that is not a tile's number", data.children.front().line);
    if (encoding != "base64")
        return unpackedCells(asBytes(data.text), count);
    const Bytes bytes = base64In(data);
    if (compression.empty())
        return unpackedCells(bytes, count);
    return inflated(bytes, sizeof(Gid) * count).and_then([&](const Bytes& plain) {
        return unpackedCells(plain, count);
    });
}

/// Finds the layers and reads the objects. The cells wait until the layers have been counted.
Result<> findLayers(Map& map, const Json& parent, const Layer& group, ObjectReader& objects,
                    std::vector<const Json*>& tileLayers) {
    for (const Json& tree : member(parent, "layers").children) {
        const std::string& type = member(tree, "type").text;
        Layer layer{member(tree, "name").text,
                    tree.line,
                    {},
                    group.offset + QPoint(pixels(tree, "offsetx"), pixels(tree, "offsety")),
                    group.opacity * std::clamp(numberIn(member(tree, "opacity")).value_or(1), 0.0, 1.0)};
        if (whole(tree, "visible", 1) == 0 || type == "imagelayer") {
            map.leftOut.push_back(layer.name);
            continue;
        }
        for (const Json& item : member(tree, "objects").children) {
            auto object = objects.read(item, layer.offset);
            if (!object)
                return failureAt({}, item.line, "{}", object.error().cause);
            map.objects.push_back(std::move(*object));
        }
        if (auto inner = findLayers(map, tree, layer, objects, tileLayers); !inner)
            return inner;
        if (type != "tilelayer")
            continue;
        if (sizeOf(map.layers) == mostLayers)
            return failureAt({}, tree.line, "has more than the limit of {} tile layers", mostLayers);
        tileLayers.push_back(&tree);
        map.layers.push_back(std::move(layer));
    }
    return {};
}

Result<> readLayers(Map& map, const Json& tree, const std::string& path, Allowance& allowance) {
    ObjectReader objects(map, tree, path, allowance);
    std::vector<const Json*> tileLayers;
    if (const auto found = findLayers(map, tree, {}, objects, tileLayers); !found)
        return failureAt(path, found.error().line, "{}", found.error().cause);
    for (int index = 0; index < sizeOf(tileLayers); ++index) {
        Layer& layer = map.layers[index];
        auto cells = readCells(*tileLayers[index], map.size.x * map.size.y);
        if (!cells)
            return failureAt(path, layer.line, "layer \"{}\": {}", layer.name, cells.error().cause);
        layer.cells = std::move(*cells);
    }
    return {};
}

/// Sets the cells of any other grid side by side, each as large as the largest tile, so that they keep their numbers.
void squareUp(Map& map) {
    for (TileSet& set : map.tileSets) {
        set.offset = {};
        for (const auto& [number, tile] : set.tiles)
            map.tileSize = {std::max(map.tileSize.x, tile.width()), std::max(map.tileSize.y, tile.height())};
    }
    for (Layer& layer : map.layers) {
        layer.offset = {};
        // There the flag means a turn of 60 degrees, which no square tile can make.
        if (map.orientation == "hexagonal")
            for (Gid& cell : layer.cells)
                cell &= ~flippedDiagonally;
    }
    for (Object& object : map.objects)
        object.corner = {std::clamp(object.corner.x, 0, map.size.x - 1) * map.tileSize.x,
                         std::clamp(object.corner.y, 0, map.size.y - 1) * map.tileSize.y};
}

Result<> checkMap(const Map& map, const Json& tree) {
    if (whole(tree, "infinite") != 0)
        return failure("is an infinite map; in Tiled's map properties, turn Infinite off");
    if (std::min(map.size.x, map.size.y) < 1 || std::max(map.size.x, map.size.y) > limits::mapSide)
        return failure("is {}x{}, and the limit is 1 to {} cells a side", map.size.x, map.size.y, limits::mapSide);
    if (sizeOf(member(tree, "tilesets").children) > limits::tiles)
        return failure("has more than the limit of {} tile sets", limits::tiles);
    return {};
}

} // namespace

const TileSet* Map::tileSetOf(Gid gid) const {
    const auto after = std::ranges::upper_bound(tileSets, gid & idBits, {}, &TileSet::firstId);
    return after == tileSets.begin() ? nullptr : &*(after - 1);
}

Result<Map> readMap(const std::string& path) {
    Allowance allowance;
    const auto tree = readTree(path, allowance);
    if (!tree)
        return passOn(tree);
    Map map{.tileSize = {whole(*tree, "tilewidth"), whole(*tree, "tileheight")}};
    TileSetReader sets(map, allowance);
    const bool isTileSet = member(*tree, "type").text == "tileset";
    if (!isTileSet && member(*tree, "orientation").text.empty())
        return failureAt(path, tree->line, "is not a Tiled map or tile set");
    if (const auto fits = checkImageSize(map.tileSize.x, map.tileSize.y); !fits)
        return failureAt(path, tree->line, "a tile {}", fits.error().cause);
    if (isTileSet) {
        sets.add(*tree, path);
        return sets.readPictures().map([&] { return std::move(map); });
    }
    map.size = {whole(*tree, "width"), whole(*tree, "height")};
    map.orientation = member(*tree, "orientation").text;
    if (const auto sound = checkMap(map, *tree); !sound)
        return failureAt(path, tree->line, "{}", sound.error().cause);
    for (const auto& [name, value] : propertiesOf(*tree))
        map.properties[name] = value->text;
    for (const Json& item : member(*tree, "tilesets").children)
        sets.add(item, path);
    return readLayers(map, *tree, path, allowance).and_then([&] { return sets.readPictures(); }).map([&] {
        if (!map.isOrthogonal())
            squareUp(map);
        return std::move(map);
    });
}

} // namespace lutin::tiled
