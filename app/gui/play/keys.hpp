#pragma once

#include <QKeyEvent>
#include <QSet>

namespace lutin::gui {

/// The keyboard as a joystick that is read once a tick.
class Keys {
public:
    static bool steers(const QKeyEvent& event);

    /// A press or a release.
    void take(const QKeyEvent& event);
    void releaseAll();
    /// Input bits: what is held, and what was tapped since the last reading.
    std::uint8_t read();

private:
    QSet<int> held_;
    int tapped_ = 0;
    int lastRead_ = 0;
};

} // namespace lutin::gui
