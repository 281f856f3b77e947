#include "app/gui/look/tile_set.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"
#include "model/project/tile_edits.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

constexpr int darkened = 256;

QSize usualSpriteSize(const CpcContent& content) {
    std::map<std::pair<int, int>, int> votes;
    QSize usual(4 * cpc::pixelsPerByte(content.mode), 16);
    int most = 0;
    for (const Sprite& sprite : content.sprites) {
        if (const int now = votes[{sprite.width(), sprite.height()}] += sizeOf(sprite.frames); now > most) {
            most = now;
            usual = {sprite.width(), sprite.height()};
        }
    }
    const QSize shape = pixelShape(cpc::pixelAspect(content.mode));
    return {usual.width() * shape.width(), usual.height() * shape.height()};
}

void copyTileLine(const std::vector<const QRgb*>& tiles, int line, int width, QRgb* target) {
    if (width < 4) { // a call for each tile would take most of the time
        for (int part = 0; part < width; ++part)
            for (int x = 0; x < sizeOf(tiles); ++x)
                target[x * width + part] = tiles[x][line * width + part];
        return;
    }
    for (const QRgb* pixels : tiles)
        target = std::copy_n(pixels + line * width, width, target);
}

} // namespace

QColor roleColour(TileRole role) {
    static const std::array colours{QColor(Qt::transparent),  QColor(0x8A, 0x93, 0xA8), QColor(0xB0, 0x6C, 0xFF),
                                    QColor(0xFF, 0xD8, 0x4A), QColor(0x3D, 0xDC, 0x6A), QColor(0xFF, 0x5A, 0x2E)};
    return colours[role];
}

void TileSet::update(const Project& project, MapKind kind, const Palette& palette, bool showsRoles) {
    const Art art{kind,
                  showsRoles && (kind == MapKind::Maze || kind == MapKind::Tiles),
                  characterSet(project.msx),
                  project.msx.tiles,
                  {.mode = project.cpc.mode, .sprites = project.cpc.sprites},
                  palette};
    if (art == art_)
        return;
    art_ = art;
    scaled_.fill({});
    const int side = kind == MapKind::Characters ? characterSide : tileSide;
    tileSize_ = kind == MapKind::Pictures ? usualSpriteSize(art.cpc) : QSize(side, side);
}

int TileSet::count() const {
    if (art_.kind == MapKind::Pictures)
        return pictureCount(art_.cpc) + 1;
    return art_.kind == MapKind::Characters ? sizeOf(art_.characters) : sizeOf(art_.tiles);
}

QString TileSet::name(int number) const {
    if (art_.kind == MapKind::Characters)
        return QObject::tr("character %1").arg(number);
    QString own;
    if (const auto index = findPicture(art_.cpc, number))
        own = toQt(art_.cpc.sprites[index->sprite].name);
    else if (art_.kind == MapKind::Pictures && number == 0)
        own = QObject::tr("empty");
    else if (number < sizeOf(art_.tiles))
        own = toQt(art_.tiles[number].name);
    return own.isEmpty() ? QObject::tr("tile %1").arg(number) : QObject::tr("tile %1, %2").arg(number).arg(own);
}

QImage TileSet::plainTile(int number) const {
    if (art_.kind == MapKind::Characters)
        return toImage({glyphColours(art_.characters[number]), art_.palette});
    if (art_.kind != MapKind::Pictures && number < count())
        return toImage({tileColours(art_.characters, art_.tiles[number]), art_.palette});
    QImage image(tileSize_, QImage::Format_RGB32);
    image.fill(number < count() ? QColor(art_.palette[0])
                                : QColor::fromHsv(number * 47 % 360, 50, 30 + number * 70 % 190));
    if (const auto index = findPicture(art_.cpc, number))
        QPainter(&image).drawImage(0, 0,
                                   toTrueShape({art_.cpc.sprites[index->sprite].frames[index->frame].pens, art_.palette,
                                                cpc::pixelAspect(art_.cpc.mode)}));
    return image;
}

QImage TileSet::tile(int number) const {
    QImage image = plainTile(number).convertToFormat(QImage::Format_RGB32);
    if (art_.showsRoles && number < count()) {
        QPainter painter(&image);
        painter.setOpacity(0.7);
        const TileRole role = art_.tiles[number].role;
        painter.fillRect(image.rect(), role == RoleFloor ? Qt::black : roleColour(role));
    }
    return image;
}

const QRgb* TileSet::scaledPixels(int slot) {
    QImage& scaled = scaled_[slot];
    if (scaled.isNull()) {
        const auto mode = cell_.width() < tileSize_.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
        scaled = tile(slot % darkened).scaled(cell_, Qt::IgnoreAspectRatio, mode);
        const int number = slot - darkened;
        if (number >= 0 && (number >= sizeOf(art_.tiles) || art_.tiles[number].role != RoleWall))
            QPainter(&scaled).fillRect(scaled.rect(), QColor(110, 10, 30, 170));
    }
    return reinterpret_cast<const QRgb*>(scaled.constBits());
}

QImage TileSet::render(const Grid& map, QRect cells, QSize cell, const Grid* lit) {
    if (std::exchange(cell_, cell) != cell)
        scaled_.fill({});
    const int width = cell.width();
    std::array<const QRgb*, 2 * darkened> known{};
    std::vector<const QRgb*> tiles(cells.width());
    QImage image(cells.width() * width, cells.height() * cell.height(), QImage::Format_RGB32);
    for (int y = 0; y < cells.height(); ++y) {
        const ByteView row = map.row(cells.y() + y).subspan(cells.x());
        const ByteView light = lit != nullptr ? lit->row(cells.y() + y).subspan(cells.x()) : ByteView();
        for (int x = 0; x < cells.width(); ++x) {
            const int slot = row[x] + (lit != nullptr && light[x] == 0 ? darkened : 0);
            if (known[slot] == nullptr)
                known[slot] = scaledPixels(slot);
            tiles[x] = known[slot];
        }
        for (int line = 0; line < cell.height(); ++line)
            copyTileLine(tiles, line, width, reinterpret_cast<QRgb*>(image.scanLine(y * cell.height() + line)));
    }
    return image;
}

QImage TileSet::overview(const Grid& map, int side) {
    const QSize whole(map.width() * tileSize_.width(), map.height() * tileSize_.height());
    const QSize size = whole.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    Grid samples(std::min(map.width(), size.width()), std::min(map.height(), size.height()));
    for (int y = 0; y < samples.height(); ++y) {
        const ByteView row = map.row(y * map.height() / samples.height());
        const auto sampled = samples.writableRow(y);
        for (int x = 0; x < samples.width(); ++x)
            sampled[x] = row[x * map.width() / samples.width()];
    }
    return render(samples, {0, 0, samples.width(), samples.height()}, {1, 1}).scaled(size);
}

QImage levelThumbnail(const Project& project, int level, const Palette& palette) {
    constexpr int side = 128;
    const auto kind = mapKind(project, level);
    if (!kind)
        return toTrueShape(
            {arenaDisplay(project.cpc, project.cpc.levels[level]).pixels, palette, cpc::pixelAspect(project.cpc.mode)});
    TileSet tiles;
    tiles.update(project, *kind, palette);
    return tiles.overview(levelMap(project, level), side);
}

} // namespace lutin::gui
