#include "app/gui/canvas/pictures.hpp"

#include "app/gui/look/images.hpp"
#include "model/paint/inks.hpp"

namespace lutin::gui {

QImage clipToPicture(const Clip& clip, const Display& look) {
    QImage image(clip.values.width(), clip.values.height(), QImage::Format_ARGB32);
    image.fill(0);
    for (const Run& run : clip.mask)
        for (int x = run.left; x <= run.right; ++x)
            image.setPixel(x, run.y, 0xFF000000 | look.palette[clip.values.at(x, run.y) & 15]);
    const QSize shape = pixelShape(look.pixelAspect);
    return image.scaled(image.width() * shape.width(), image.height() * shape.height());
}

Clip pictureToClip(const QImage& picture, const Display& look, int firstPen, int penCount) {
    QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    const QSize shape = pixelShape(look.pixelAspect);
    const QSize single(image.width() / shape.width(), image.height() / shape.height());
    if (!single.isEmpty() && image.scaled(single).scaled(image.size()) == image)
        image = image.scaled(single);

    const auto pens = std::span(look.palette).first(penCount).subspan(firstPen);
    Clip clip{Grid(image.width(), image.height())};
    for (int y = 0; y < image.height(); ++y) {
        const auto* colours = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto row = clip.values.writableRow(y);
        for (int x = 0; x < image.width(); ++x)
            row[x] = x > 0 && colours[x] == colours[x - 1] ? row[x - 1]
                                                           : lowByte(firstPen + nearestColour(colours[x], pens));
        addRunsWhere(clip.mask, {y, 0, image.width() - 1}, [&](int x) { return qAlpha(colours[x]) >= 128; });
    }
    return clip;
}

} // namespace lutin::gui
