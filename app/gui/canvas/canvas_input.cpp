// How a canvas turns the mouse and the keys into cells.

#include "app/gui/canvas/canvas.hpp"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QMouseEvent>

namespace lutin::gui {

std::optional<Point> arrowStep(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return Point{key == Qt::Key_Left ? -1 : 1, 0};
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return Point{0, key == Qt::Key_Up ? -1 : 1};
    return std::nullopt;
}

bool isReturn(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (isDragging() || layout_.cells.isEmpty())
        return;
    if (event->button() == Qt::MiddleButton || spaceHeld_) {
        panGrip_ = (event->position() * devicePixelRatio()).toPoint() - origin_;
        setCursor(Qt::ClosedHandCursor);
        return;
    }
    setKeyed(false);
    press(cellAt(event->position()), event->button(), event->modifiers());
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panGrip_) {
        moveOrigin((event->position() * devicePixelRatio()).toPoint() - *panGrip_);
        return;
    }
    setKeyed(false);
    moveTo(cellAt(event->position()), event->modifiers());
}

void Canvas::press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    button_ = button;
    modifiers_ = modifiers;
    lastCell_ = cell;
    hover(cell);
    pressed(cell, button, modifiers);
    hover(cell); // the click may have changed what is there
}

void Canvas::moveTo(Point cell, Qt::KeyboardModifiers modifiers) {
    modifiers_ = modifiers;
    if (std::exchange(lastCell_, cell) != cell && isDragging())
        dragged(cell);
    hover(cell);
}

void Canvas::release() {
    if (std::exchange(button_, Qt::NoButton) != Qt::NoButton)
        released();
}

void Canvas::hover(Point cell) {
    const auto inside = allCells().contains(cell.x, cell.y) ? std::optional(cell) : std::nullopt;
    if (std::exchange(hovered_, inside) != inside)
        update();
    emit described(inside ? describe(*hoveredCell()) : QString());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(panGrip_, std::nullopt))
        setSpaceHeld(spaceHeld_);
    if (event->button() == button_)
        release();
}

/// A wheel zooms, as in Aseprite. A touchpad, or a wheel with Shift or Alt, scrolls.
void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const auto modifiers = event->modifiers();
    const int turn = event->angleDelta().y() + event->angleDelta().x();
    if (event->deviceType() == QInputDevice::DeviceType::TouchPad && !modifiers.testFlag(Qt::ControlModifier)) {
        moveOrigin(origin_ + event->angleDelta() / 2);
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        moveOrigin(origin_ + QPoint(turn, 0));
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        moveOrigin(origin_ + QPoint(0, turn));
    } else {
        wheelRemainder_ += event->angleDelta().y();
        zoomAbout(wheelRemainder_ / notch, event->position());
        wheelRemainder_ %= notch;
    }
    hover(cellAt(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else if (event->key() == Qt::Key_Escape && isDragging()) {
        button_ = Qt::NoButton;
        cancelled();
    } else if (!layout_.cells.isEmpty() && (arrowStep(event->key()) || isReturn(event->key()))) {
        steerCursor(*event);
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// The first key only shows the cursor, so that a stray Return changes nothing.
void Canvas::steerCursor(const QKeyEvent& event) {
    constexpr int longStride = 8;
    const bool shown = isKeyed() || isDragging();
    const Point step = shown ? arrowStep(event.key()).value_or(Point()) : Point();
    const int stride = event.modifiers().testFlag(Qt::ControlModifier) ? longStride : 1;
    const Point cell{std::clamp(lastCell_.x + step.x * stride, 0, layout_.cells.width() - 1),
                     std::clamp(lastCell_.y + step.y * stride, 0, layout_.cells.height() - 1)};
    setKeyed(true);
    reveal(cell);
    moveTo(cell, event.modifiers());
    if (shown && isReturn(event.key()) && !isDragging() && !event.isAutoRepeat())
        press(cell, Qt::LeftButton, event.modifiers());
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        setSpaceHeld(false);
    else if (isReturn(event->key()) && keyed_)
        release();
}

void Canvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason)
        return;
    setKeyed(true);
    emit described(accessibleDescription());
}

/// The release of a key or a button may now go elsewhere.
void Canvas::focusOutEvent(QFocusEvent*) {
    setSpaceHeld(false);
    release();
    if (keyed_)
        hovered_.reset();
    setKeyed(false);
}

/// After a click in a list, keys are meant for the canvas under the mouse. Text that is being typed is left alone,
/// unless it is a number that has taken effect already.
void Canvas::enterEvent(QEnterEvent*) {
    QWidget* focused = QApplication::focusWidget();
    const auto* number = qobject_cast<QAbstractSpinBox*>(focused);
    if (qobject_cast<QAbstractItemView*>(focused) != nullptr || (number != nullptr && number->keyboardTracking()))
        setFocus();
}

void Canvas::leaveEvent(QEvent*) {
    hovered_.reset();
    emit described({});
    update();
}

void Canvas::setKeyed(bool keyed) {
    if (std::exchange(keyed_, keyed) != keyed)
        update();
}

void Canvas::setSpaceHeld(bool held) {
    spaceHeld_ = held;
    if (!panGrip_)
        setCursor(held ? Qt::OpenHandCursor : Qt::CrossCursor);
}

} // namespace lutin::gui
