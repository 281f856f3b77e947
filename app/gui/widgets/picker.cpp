#include "app/gui/widgets/picker.hpp"

#include <QApplication>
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
    cursor_ = std::max(std::min(cursor_, items_.count - 1), 0);
    setFixedHeight((items_.count + columns_ - 1) / columns_ * rowHeight_);
    update();
}

void Picker::setColours(const std::vector<QColor>& colours, bool numbered, std::function<QString(int)> describe) {
    const auto paint = [=, this](QPainter& painter, QRect rect, int index) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(QColor(colours[index].rgb()));
        painter.drawRoundedRect(QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
        painter.setPen(qGray(colours[index].rgb()) > 120 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 210));
        if (colours[index].alpha() == 0)
            painter.fillRect(rect.adjusted(3, 3, -3, -3), QBrush(QColor(128, 128, 128, 170), Qt::BDiagPattern));
        if (numbered)
            painter.drawText(rect, Qt::AlignCenter, QString::number(index));
    };
    setItems({static_cast<int>(colours.size()), paint, std::move(describe)});
}

void Picker::setChosen(int first, int second) {
    first_ = first;
    second_ = second;
    if (first >= 0)
        cursor_ = first;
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
    if (target_ >= 0) {
        painter.setOpacity(0.8);
        items_.paint(painter, itemRect(target_), held_);
        painter.setOpacity(1);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().color(QPalette::Link), 2));
        painter.drawRoundedRect(itemRect(target_).adjusted(1, 1, -1, -1), 4, 4);
    }
    if (first_ >= 0 || hasFocus()) {
        const QRectF rect = itemRect(cursor_);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(palette().color(QPalette::Window));
        painter.drawRoundedRect(rect.adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
        painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Link : QPalette::Text), 2));
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 4, 4);
    }
}

void Picker::mousePressEvent(QMouseEvent* event) {
    // The next key is meant for a tool, not for the field that was last typed in.
    if (QWidget* field = QApplication::focusWidget();
        field != nullptr && field->testAttribute(Qt::WA_InputMethodEnabled))
        field->clearFocus();
    const int index = indexAt(event->pos());
    held_ = draggable_ && event->button() == Qt::LeftButton ? index : -1;
    grip_ = event->pos();
    if (index >= 0)
        emit picked(index, event->button());
}

void Picker::mouseMoveEvent(QMouseEvent* event) {
    // A click that slips over an item's edge is no drag.
    const bool far = (event->pos() - grip_).manhattanLength() >= QApplication::startDragDistance();
    const int index = held_ >= 0 && far ? indexAt(event->pos()) : -1;
    target_ = index == held_ ? -1 : index;
    update();
}

void Picker::mouseReleaseEvent(QMouseEvent* event) {
    const int from = std::exchange(held_, -1);
    if (const int to = std::exchange(target_, -1); to >= 0)
        emit dropped(from, to, event->modifiers());
    update();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns_}, {Qt::Key_Down, columns_}};
    const int key = event->key();
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (items_.count == 0 || (!clicks && !steps.contains(key)))
        return QWidget::keyPressEvent(event);
    const int next = std::clamp(cursor_ + steps.value(key), 0, items_.count - 1);
    setAccessibleDescription(items_.describe(next));
    if (clicks)
        emit picked(next, event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::RightButton : Qt::LeftButton);
    else if (draggable_ && event->modifiers().testFlag(Qt::ControlModifier) && next != cursor_)
        emit dropped(cursor_, next, {});
    else if (first_ >= 0)
        emit picked(next, Qt::LeftButton);
    else
        cursor_ = next;
    update();
}

} // namespace lutin::gui
