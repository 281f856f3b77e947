#pragma once

#include "model/play/game.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lutin::gui {

/// Gamepads and the loudspeaker. Opening them can be slow, so they have a thread of their own, which starts with the
/// first game and sleeps whenever none is running. Without SDL2 or a device, a game is just silent.
class Devices {
public:
    explicit Devices(Engine engine) : engine_(engine) {}

    void setRunning(bool running);
    void setMuted(bool muted);
    void play(const SoundRegisters& registers);
    /// Input bits: what is held on any pad, and what was tapped since the last reading.
    std::uint8_t readPads();

private:
    class Speaker;

    void serve(const std::stop_token& stop);

    Engine engine_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    bool running_ = false;
    bool muted_ = false;
    SoundRegisters registers_{};
    int held_ = 0;
    int tapped_ = 0;
    std::jthread thread_;
};

} // namespace lutin::gui
