#include "exporters/z80/computer.hpp"
#include "model/hardware/tms9918.hpp"

namespace lutin::z80 {
namespace {

class Msx final : public Computer {
public:
    Msx(ByteView program, int hertz)
        : Computer(Engine::Maze, program, {tms9918::cpuMegahertz, tms9918::frameCycles(hertz)}) {
        // The one BIOS routine that a game calls only switches slots, and this machine has none.
        constexpr std::uint8_t returnOpcode = 0xC9;
        std::fill_n(memory.begin(), 0x4000, returnOpcode);
        firstWritable = 0xC000;
        video_.fill(0xA5);
    }

    ByteView videoMemory() const override { return video_; }

private:
    int withWaitStates(int /*prefix*/, int /*opcode*/, int plain) const override { return plain + 1; }

    std::uint8_t readPort(int port) override {
        switch (port & 0xFF) {
        case 0x99:
            addressHalf_.reset();
            return std::exchange(interruptPending, false) ? 0x80 : 0;
        case 0xA2:
            return soundRegister_ == 14 ? lowByte(~heldOnJoystick()) : 0xFF;
        case 0xA9:
            return (keyRow_ & 15) == 8 ? lowByte(~heldOnKeys({0x20, 0x40, 0x10, 0x80, 0x01})) : 0xFF;
        default:
            return 0xFF;
        }
    }

    void writeVideo(std::uint8_t value) {
        if (cycles - std::exchange(lastVideoWrite_, cycles) < tms9918::cyclesBetweenAccesses)
            fault(phrase("it wrote to video memory too fast"));
        video_[videoAddress_] = value;
        videoAddress_ = (videoAddress_ + 1) % tms9918::memoryBytes;
    }

    void writeVideoControl(std::uint8_t value) {
        if (!addressHalf_) {
            addressHalf_ = value;
            return;
        }
        if ((value & 0x80) == 0)
            videoAddress_ = (value & 0x3F) << 8 | *addressHalf_;
        addressHalf_.reset();
    }

    void writePort(int port, std::uint8_t value) override {
        switch (port & 0xFF) {
        case 0x98:
            return writeVideo(value);
        case 0x99:
            return writeVideoControl(value);
        case 0xA0:
            soundRegister_ = value;
            return;
        case 0xA1:
            return writeSound(soundRegister_, value);
        case 0xAA:
            keyRow_ = value;
            return;
        default:
            return;
        }
    }

    std::array<std::uint8_t, tms9918::memoryBytes> video_{};
    int videoAddress_ = 0;
    std::optional<std::uint8_t> addressHalf_;
    std::int64_t lastVideoWrite_ = 0;
    int soundRegister_ = 0;
    int keyRow_ = 0;
};

} // namespace

std::unique_ptr<Computer> makeMsx(ByteView program, int hertz) {
    return std::make_unique<Msx>(program, hertz);
}

} // namespace lutin::z80
