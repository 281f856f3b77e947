#include "exporters/z80/computer.hpp"
#include "model/hardware/cpc.hpp"

namespace lutin::z80 {
namespace {

/// The Gate Array aligns every access to memory or to a port on a microsecond. For these instructions that takes one
/// more than their cycles rounded up.
bool takesExtraMicrosecond(int prefix, int opcode, int cycles) {
    if (prefix == 0xCB)
        return false;
    if (prefix == 0xED) {
        const bool port = (opcode & 0xC6) == 0x40;
        const bool wordInMemory = (opcode & 0xC7) == 0x43;
        const bool lastOfBlock = (opcode & 0xE4) == 0xA0 && (opcode & 3) != 1 && cycles == 12;
        return port || wordInMemory || lastOfBlock;
    }
    if (prefix != 0 && (opcode == 0x36 || opcode == 0xCB))
        return true;
    const bool push = (opcode & 0xCF) == 0xC5;
    const bool returnOrRestart = ((opcode & 0xC7) == 0xC0 || (opcode & 0xC7) == 0xC7) && cycles == 11;
    const bool lastDjnz = opcode == 0x10 && cycles == 8;
    return push || returnOrRestart || lastDjnz || opcode == 0x22 || opcode == 0x2A || opcode == 0xE3;
}

class Cpc final : public Computer {
public:
    explicit Cpc(ByteView program) : Computer(Engine::Arena, program, {4, 4 * cpc::frameMicroseconds / 6}) {
        acknowledgeClearsInterrupt = true;
    }

    ByteView videoMemory() const override { return ByteView(memory).subspan(cpc::screenBase); }

private:
    int withWaitStates(int prefix, int opcode, int plain) const override { return cpcCycles(prefix, opcode, plain); }

    /// The keyboard is read through the sound chip, and that through the PPI.
    std::uint8_t readPort(int port) override {
        constexpr int keyboardRegister = 14;
        if (port >> 8 != 0xF4 || portC_ >> 6 != 1 || soundRegister_ != keyboardRegister)
            return 0xFF;
        switch (portC_ & 15) {
        case 0:
            return lowByte(~heldOnKeys({0x01, 0x04, 0, 0x02, 0}));
        case 1:
            return lowByte(~heldOnKeys({0, 0, 0x01, 0, 0}));
        case 5:
            return lowByte(~heldOnKeys({0, 0, 0, 0, 0x80}));
        case 9:
            return lowByte(~heldOnJoystick());
        default:
            return 0xFF;
        }
    }

    void writePort(int port, std::uint8_t value) override {
        if (port >> 8 == 0xF4)
            portA_ = value;
        if (port >> 8 != 0xF6)
            return;
        portC_ = value;
        if (value >> 6 == 3)
            soundRegister_ = portA_;
        else if (value >> 6 == 2)
            writeSound(soundRegister_, portA_);
    }

    std::uint8_t portA_ = 0;
    std::uint8_t portC_ = 0;
    int soundRegister_ = 0;
};

} // namespace

int cpcCycles(int prefix, int opcode, int cycles) {
    return (cycles + 3) / 4 * 4 + (takesExtraMicrosecond(prefix, opcode, cycles) ? 4 : 0);
}

std::unique_ptr<Computer> makeCpc(ByteView program) {
    return std::make_unique<Cpc>(program);
}

} // namespace lutin::z80
