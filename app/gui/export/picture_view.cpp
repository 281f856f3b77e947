#include "app/gui/export/picture_view.hpp"

#include "app/gui/look/images.hpp"
#include "exporters/files/file_io.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace lutin::gui {

PictureView::PictureView() {
    setAccessibleName(tr("Exported picture"));
    next_.setSingleShot(true);
    connect(&next_, &QTimer::timeout, this, [this] {
        ++shown_;
        update();
    });
}

void PictureView::showFile(ByteView file) {
    decoding_.start([bytes = QByteArray(asText(file).data(), sizeOf(file))] { return decode(bytes); },
                    [this](std::vector<Still> stills) {
                        stills_ = std::move(stills);
                        update();
                    });
}

/// A large sheet is made smaller, and a long animation shorter.
std::vector<PictureView::Still> PictureView::decode(QByteArray file) {
    constexpr QSize largest(1600, 1600);
    constexpr qsizetype mostBytes = 64 << 20;
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    std::vector<Still> stills;
    QImage image;
    for (qsizetype bytes = 0; bytes < mostBytes && reader.read(&image); bytes += image.sizeInBytes()) {
        if (image.size().boundedTo(largest) != image.size())
            image = image.scaled(largest, Qt::KeepAspectRatio);
        stills.push_back({image, reader.nextImageDelay()});
    }
    return stills;
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 12;
    constexpr int largestZoom = 12;
    if (stills_.empty())
        return;
    const auto& [image, milliseconds] = stills_[shown_ % stills_.size()];
    // Only a painted frame asks for the next, so a hidden view rests.
    if (stills_.size() > 1 && !next_.isActive())
        next_.start(milliseconds);
    const QSize box = (size() - QSize(2 * margin, 2 * margin)).boundedTo(image.size() * largestZoom);
    if (!box.isEmpty())
        QPainter(this).drawPixmap((width() - box.width()) / 2, (height() - box.height()) / 2,
                                  thumbnail(image, box, devicePixelRatioF()));
}

} // namespace lutin::gui
