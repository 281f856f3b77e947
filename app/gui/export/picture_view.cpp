#include "app/gui/export/picture_view.hpp"

#include "app/gui/look/images.hpp"
#include "exporters/files/file_io.hpp"

#include <QPainter>

namespace lutin::gui {

PictureView::PictureView() {
    setAccessibleName(tr("Exported picture"));
    connect(&movie_, &QMovie::frameChanged, this, qOverload<>(&QWidget::update));
}

void PictureView::showFile(ByteView file) {
    movie_.stop();
    file_.close();
    file_.setData(asText(file).data(), sizeOf(file));
    file_.open(QIODevice::ReadOnly);
    movie_.setDevice(&file_);
    movie_.start();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 12;
    constexpr int largestZoom = 12;
    const QImage image = movie_.currentImage();
    const QSize box = (size() - QSize(2 * margin, 2 * margin)).boundedTo(image.size() * largestZoom);
    if (!box.isEmpty())
        QPainter(this).drawPixmap((width() - box.width()) / 2, (height() - box.height()) / 2,
                                  thumbnail(image, box, devicePixelRatioF()));
}

void PictureView::hideEvent(QHideEvent* /*event*/) {
    movie_.stop();
}

} // namespace lutin::gui
