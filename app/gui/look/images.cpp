#include "app/gui/look/images.hpp"

#include "model/project/level_edits.hpp"
#include "model/project/pictures.hpp"
#include "model/project/tile_edits.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

QImage scaledCrisply(const QImage& image, QSize size) {
    const auto mode = size.width() < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, mode);
}

} // namespace

QImage toImage(const Display& display) {
    QImage image(display.pixels.width(), display.pixels.height(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(display.pixels.row(y), reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](std::uint8_t index) { return 0xFF000000 | display.palette[index & 15]; });
    return image;
}

QSize pixelShape(double pixelAspect) {
    return {std::max(qRound(pixelAspect), 1), std::max(qRound(1 / pixelAspect), 1)};
}

QImage toTrueShape(const Display& display) {
    const QSize shape = pixelShape(display.pixelAspect);
    const QImage image = toImage(display);
    return image.isNull() ? image : image.scaled(image.width() * shape.width(), image.height() * shape.height());
}

QPixmap thumbnail(const QImage& image, QSize box, double devicePixelRatio) {
    QPixmap pixmap(box * devicePixelRatio);
    pixmap.fill(Qt::transparent);
    if (!image.isNull()) {
        const int zoom = std::min(pixmap.width() / image.width(), pixmap.height() / image.height());
        const QImage scaled = scaledCrisply(image, zoom > 0 ? image.size() * zoom
                                                            : image.size().scaled(pixmap.size(), Qt::KeepAspectRatio));
        QPainter(&pixmap).drawImage((pixmap.width() - scaled.width()) / 2, (pixmap.height() - scaled.height()) / 2,
                                    scaled);
    }
    pixmap.setDevicePixelRatio(devicePixelRatio);
    return pixmap;
}

Display cpcDisplay(const CpcContent& content, const Grid& pens) {
    return {pens, cpc::idealPalette(content.inks), cpc::pixelAspect(content.mode)};
}

Display msxDisplay(const Grid& colours) {
    return {colours, tms9918::defaultPalette()};
}

QRect spawnRect(const CpcContent& content, const Spawn& spawn) {
    const auto place = cpc::screenPlace(spawn.address);
    if (!place)
        return {};
    const int perByte = cpc::pixelsPerByte(content.mode);
    QSize size(2 * perByte, 8);
    if (const auto index = findPicture(content, spawn.picture))
        size = {content.sprites[index->sprite].width(), content.sprites[index->sprite].height()};
    return {QPoint(place->x * perByte, place->y), size};
}

Display arenaDisplay(const CpcContent& content, const ArenaLevel& level, bool playing) {
    Grid screen(cpc::screenWidth(content.mode), cpc::screenLines);
    for (int object = 0; object <= sizeOf(level.invaders); ++object) {
        const Spawn* spawn = findSpawn(level, object);
        const auto index = spawn != nullptr ? findPicture(content, spawn->picture) : std::nullopt;
        if (!index || (object <= level.playingCount()) != playing)
            continue;
        const Grid& pens = content.sprites[index->sprite].frames[index->frame].pens;
        const QRect rect = spawnRect(content, *spawn) & QRect(0, 0, screen.width(), screen.height());
        for (int y = 0; y < rect.height(); ++y)
            for (int x = 0; x < rect.width(); ++x)
                if (pens.at(x, y) != 0)
                    screen.set(rect.x() + x, rect.y() + y, pens.at(x, y));
    }
    return cpcDisplay(content, screen);
}

} // namespace lutin::gui
