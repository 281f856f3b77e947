#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/import/artwork.hpp"

#include <QHashFunctions>
#include <QPainter>

#include <unordered_map>

namespace lutin {
namespace {

/// A part of a tile as it looks after its flips.
QImage flippedPart(const QImage& tile, tiled::Gid gid, QRect part) {
    const bool diagonal = (gid & tiled::flippedDiagonally) != 0;
    const QSize size = diagonal ? tile.size().transposed() : tile.size();
    QImage flipped(part.size(), QImage::Format_ARGB32);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        auto* target = reinterpret_cast<QRgb*>(flipped.scanLine(y - part.top()));
        for (int x = part.left(); x <= part.right(); ++x) {
            const QPoint from((gid & tiled::flippedAcross) != 0 ? size.width() - 1 - x : x,
                              (gid & tiled::flippedDown) != 0 ? size.height() - 1 - y : y);
            *target++ = tile.pixel(diagonal ? from.transposed() : from);
        }
    }
    return flipped;
}

/// Each different pile of tiles that a cell shows, as one picture.
class TileStacks {
public:
    TileStacks(const tiled::Map& map, Artwork& art) : map_(map), art_(art), plan_(*art.plan) {}

    /// The tiles that keep their numbers: those that have the map's own size.
    void addWholeTiles() {
        for (const tiled::TileSet& set : map_.tileSets) {
            const int first = plan_.tiles.empty() ? 0 : plan_.tiles.back().number + 1;
            for (const auto& [number, image] : set.tiles) {
                if (image.size() != cellSize() || !set.offset.isNull() || number > tiled::mostTiles)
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
    }

    Result<> addLayer(const tiled::Layer& layer) {
        // Maps repeat themselves, so this answers nearly every cell.
        struct Step {
            int below = 0;
            tiled::Gid gid = 0;
            int stack = 0;
        };
        std::vector<Step> recent(4096);
        for (int index = 0; index < sizeOf(layer.cells); ++index) {
            const tiled::Gid gid = layer.cells[index];
            if ((gid & tiled::idBits) == 0)
                continue;
            const int below = plan_.cells[index];
            Step& step = recent[(gid + (gid >> 29) * 512 + static_cast<unsigned>(below) * 257) % recent.size()];
            if (step.gid == gid && step.below == below) {
                plan_.cells[index] = step.stack;
                continue;
            }
            const Point cell{index % map_.size.x, index / map_.size.x};
            const auto staysInCell = place(layer, gid, cell);
            if (!staysInCell)
                return failureAt(art_.path, layer.line, "layer \"{}\", cell {},{}: {}", layer.name, cell.x, cell.y,
                                 staysInCell.error().cause);
            if (*staysInCell)
                step = {below, gid, plan_.cells[index]};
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
    struct Key {
        int below;
        tiled::Gid gid;
        int x; ///< of the tile's corner within the cell
        int y;
        int opacity;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const {
            return qHashMulti(0, key.below, key.gid, key.x, key.y, key.opacity);
        }
    };

    QSize cellSize() const { return {map_.tileSize.x, map_.tileSize.y}; }

    QImage blank() const {
        QImage image(cellSize(), QImage::Format_ARGB32);
        image.fill(0);
        return image;
    }

    /// A tile stands on its cell's bottom-left corner. Returns whether it keeps out of other cells.
    Result<bool> place(const tiled::Layer& layer, tiled::Gid gid, Point cell) {
        constexpr int mostSteps = 16 << 20;
        const tiled::TileSet* set = map_.tileSetOf(gid);
        const int number = set == nullptr ? 0 : static_cast<int>((gid & tiled::idBits) - set->firstId);
        if (set == nullptr || !set->tiles.contains(number))
            return failure("no tile set has tile {}", gid & tiled::idBits);
        const QImage& image = set->tiles.at(number);
        const QSize size = (gid & tiled::flippedDiagonally) != 0 ? image.size().transposed() : image.size();
        const auto [width, height] = map_.tileSize;
        const QRect own(cell.x * width, cell.y * height, width, height);
        const QRect box(own.topLeft() + QPoint(0, height - size.height()) + layer.offset + set->offset, size);
        const QRect shown = box & QRect(0, 0, map_.size.x * width, map_.size.y * height);
        for (int y = shown.top() / height; !shown.isEmpty() && y <= shown.bottom() / height; ++y) {
            for (int x = shown.left() / width; x <= shown.right() / width; ++x) {
                int& stack = plan_.cells[y * map_.size.x + x];
                const QPoint corner = box.topLeft() - QPoint(x * width, y * height);
                const auto [entry, isNew] = known_.try_emplace(
                    {stack, gid, corner.x(), corner.y(), qRound(255 * layer.opacity)}, sizeOf(pictures_));
                if (++steps_ > mostSteps || (isNew && (sizeOf(known_) > 2 * tiled::mostTiles ||
                                                       !checkImageSize(width, height, sizeOf(known_) - wholeTiles_))))
                    return failure("the layers make too many different tiles");
                if (isNew) {
                    const QRect part = QRect(-corner, cellSize()) & QRect({}, size);
                    entry->second =
                        addStack(stack, flippedPart(image, gid, part), corner + part.topLeft(), layer.opacity, gid);
                }
                stack = entry->second;
            }
        }
        return own.contains(box);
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
    int steps_ = 0;
    std::unordered_map<Key, int, KeyHash> known_;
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
    stacks.addWholeTiles();
    for (const tiled::Layer& layer : map->layers)
        if (const auto added = stacks.addLayer(layer); !added)
            return passOn(added);
    stacks.finish();
    if (!map->isOrthogonal())
        art.notes.push_back(
            phrase("is {:.20}, so its cells keep their numbers but now stand side by side", map->orientation));
    if (map->layers.size() > 1)
        art.notes.push_back(phrase("merged {} layers into one", map->layers.size()));
    for (const std::string& name : map->leftOut)
        art.notes.push_back(phrase("left out \"{}\", which is hidden or an image layer", name));
    return art;
}

} // namespace lutin
