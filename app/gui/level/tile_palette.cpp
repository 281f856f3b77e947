#include "app/gui/level/tile_palette.hpp"

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/look/theme.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace lutin::gui {

TilePalette::TilePalette(const TileSet& tiles) : tiles_(tiles) {
    setAccessibleName(tr("Tile set"));
    setFocusPolicy(Qt::TabFocus);
}

void TilePalette::refresh() {
    const int width = 256 / columns();
    cell_ = tiles_.tileSize().scaled(width, 2 * width, Qt::KeepAspectRatio).expandedTo({1, 1}) + QSize(2, 2);
    setFixedSize(columns() * cell_.width() + 2, (tiles_.count() + columns() - 1) / columns() * cell_.height() + 2);
    update();
}

void TilePalette::showStamp(const Grid& stamp) {
    const QRect places(stamp.at(0, 0) % columns(), stamp.at(0, 0) / columns(), stamp.width(), stamp.height());
    chosen_ = places.right() < columns() && block(places) == stamp ? places : QRect();
    update();
}

QRect TilePalette::tileRect(int tile) const {
    return {QPoint(2 + tile % columns() * cell_.width(), 2 + tile / columns() * cell_.height()), cell_ - QSize(2, 2)};
}

QPoint TilePalette::placeAt(QPoint position) const {
    return {std::clamp((position.x() - 1) / cell_.width(), 0, columns() - 1),
            std::clamp((position.y() - 1) / cell_.height(), 0, std::max(tiles_.count() - 1, 0) / columns())};
}

Grid TilePalette::block(QRect places) const {
    Grid stamp(places.width(), places.height());
    for (int y = 0; y < stamp.height(); ++y)
        for (int x = 0; x < stamp.width(); ++x)
            if (const int tile = (places.y() + y) * columns() + places.x() + x; tile < tiles_.count())
                stamp.set(x, y, lowByte(tile));
    return stamp;
}

bool TilePalette::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int tile = block({placeAt(help->pos()), QSize(1, 1)}).at(0, 0);
    QToolTip::showText(help->globalPos(), "<p style='white-space:pre'>" + tiles_.name(tile).toHtmlEscaped(), this,
                       tileRect(tile));
    return true;
}

void TilePalette::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (int tile = 0; tile < tiles_.count(); ++tile)
        if (event->rect().intersects(tileRect(tile)))
            painter.drawImage(tileRect(tile), tiles_.tile(tile));
    painter.setPen(palette().color(QPalette::Link));
    if (hasFocus())
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (chosen_.isEmpty())
        return;
    painter.setPen(QPen(markColour, 2));
    painter.drawRect(1 + chosen_.x() * cell_.width(), 1 + chosen_.y() * cell_.height(), chosen_.width() * cell_.width(),
                     chosen_.height() * cell_.height());
}

void TilePalette::mousePressEvent(QMouseEvent* event) {
    grip_ = placeAt(event->pos());
    mouseMoveEvent(event);
}

void TilePalette::mouseMoveEvent(QMouseEvent* event) {
    emit picked(block(QRect::span(grip_, placeAt(event->pos()))));
}

/// With Shift, the arrows move the far corner of a block.
void TilePalette::keyPressEvent(QKeyEvent* event) {
    const auto step = arrowStep(event->key());
    if (!step || tiles_.count() == 0)
        return QWidget::keyPressEvent(event);
    const QRect from = chosen_.isEmpty() ? QRect(0, 0, 1, 1) : chosen_;
    const int tile = std::clamp((from.y() + step->y) * columns() + from.x() + step->x, 0, tiles_.count() - 1);
    const QRect all(0, 0, columns(), (tiles_.count() - 1) / columns() + 1);
    const QRect grown(from.topLeft(), (from.size() + QSize(step->x, step->y)).expandedTo({1, 1}));
    emit picked(event->modifiers().testFlag(Qt::ShiftModifier) ? block(grown & all) : Grid(1, 1, lowByte(tile)));
    const int chosen = chosen_.y() * columns() + chosen_.x();
    setAccessibleDescription(tiles_.name(chosen));
    for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint centre = mapTo(area->widget(), tileRect(chosen).center());
            area->ensureVisible(centre.x(), centre.y());
        }
    }
}

} // namespace lutin::gui
