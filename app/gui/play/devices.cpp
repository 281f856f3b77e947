#include "app/gui/play/devices.hpp"

#include "app/gui/play/sdl.hpp"
#include "model/play/sound_chip.hpp"

namespace lutin::gui {
namespace {

constexpr int sampleRate = 44100;

class Pads {
public:
    explicit Pads(const Sdl& sdl) : sdl_(sdl) {}

    bool any() const { return !pads_.empty(); }

    int read() {
        for (SDL_Event event; sdl_.pollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) {
                if (SDL_GameController* pad = sdl_.openPad(event.cdevice.which))
                    pads_.push_back(pad);
            } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
                SDL_GameController* pad = sdl_.padWithId(event.cdevice.which);
                if (std::erase(pads_, pad) != 0)
                    sdl_.closePad(pad);
            }
        }
        int input = 0;
        for (SDL_GameController* pad : pads_)
            input |= inputOf(pad);
        return input;
    }

private:
    int inputOf(SDL_GameController* pad) const {
        constexpr int deadZone = 14000;
        const auto down = [&](SDL_GameControllerButton button) { return sdl_.padButton(pad, button) != 0; };
        const int across = sdl_.padAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
        const int along = sdl_.padAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
        return (down(SDL_CONTROLLER_BUTTON_DPAD_UP) || along < -deadZone ? InputUp : 0) |
               (down(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || along > deadZone ? InputDown : 0) |
               (down(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || across < -deadZone ? InputLeft : 0) |
               (down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || across > deadZone ? InputRight : 0) |
               (down(SDL_CONTROLLER_BUTTON_A) || down(SDL_CONTROLLER_BUTTON_B) ? InputFire : 0);
    }

    const Sdl& sdl_;
    std::vector<SDL_GameController*> pads_;
};

} // namespace

/// An open audio device. Even a paused one keeps waking, so it exists only while there is a game to hear.
class Devices::Speaker {
public:
    Speaker(const Sdl& sdl, Devices& devices) : sdl_(sdl), devices_(devices), chip_(devices.engine_, sampleRate) {
        if (sdl.initSubSystem(SDL_INIT_AUDIO) != 0)
            return;
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_S16SYS,
                                   .channels = 1,
                                   .samples = 512,
                                   .callback = fill,
                                   .userdata = this};
        device_ = sdl.openAudio(nullptr, 0, &wanted, nullptr, 0);
        sdl.pauseAudio(device_, 0);
    }

    ~Speaker() {
        sdl_.closeAudio(device_);
        sdl_.quitSubSystem(SDL_INIT_AUDIO);
    }

private:
    static void fill(void* self, Uint8* stream, int bytes) {
        auto& speaker = *static_cast<Speaker*>(self);
        std::unique_lock lock(speaker.devices_.mutex_);
        const SoundRegisters registers = speaker.devices_.registers_;
        lock.unlock();
        speaker.chip_.render(registers, std::span(reinterpret_cast<std::int16_t*>(stream), bytes / 2));
    }

    const Sdl& sdl_;
    Devices& devices_;
    SoundChip chip_;
    SDL_AudioDeviceID device_ = 0;
};

void Devices::setRunning(bool running) {
    const std::lock_guard lock(mutex_);
    running_ = running;
    registers_ = {};
    held_ = tapped_ = 0;
    if (running && !thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    woken_.notify_one();
}

void Devices::setMuted(bool muted) {
    const std::lock_guard lock(mutex_);
    muted_ = muted;
    woken_.notify_one();
}

void Devices::play(const SoundRegisters& registers) {
    const std::lock_guard lock(mutex_);
    registers_ = registers;
}

std::uint8_t Devices::readPads() {
    const std::lock_guard lock(mutex_);
    return lowByte(held_ | std::exchange(tapped_, 0));
}

void Devices::serve(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const Sdl sdl;
    if (!sdl.library.isLoaded())
        return;
    sdl.setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl.initSubSystem(SDL_INIT_GAMECONTROLLER);
    Pads pads(sdl);
    std::optional<Speaker> speaker;
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        const bool running = running_;
        const bool muted = muted_;
        lock.unlock();
        if (!running || muted)
            speaker.reset();
        else if (!speaker)
            speaker.emplace(sdl, *this);
        const int input = pads.read();
        lock.lock();
        tapped_ |= input & ~held_;
        held_ = input;
        const auto switched = [&] { return running_ != running || muted_ != muted; };
        if (running)
            woken_.wait_for(lock, stop, pads.any() ? 8ms : 500ms, switched);
        else
            woken_.wait(lock, stop, switched);
    }
    lock.unlock();
    speaker.reset();
    sdl.quitSubSystem(SDL_INIT_GAMECONTROLLER);
}

} // namespace lutin::gui
