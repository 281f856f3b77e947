#include "exporters/files/byte_reader.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/inflate.hpp"
#include "exporters/tiled/tiled_map.hpp"
#include "exporters/tiled/tiled_tree.hpp"
#include "model/base/limits.hpp"

#include <QColor>

namespace lutin::tiled {
namespace {

constexpr int mostTilesInASet = 65536;
constexpr int mostLayers = 64;

int whole(const Json& object, std::string_view key, int fallback = 0) {
    return wholeNumberIn(member(object, key), fallback);
}

/// Within what sums of offsets and sizes can hold.
int pixels(const Json& object, std::string_view key, int fallback = 0) {
    constexpr int farthest = 1 << 23;
    return std::clamp(whole(object, key, fallback), -farthest, farthest);
}

/// Tiled 1.9 wrote "class" where the versions before and after write "type".
const std::string& classOf(const Json& object) {
    return member(object, member(object, "type").text.empty() ? "class" : "type").text;
}

/// Before Tiled 1.2, JSON had them as the members of an object.
std::vector<std::pair<std::string, const Json*>> propertiesOf(const Json& object) {
    std::vector<std::pair<std::string, const Json*>> properties;
    for (const Json& item : member(object, "properties").children)
        properties.emplace_back(item.key.empty() ? member(item, "name").text : item.key,
                                item.key.empty() ? &member(item, "value") : &item);
    return properties;
}

Result<QImage> readPicture(const Json& owner, const std::string& path) {
    auto frames = readImageFrames(findNamedFile(path, member(owner, "image").text));
    if (!frames)
        return failureAt(path, owner.line, "the tile set's picture {}", frames.error().text());
    QImage image = frames->front().convertToFormat(QImage::Format_ARGB32);
    if (const QString key = QString::fromStdString(member(owner, "transparentcolor").text).remove('#');
        !key.isEmpty()) {
        auto* first = reinterpret_cast<QRgb*>(image.bits());
        std::replace(first, first + image.width() * image.height(), QColor('#' + key).rgb(), QRgb{0});
    }
    return image;
}

/// The picture decides the columns, as in Tiled: old files do not state them.
Result<> cutSheet(TileSet& set, const Json& tree, const std::string& path) {
    const auto image = readPicture(tree, path);
    if (!image)
        return passOn(image);
    const QSize size(pixels(tree, "tilewidth"), pixels(tree, "tileheight"));
    const int margin = pixels(tree, "margin");
    const QSize step = size + QSize(1, 1) * pixels(tree, "spacing");
    if (size.isEmpty() || margin < 0 || step.width() < size.width())
        return failureAt(path, tree.line, "the tile set has no tile size, or a negative margin or spacing");
    for (int y = margin; y + size.height() <= image->height(); y += step.height()) {
        for (int x = margin; x + size.width() <= image->width(); x += step.width()) {
            if (sizeOf(set.tiles) == mostTilesInASet)
                return failureAt(path, tree.line, "the tile set has more than the limit of {} tiles", mostTilesInASet);
            set.tiles.emplace(sizeOf(set.tiles), image->copy({QPoint(x, y), size}));
        }
    }
    return {};
}

Result<> readTiles(TileSet& set, const Json& tree, const std::string& path) {
    if (const std::string& source = member(tree, "source").text; !source.empty()) {
        const std::string found = findNamedFile(path, source);
        auto own = readTree(found);
        if (!own)
            return failureAt(path, tree.line, "the tile set {}", own.error().text());
        addMember(*own, "source").text.clear();
        return readTiles(set, *own, found);
    }
    const std::string& sheet = member(tree, "image").text;
    set.name = sheet.empty() ? member(tree, "name").text : fileNameOf(sheet);
    set.offset = {pixels(member(tree, "tileoffset"), "x"), pixels(member(tree, "tileoffset"), "y")};
    std::int64_t area = 0;
    for (const Json& tile : member(tree, "tiles").children) {
        const int number = whole(tile, "id", QByteArray::fromStdString(tile.key).toInt());
        set.classes[number] = classOf(tile);
        if (member(tile, "image").text.empty() || number < 0)
            continue;
        const auto image = readPicture(tile, path);
        if (!image)
            return passOn(image);
        const QRect part(pixels(tile, "x"), pixels(tile, "y"), pixels(tile, "width", image->width()),
                         pixels(tile, "height", image->height()));
        set.tiles[number] = image->copy(part & image->rect());
        if (area += image->width() * image->height(); area > limits::imageSide * limits::imageSide)
            return failureAt(path, tile.line, "the tile set's pictures pass the limit of {0}x{0} pixels in all",
                             limits::imageSide);
    }
    return sheet.empty() ? Result<>() : cutSheet(set, tree, path);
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
    const std::string text =
        encoding == "base64" ? QByteArray::fromBase64(QByteArray::fromStdString(data.text)).toStdString() : data.text;
    const auto bytes = compression.empty() || encoding != "base64" ? Bytes(text.begin(), text.end())
                                                                   : inflated(asBytes(text), 4 * count);
    if (!bytes)
        return passOn(bytes);
    if (bytes->size() != 4 * count)
        return failure("it has {} cells, and the map has {}", bytes->size() / 4, count);
    std::vector<Gid> cells(count);
    std::ranges::generate(cells, [reader = ByteReader(*bytes)]() mutable { return reader.doubleWord(); });
    return cells;
}

/// What the object does not say itself, its template does.
Result<Json> withTemplate(Json object, const std::string& path) {
    const std::string name = member(object, "template").text;
    if (name.empty())
        return object;
    auto tree = readTree(findNamedFile(path, name));
    if (!tree)
        return failureAt(path, object.line, "the object's template {}", tree.error().text());
    const auto& listed = member(*tree, "objects").children;
    for (const Json& field : (listed.empty() ? member(*tree, "object") : listed.front()).children) {
        if (std::ranges::count(object.children, field.key, &Json::key) == 0)
            object.children.push_back(field);
        else if (field.key == "properties")
            std::ranges::copy(field.children, std::back_inserter(addMember(object, field.key).children));
    }
    return object;
}

Object objectOf(const Map& map, const Json& tree, QPoint offset) {
    Object object{
        member(tree, "name").text, classOf(tree), {pixels(tree, "x") + offset.x(), pixels(tree, "y") + offset.y()}};
    if (const auto gid =
            static_cast<Gid>(std::clamp(numberIn(member(tree, "gid")).value_or(0), 0.0, 1.0 * UINT32_MAX))) {
        // A tile object stands on its place, and has its tile's class unless it has its own.
        object.corner.y -= pixels(tree, "height", map.tileSize.y);
        if (const TileSet* set = map.tileSetOf(gid); set != nullptr && object.type.empty())
            if (const auto found = set->classes.find(static_cast<int>((gid & idBits) - set->firstId));
                found != set->classes.end())
                object.type = found->second;
    }
    for (const auto& [name, value] : propertiesOf(tree))
        if (numberIn(*value) && std::ranges::count(object.numbers, name, &std::pair<std::string, int>::first) == 0)
            object.numbers.emplace_back(name, wholeNumberIn(*value));
    return object;
}

Result<> readLayers(Map& map, const Json& parent, const Layer& group, const std::string& path) {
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
            const auto object = withTemplate(item, path);
            if (!object)
                return passOn(object);
            map.objects.push_back(objectOf(map, *object, layer.offset));
        }
        if (auto inner = readLayers(map, tree, layer, path); !inner)
            return inner;
        if (type != "tilelayer")
            continue;
        if (sizeOf(map.layers) == mostLayers)
            return failureAt(path, tree.line, "has more than the limit of {} tile layers", mostLayers);
        auto cells = readCells(tree, map.size.x * map.size.y);
        if (!cells)
            return failureAt(path, tree.line, "layer \"{}\": {}", layer.name, cells.error().cause);
        layer.cells = std::move(*cells);
        map.layers.push_back(std::move(layer));
    }
    return {};
}

} // namespace

const TileSet* Map::tileSetOf(Gid gid) const {
    const auto after = std::ranges::upper_bound(tileSets, gid & idBits, {}, &TileSet::firstId);
    return after == tileSets.begin() ? nullptr : &*(after - 1);
}

Result<Map> readMap(const std::string& path) {
    const auto tree = readTree(path);
    if (!tree)
        return passOn(tree);
    Map map{{whole(*tree, "width"), whole(*tree, "height")}, {whole(*tree, "tilewidth"), whole(*tree, "tileheight")}};
    const bool isTileSet = member(*tree, "type").text == "tileset";
    if (!isTileSet && member(*tree, "orientation").text.empty())
        return failureAt(path, tree->line, "is not a Tiled map or tile set");
    if (const auto fits = checkImageSize(map.tileSize.x, map.tileSize.y); !fits)
        return failureAt(path, tree->line, "a tile {}", fits.error().cause);
    if (isTileSet)
        return readTiles(map.tileSets.emplace_back(), *tree, path).map([&] { return map; });
    if (const std::string& shape = member(*tree, "orientation").text; shape != "orthogonal")
        return failureAt(path, tree->line, "is {}, and the machine's maps are orthogonal", shape);
    if (whole(*tree, "infinite") != 0)
        return failureAt(path, tree->line, "is an infinite map; in Tiled's map properties, turn Infinite off");
    if (std::min(map.size.x, map.size.y) < 1 || std::max(map.size.x, map.size.y) > limits::mapSide)
        return failureAt(path, tree->line, "is {}x{}, and the limit is 1 to {} cells a side", map.size.x, map.size.y,
                         limits::mapSide);
    if (sizeOf(member(*tree, "tilesets").children) > limits::tiles)
        return failureAt(path, tree->line, "has more than the limit of {} tile sets", limits::tiles);
    for (const auto& [name, value] : propertiesOf(*tree))
        map.properties[name] = value->text;
    for (const Json& item : member(*tree, "tilesets").children) {
        TileSet& set = map.tileSets.emplace_back();
        set.firstId = std::max(1, whole(item, "firstgid"));
        if (const auto read = readTiles(set, item, path); !read)
            set.fault = read.error();
    }
    std::ranges::stable_sort(map.tileSets, {}, &TileSet::firstId);
    return readLayers(map, *tree, {}, path).map([&] { return std::move(map); });
}

} // namespace lutin::tiled
