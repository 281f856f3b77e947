#include "app/gui/play/keys.hpp"

#include "model/base/bytes.hpp"
#include "model/engine/game.h"

namespace lutin::gui {
namespace {

/// Z and Q are where W and A would be on a French keyboard.
int inputOfKey(int key) {
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W:
    case Qt::Key_Z:
        return InputUp;
    case Qt::Key_Down:
    case Qt::Key_S:
        return InputDown;
    case Qt::Key_Left:
    case Qt::Key_A:
    case Qt::Key_Q:
        return InputLeft;
    case Qt::Key_Right:
    case Qt::Key_D:
        return InputRight;
    case Qt::Key_Space:
        return InputFire;
    default:
        return 0;
    }
}

} // namespace

bool Keys::steers(const QKeyEvent& event) {
    return inputOfKey(event.key()) != 0 &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void Keys::take(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat())
            held_.remove(event.key());
    } else if (steers(event) && !held_.contains(event.key())) {
        held_.insert(event.key());
        tapped_ |= inputOfKey(event.key());
    }
}

void Keys::releaseAll() {
    held_.clear();
    tapped_ = 0;
}

std::uint8_t Keys::read() {
    int input = tapped_;
    for (int key : std::as_const(held_))
        input |= inputOfKey(key);
    // The engines know a new press of fire by a tick without it, so a quick second press waits for one.
    tapped_ &= lastRead_ & InputFire;
    lastRead_ = input & ~tapped_;
    return lowByte(lastRead_);
}

} // namespace lutin::gui
