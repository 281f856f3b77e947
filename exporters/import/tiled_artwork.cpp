#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/import/artwork.hpp"

#include <QPainter>

namespace lutin {
namespace {

/// Each different pile of tiles that a cell shows, as one picture.
class TileStacks {
public:
    TileStacks(const tiled::Map& map, Artwork& art) : map_(map), art_(art), plan_(*art.plan) {}

    /// The tiles that keep their numbers: those of the tile sets in use that have the map's own size.
    Result<> addWholeTiles() {
        std::vector<bool> used(map_.tileSets.size(), map_.layers.empty());
        for (const tiled::Layer& layer : map_.layers)
            for (const tiled::Gid gid : layer.cells)
                if (const tiled::TileSet* set = map_.tileSetOf(gid))
                    used[set - map_.tileSets.data()] = true;
        if (std::ranges::count(used, true) == 0 && !used.empty())
            used[0] = !map_.tileSets[0].fault;
        for (const tiled::TileSet& set : map_.tileSets) {
            if (!used[&set - map_.tileSets.data()])
                continue;
            if (set.fault)
                return tl::unexpected(*set.fault);
            const int first = plan_.tiles.empty() ? 0 : plan_.tiles.back().number + 1;
            for (const auto& [number, image] : set.tiles) {
                if (image.size() != cellSize() || !set.offset.isNull() || number > mostTiles)
                    continue;
                known_[{TilePlan::empty, set.firstId + number, 0, 0, 255}] = sizeOf(pictures_);
                pictures_.push_back(image);
                plan_.tiles.push_back({{},
                                       set.name,
                                       number,
                                       first + number,
                                       1,
                                       set.classes.contains(number) ? set.classes.at(number) : ""});
            }
        }
        wholeTiles_ = sizeOf(pictures_);
        return {};
    }

    Result<> addLayer(const tiled::Layer& layer) {
        for (int index = 0; index < sizeOf(layer.cells); ++index) {
            const Point cell{index % map_.size.x, index / map_.size.x};
            if ((layer.cells[index] & tiled::idBits) == 0)
                continue;
            if (const auto placed = place(layer, layer.cells[index], cell); !placed)
                return failureAt(art_.path, layer.line, "layer \"{}\", cell {},{}: {}", layer.name, cell.x, cell.y,
                                 placed.error().cause);
        }
        return {};
    }

    void finish() {
        if (pictures_.empty()) {
            pictures_.push_back(blank());
            plan_.tiles.push_back({{}, art_.name});
        }
        const auto corners = layOut(art_, pictures_);
        for (int index = 0; index < sizeOf(corners); ++index)
            plan_.tiles[index].corner = corners[index];
    }

private:
    static constexpr int mostTiles = 65536;
    /// The stack below, the tile, its corner within the cell, and its opacity.
    using Key = std::tuple<int, tiled::Gid, int, int, int>;

    QSize cellSize() const { return {map_.tileSize.x, map_.tileSize.y}; }

    QImage blank() const {
        QImage image(cellSize(), QImage::Format_ARGB32);
        image.fill(0);
        return image;
    }

    const QImage* pictureOf(tiled::Gid gid) {
        if (const auto found = flipped_.find(gid); found != flipped_.end())
            return &found->second;
        const tiled::TileSet* set = map_.tileSetOf(gid);
        const int number = set == nullptr ? 0 : static_cast<int>((gid & tiled::idBits) - set->firstId);
        if (set == nullptr || !set->tiles.contains(number))
            return nullptr;
        QImage image = set->tiles.at(number);
        if ((gid & tiled::flippedDiagonally) != 0)
            image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
        return &(flipped_[gid] = image.mirrored((gid & tiled::flippedAcross) != 0, (gid & tiled::flippedDown) != 0));
    }

    /// A tile stands on its cell's bottom-left corner, and may reach into other cells.
    Result<> place(const tiled::Layer& layer, tiled::Gid gid, Point cell) {
        const QImage* image = pictureOf(gid);
        if (image == nullptr)
            return failure("no tile set has tile {}", gid & tiled::idBits);
        const auto [width, height] = map_.tileSize;
        const QRect box(QPoint(cell.x * width, (cell.y + 1) * height - image->height()) + layer.offset +
                            map_.tileSetOf(gid)->offset,
                        image->size());
        const QRect shown = box & QRect(0, 0, map_.size.x * width, map_.size.y * height);
        for (int y = shown.top() / height; !shown.isEmpty() && y <= shown.bottom() / height; ++y) {
            for (int x = shown.left() / width; x <= shown.right() / width; ++x) {
                int& stack = plan_.cells[y * map_.size.x + x];
                const QPoint corner = box.topLeft() - QPoint(x * width, y * height);
                const auto [entry, isNew] = known_.try_emplace(
                    {stack, gid, corner.x(), corner.y(), qRound(255 * layer.opacity)}, sizeOf(pictures_));
                if (isNew && (sizeOf(pictures_) > 2 * mostTiles || !checkImageSize(width, height, sizeOf(pictures_))))
                    return failure("the layers make too many different tiles");
                if (isNew)
                    entry->second = addStack(stack, *image, corner, layer.opacity, gid);
                stack = entry->second;
            }
        }
        return {};
    }

    int addStack(int below, const QImage& image, QPoint corner, double opacity, tiled::Gid gid) {
        QImage picture = below == TilePlan::empty ? blank() : pictures_[below];
        QPainter painter(&picture);
        painter.setOpacity(opacity);
        painter.drawImage(corner, image);
        painter.end();
        // A tile that hides all below it keeps its number.
        if (const auto whole = known_.find({TilePlan::empty, gid, 0, 0, 255});
            whole != known_.end() && whole->second < sizeOf(pictures_) && pictures_[whole->second] == picture)
            return whole->second;
        plan_.tiles.push_back({{}, art_.name, sizeOf(pictures_) - wholeTiles_});
        pictures_.push_back(picture);
        return sizeOf(pictures_) - 1;
    }

    const tiled::Map& map_;
    Artwork& art_;
    TilePlan& plan_;
    std::vector<QImage> pictures_;
    int wholeTiles_ = 0;
    std::map<Key, int> known_;
    std::map<tiled::Gid, QImage> flipped_;
};

} // namespace

Result<Artwork> tiledArtwork(const std::string& path) {
    const auto map = tiled::readMap(path);
    if (!map)
        return passOn(map);
    Artwork art{path, fileNameOf(path), map->size.x > 0 ? ImportAs::Map : ImportAs::Tiles};
    art.plan = {map->tileSize, {},
                map->size,     std::vector<int>(map->size.x * map->size.y, TilePlan::empty),
                map->objects,  map->properties};
    TileStacks stacks(*map, art);
    if (const auto added = stacks.addWholeTiles(); !added)
        return passOn(added);
    for (const tiled::Layer& layer : map->layers)
        if (const auto added = stacks.addLayer(layer); !added)
            return passOn(added);
    stacks.finish();
    if (map->layers.size() > 1)
        art.notes.push_back(phrase("merged {} layers into one", map->layers.size()));
    for (const std::string& name : map->leftOut)
        art.notes.push_back(phrase("left out \"{}\", which is hidden or an image layer", name));
    return art;
}

} // namespace lutin
