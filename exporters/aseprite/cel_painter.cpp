#include "exporters/aseprite/cel_painter.hpp"

#include "exporters/files/byte_reader.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/inflate.hpp"
#include "model/base/limits.hpp"

namespace lutin::aseprite {

Result<> CelPainter::spend(std::int64_t pixels) {
    constexpr std::int64_t most = std::int64_t{4} * limits::imageSide * limits::imageSide;
    spent_ += pixels;
    if (spent_ > most)
        return failure("the layers hold more than the limit of {} pixels", most);
    return {};
}

Result<> CelPainter::draw(QImage& canvas, const Cel& cel) {
    if (cel.size.isEmpty())
        return {};
    const std::int64_t area = std::int64_t{cel.size.width()} * cel.size.height();
    const std::size_t size = area * (cel.type == TileMapCel ? cel.tileBytes : document_.pixelBytes);
    const auto tiles = document_.tileSets.find(document_.layers[cel.layer].tileSet);
    if (cel.type == TileMapCel && tiles == document_.tileSets.end())
        return failure("its tile set is not stored in the file");
    const QSize scale = cel.type == TileMapCel ? tiles->second.size : QSize(1, 1);
    auto allowed = checkImageSize(cel.size.width(), cel.size.height()).and_then([&] {
        return spend(std::max(area * scale.width() * scale.height(), std::ssize(cel.data) / 4));
    });
    if (!allowed || canvas.isNull())
        return allowed;
    const auto unpacked = cel.type == RawCel ? Bytes() : inflated(cel.data, size);
    if (!unpacked)
        return passOn(unpacked);
    const ByteView pixels = cel.type == RawCel ? cel.data : *unpacked;
    if (pixels.size() < size)
        return failure("it is cut short");
    if (cel.type == TileMapCel) {
        drawTiles(canvas, cel, tiles->second, pixels);
        return {};
    }
    const std::size_t rowBytes = cel.size.width() * document_.pixelBytes;
    for (int y = 0; y < cel.size.height(); ++y)
        drawRow(canvas, cel, {0, y}, pixels.subspan(y * rowBytes, rowBytes));
    return {};
}

void CelPainter::drawTiles(QImage& canvas, const Cel& cel, const TileStrip& tiles, ByteView entries) const {
    const auto [width, height] = std::pair(tiles.size.width(), tiles.size.height());
    ByteReader reader(entries);
    for (int cell = 0; !reader.atEnd(); ++cell) {
        const std::uint32_t entry = reader.number(cel.tileBytes);
        const std::size_t number = entry & cel.masks[0];
        const QPoint corner(cell % cel.size.width() * width, cell / cel.size.width() * height);
        for (int pixel = 0; number < tiles.count && pixel < width * height; ++pixel) {
            const QPoint to(pixel % width, pixel / width);
            QPoint from((entry & cel.masks[1]) != 0 ? width - 1 - to.x() : to.x(),
                        (entry & cel.masks[2]) != 0 ? height - 1 - to.y() : to.y());
            from = (entry & cel.masks[3]) != 0 ? from.transposed() : from;
            if (from.x() < width && from.y() < height)
                drawRow(canvas, cel, corner + to,
                        ByteView(tiles.pixels)
                            .subspan(((number * height + from.y()) * width + from.x()) * document_.pixelBytes,
                                     document_.pixelBytes));
        }
    }
}

void CelPainter::drawRow(QImage& canvas, const Cel& cel, QPoint offset, ByteView pixels) const {
    const Layer& layer = document_.layers[cel.layer];
    const QPoint place = cel.place + offset;
    if (place.y() < 0 || place.y() >= document_.size.height())
        return;
    const int opacity = scaled(cel.opacity, layer.opacity);
    const bool covers = opacity == 255 && layer.mode == BlendMode::Normal;
    auto* row = reinterpret_cast<QRgb*>(canvas.scanLine(place.y()));
    const int end = std::min(document_.size.width(), place.x() + sizeOf(pixels) / document_.pixelBytes);
    for (int x = std::max(0, place.x()); x < end; ++x) {
        const std::uint8_t* pixel = &pixels[(x - place.x()) * document_.pixelBytes];
        if (document_.pixelBytes == 1 && *pixel == document_.clearIndex && !layer.isBackground)
            continue;
        QRgb colour = document_.palette[*pixel];
        if (document_.pixelBytes > 1)
            colour = document_.pixelBytes == 2 ? qRgba(*pixel, *pixel, *pixel, pixel[1])
                                               : qRgba(*pixel, pixel[1], pixel[2], pixel[3]);
        row[x] = covers && qAlpha(colour) == 255 ? colour : blend(row[x], colour, opacity, layer.mode);
    }
}

} // namespace lutin::aseprite
