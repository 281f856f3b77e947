#include "exporters/tiled/tile_sets.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/named_file.hpp"

#include <QColor>

namespace lutin::tiled {
namespace {

Point anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 2};
    const auto halves = [](bool first, bool last) { return 1 - static_cast<int>(first) + static_cast<int>(last); };
    return {halves(alignment.ends_with("left"), alignment.ends_with("right")),
            halves(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

} // namespace

void TileSetReader::add(const Json& tree, const std::string& path) {
    TileSet set{static_cast<Gid>(std::max(1, whole(tree, "firstgid")))};
    Source source{path};
    if (const std::string& name = member(tree, "source").text; name.empty()) {
        describe(set, source, tree);
    } else if (const auto own = readTree(source.path = findNamedFile(path, name), allowance_)) {
        describe(set, source, *own);
    } else {
        source.fault = Error{path, tree.line, phrase("the tile set {}", own.error().text())};
    }
    const auto place = std::ranges::upper_bound(map_.tileSets, set.firstId, {}, &TileSet::firstId);
    sources_.insert(sources_.begin() + (place - map_.tileSets.begin()), std::move(source));
    map_.tileSets.insert(place, std::move(set));
}

void TileSetReader::describe(TileSet& set, Source& source, const Json& tree) {
    const auto pictureOf = [](const Json& owner, int number) {
        return Picture{member(owner, "image").text, member(owner, "transparentcolor").text, owner.line, number,
                       QRect(pixels(owner, "x"), pixels(owner, "y"), pixels(owner, "width", limits::imageSide),
                             pixels(owner, "height", limits::imageSide))};
    };
    if (!member(tree, "image").text.empty())
        source.sheet = pictureOf(tree, 0);
    source.tileSize = {pixels(tree, "tilewidth"), pixels(tree, "tileheight")};
    source.margin = pixels(tree, "margin");
    source.spacing = pixels(tree, "spacing");
    set.name = source.sheet ? fileNameOf(source.sheet->name) : member(tree, "name").text;
    set.name.resize(std::min<std::size_t>(set.name.size(), longestName));
    set.offset = {pixels(member(tree, "tileoffset"), "x"), pixels(member(tree, "tileoffset"), "y")};
    set.anchor = anchorOf(member(tree, "objectalignment").text);
    for (const Json& tile : member(tree, "tiles").children) {
        const int number = whole(tile, "id", QByteArray::fromStdString(tile.key).toInt());
        if (!classOf(tile).empty())
            set.classes[number] = classOf(tile);
        if (!member(tile, "image").text.empty() && number >= 0 && sizeOf(source.singles) <= mostTiles)
            source.singles.push_back(pictureOf(tile, number));
    }
}

std::vector<bool> TileSetReader::setsInUse() const {
    const auto& sets = map_.tileSets;
    std::vector<bool> used(sets.size());
    // The IDs of the tile set that was found last, which the next cell nearly always has too.
    Gid first = 0;
    Gid end = 0;
    for (const Layer& layer : map_.layers) {
        for (const Gid cell : layer.cells) {
            const Gid id = cell & idBits;
            const TileSet* set = id == 0 || (id >= first && id < end) ? nullptr : map_.tileSetOf(id);
            if (set == nullptr)
                continue;
            used[set - sets.data()] = true;
            first = set->firstId;
            end = set == &sets.back() ? idBits : set[1].firstId;
        }
    }
    return used;
}

Result<> TileSetReader::readPictures() {
    const std::vector<bool> used = setsInUse();
    if (!used.empty() && std::ranges::count(used, true) == 0) {
        const auto read = readTiles(map_.tileSets[0], sources_[0]);
        return map_.size.x > 0 ? Result<>() : read;
    }
    for (int index = 0; index < sizeOf(used); ++index)
        if (auto read = used[index] ? readTiles(map_.tileSets[index], sources_[index]) : Result<>(); !read)
            return read;
    return {};
}

Result<QImage> TileSetReader::decode(const Source& source, const Picture& picture) {
    const std::string path = findNamedFile(source.path, picture.name);
    const auto file = readFile(path);
    if (!file)
        return failureAt(source.path, picture.line, "the tile set's picture {}", file.error().text());
    auto image = allowance_.spend(sizeOf(*file))
                     .and_then([&] { return pictureSize(*file); })
                     .and_then([&](QSize size) -> Result<QImage> {
                         pixels_ += size.width() * size.height();
                         if (pixels_ > limits::imageSide * limits::imageSide)
                             return failure("passes the limit of {0}x{0} pixels in all", limits::imageSide);
                         return readPicture(*file);
                     });
    if (!image)
        return failureAt(source.path, picture.line, "the tile set's picture {}", path + ": " + image.error().cause);
    image->convertTo(QImage::Format_ARGB32);
    if (const QString key = QString::fromStdString(picture.clearColour).remove('#'); !key.isEmpty()) {
        auto* first = reinterpret_cast<QRgb*>(image->bits());
        std::replace(first, first + image->width() * image->height(), QColor('#' + key).rgb(), QRgb{0});
    }
    return image;
}

Result<> TileSetReader::readTiles(TileSet& set, const Source& source) {
    if (source.fault)
        return tl::unexpected(*source.fault);
    const auto tooMany = [&](const Picture& picture) {
        return failureAt(source.path, picture.line, "the tile sets have more than the limit of {} tiles", mostTiles);
    };
    tiles_ += sizeOf(source.singles);
    for (const Picture& single : source.singles) {
        const auto image = tiles_ > mostTiles ? tooMany(single) : decode(source, single);
        if (!image)
            return passOn(image);
        if (const QRect part = single.part & image->rect(); !part.isEmpty())
            set.tiles[single.number] = image->copy(part);
    }
    if (!source.sheet)
        return {};
    const QSize size = source.tileSize;
    if (size.isEmpty() || source.margin < 0 || source.spacing < 0)
        return failureAt(source.path, source.sheet->line,
                         "the tile set has no tile size, or a negative margin or spacing");
    const auto image = decode(source, *source.sheet);
    if (!image)
        return passOn(image);
    // The picture decides the columns, as in Tiled: old files do not state them.
    int number = 0;
    for (int y = source.margin; y + size.height() <= image->height(); y += size.height() + source.spacing) {
        for (int x = source.margin; x + size.width() <= image->width(); x += size.width() + source.spacing) {
            if (++tiles_ > mostTiles)
                return tooMany(*source.sheet);
            set.tiles.emplace_hint(set.tiles.end(), number++, image->copy({QPoint(x, y), size}));
        }
    }
    return {};
}

} // namespace lutin::tiled
