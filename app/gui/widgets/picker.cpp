#include "app/gui/widgets/picker.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lutin::gui {

Picker::Picker(const QString& name, int columns, int rowHeight) : columns_(columns), rowHeight_(rowHeight) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(16 * columns);
}

void Picker::setItems(Items items) {
    items_ = std::move(items);
    setFixedHeight((items_.count + columns_ - 1) / columns_ * rowHeight_);
    update();
}

void Picker::setColours(const std::vector<QColor>& colours, bool numbered, std::function<QString(int)> describe) {
    const auto paint = [=, this](QPainter& painter, QRect rect, int index) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(colours[index]);
        painter.drawRoundedRect(QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
        painter.setPen(qGray(colours[index].rgb()) > 120 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 210));
        if (numbered)
            painter.drawText(rect, Qt::AlignCenter, QString::number(index));
    };
    setItems({static_cast<int>(colours.size()), paint, std::move(describe)});
}

void Picker::setChosen(int first, int second) {
    first_ = first;
    second_ = second;
    update();
}

QRect Picker::itemRect(int index) const {
    const int itemWidth = width() / columns_;
    return {index % columns_ * itemWidth, index / columns_ * rowHeight_, itemWidth, rowHeight_};
}

int Picker::indexAt(QPoint position) const {
    for (int index = 0; index < items_.count; ++index)
        if (itemRect(index).contains(position))
            return index;
    return -1;
}

bool Picker::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), index < 0 ? QString() : items_.describe(index), this, itemRect(index));
    return true;
}

void Picker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int index = 0; index < items_.count; ++index)
        items_.paint(painter, itemRect(index), index);
    painter.setRenderHint(QPainter::Antialiasing);
    if (second_ >= 0) {
        const QPointF corner = QRectF(itemRect(second_)).bottomRight() - QPointF(2.5, 2.5);
        painter.setPen(Qt::black);
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(8, 0), corner - QPointF(0, 8)}));
    }
    if (first_ >= 0) {
        const QRectF rect = itemRect(first_);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(palette().color(QPalette::Window));
        painter.drawRoundedRect(rect.adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
        painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Link : QPalette::Text), 2));
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 4, 4);
    }
}

void Picker::mousePressEvent(QMouseEvent* event) {
    if (const int index = indexAt(event->pos()); index >= 0)
        emit picked(index, event->button());
}

void Picker::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns_}, {Qt::Key_Down, columns_}};
    if (steps.contains(event->key()))
        emit picked(std::clamp(first_ + steps[event->key()], 0, items_.count - 1), Qt::LeftButton);
    else
        QWidget::keyPressEvent(event);
}

} // namespace lutin::gui
