#include "exporters/export/png_file.hpp"

#include <QBuffer>

namespace lutin {

Result<Bytes> pngFile(QImage image) {
    // Qt would take the resolution from the screen, and the window and the command line must write the same file.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer file;
    if (!image.save(&file, "PNG"))
        return failure("the sheet, {} by {} pixels, could not be encoded", image.width(), image.height());
    return Bytes(file.data().begin(), file.data().end());
}

Result<Bytes> indexedPng(const Display& display, int pens, std::optional<int> transparentPen) {
    const Grid& pixels = display.pixels;
    Bytes cells = pixels.cells();
    QImage image(cells.data(), pixels.width(), pixels.height(), pixels.width(), QImage::Format_Indexed8);
    image.setColorCount(pens);
    for (int pen = 0; pen < pens; ++pen)
        image.setColor(pen, display.palette[pen] | (pen == transparentPen ? 0 : 0xFF000000));
    return pngFile(std::move(image));
}

} // namespace lutin
