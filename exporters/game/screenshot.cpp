#include "exporters/game/screenshot.hpp"

#include <QBuffer>
#include <QImage>

namespace lutin {

Bytes screenshotPng(const Display& display) {
    const Bytes pixels = display.pixels.cells();
    QImage image(pixels.data(), display.pixels.width(), display.pixels.height(), display.pixels.width(),
                 QImage::Format_Indexed8);
    QList<QRgb> colours;
    for (Rgb colour : display.palette)
        colours.push_back(0xFF000000 | colour);
    image.setColorTable(colours);
    QBuffer file;
    image.save(&file, "png");
    return {file.data().begin(), file.data().end()};
}

} // namespace lutin
