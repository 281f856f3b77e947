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
    std::vector<bool> used = setsInUse();
    const bool usesNone = std::ranges::count(used, true) == 0;
    if (usesNone && !used.empty())
        used[0] = true;
    Result<> done;
    for (int index = 0; done && index < sizeOf(used); ++index)
        done = used[index] ? measure(sources_[index]) : done;
    for (int index = 0; done && index < sizeOf(used); ++index)
        done = used[index] ? readTiles(map_.tileSets[index], sources_[index]) : done;
    return usesNone && map_.size.x > 0 ? Result<>() : done;
}

QSize TileSetReader::Source::columnsAndRows(QSize picture) const {
    const auto fitting = [&](int side, int tile) { return std::max(0, (side - margin + spacing) / (tile + spacing)); };
    return {fitting(picture.width(), tileSize.width()), fitting(picture.height(), tileSize.height())};
}

Result<> TileSetReader::count(const Source& source, const Picture& picture, bool isSheet) {
    const std::string path = findNamedFile(source.path, picture.name);
    const auto size = readFile(path).and_then(
        [&](const Bytes& file) { return allowance_.spend(sizeOf(file)).and_then([&] { return pictureSize(file); }); });
    if (!size)
        return failureAt(source.path, picture.line, "the tile set's picture {}: {}", path, size.error().cause);
    const QSize cells = isSheet ? source.columnsAndRows(*size) : QSize(1, 1);
    pixels_ += size->width() * size->height();
    tiles_ += cells.width() * cells.height();
    if (pixels_ > limits::imageSide * limits::imageSide)
        return failureAt(source.path, picture.line, "the tile sets pass the limit of {0}x{0} pixels in all",
                         limits::imageSide);
    if (tiles_ > mostTiles)
        return failureAt(source.path, picture.line, "the tile sets have more than the limit of {} tiles", mostTiles);
    return {};
}

Result<> TileSetReader::measure(const Source& source) {
    if (source.fault)
        return tl::unexpected(*source.fault);
    for (const Picture& single : source.singles)
        if (auto counted = count(source, single, false); !counted)
            return counted;
    if (!source.sheet)
        return {};
    if (source.tileSize.isEmpty() || source.margin < 0 || source.spacing < 0)
        return failureAt(source.path, source.sheet->line,
                         "the tile set has no tile size, or a negative margin or spacing");
    return count(source, *source.sheet, true);
}

Result<QImage> TileSetReader::decode(const Source& source, const Picture& picture) {
    const std::string path = findNamedFile(source.path, picture.name);
    auto image = readFile(path).and_then(readPicture);
    if (!image)
        return failureAt(source.path, picture.line, "the tile set's picture {}: {}", path, image.error().cause);
    image->convertTo(QImage::Format_ARGB32);
    if (const QString key = QString::fromStdString(picture.clearColour).remove('#'); !key.isEmpty()) {
        auto* first = reinterpret_cast<QRgb*>(image->bits());
        std::replace(first, first + image->width() * image->height(), QColor('#' + key).rgb(), QRgb{0});
    }
    return image;
}

Result<> TileSetReader::readTiles(TileSet& set, const Source& source) {
    for (const Picture& single : source.singles) {
        const auto image = decode(source, single);
        if (!image)
            return passOn(image);
        if (const QRect part = single.part & image->rect(); !part.isEmpty())
            set.tiles[single.number] = image->copy(part);
    }
    if (!source.sheet)
        return {};
    return decode(source, *source.sheet).map([&](const QImage& image) {
        const QSize cells = source.columnsAndRows(image.size());
        const QSize step = source.tileSize + QSize(source.spacing, source.spacing);
        for (int number = 0; number < cells.width() * cells.height(); ++number) {
            const QPoint corner(source.margin + number % cells.width() * step.width(),
                                source.margin + number / cells.width() * step.height());
            set.tiles.emplace_hint(set.tiles.end(), number, image.copy({corner, source.tileSize}));
        }
    });
}

} // namespace lutin::tiled
