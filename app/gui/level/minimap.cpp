#include "app/gui/level/minimap.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace lutin::gui {

Minimap::Minimap(QWidget* canvas) : QWidget(canvas) {
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    hide();
}

void Minimap::setMap(const Project& project, MapKind kind, const Palette& colours, const Grid& map) {
    constexpr int side = 135;
    tiles_.update(project, kind, colours);
    overview_ = tiles_.overview(map, qRound(side * devicePixelRatio()));
    cells_ = {map.width(), map.height()};
    resize((overview_.size() / devicePixelRatio()).expandedTo({16, 16}));
    update();
}

void Minimap::setView(QRect cells) {
    if (std::exchange(view_, cells) != cells)
        update();
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawImage(rect(), overview_);
    painter.setPen(QColor(128, 128, 140));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    const QTransform scale =
        QTransform::fromScale((width() - 1.0) / cells_.width(), (height() - 1.0) / cells_.height());
    painter.setPen(Qt::white);
    painter.drawRect(scale.mapRect(QRectF(view_)).toRect());
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    emit pointed({std::clamp(event->pos().x(), 0, width() - 1) * cells_.width() / width(),
                  std::clamp(event->pos().y(), 0, height() - 1) * cells_.height() / height()});
}

} // namespace lutin::gui
