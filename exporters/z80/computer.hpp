#pragma once

#include "exporters/z80/link.hpp"
#include "model/play/game.hpp"

#include <memory>

struct _z80_cpu_context;

namespace lutin::z80 {

/// As much of a machine as a built game uses, around libz80ex and with the machine's wait states.
class Computer {
public:
    Computer(const Computer&) = delete;
    Computer& operator=(const Computer&) = delete;
    virtual ~Computer();

    /// Switches on with RAM full of noise, and runs until the game waits for its first tick.
    Result<> boot();
    /// Runs one tick with these Input bits held, and returns the time that it took in microseconds.
    Result<double> tick(std::uint8_t input);

    /// Since it was switched on.
    double microseconds() const { return static_cast<double>(cycles) / clock_.cyclesPerMicrosecond; }
    /// When the game last came out of its wait for a frame.
    double waitEnded() const { return waitEnded_; }

    /// The game's state in RAM.
    ByteView stateBytes() const;
    Progress progress() const;
    virtual ByteView videoMemory() const = 0;
    const SoundRegisters& soundRegisters() const { return sound_; }

    /// Whether tick() holds keys or moves the joystick.
    void useKeyboard(bool keyboard) { onKeyboard_ = keyboard; }

protected:
    struct Clock {
        double cyclesPerMicrosecond;
        int cyclesPerInterrupt;
    };

    Computer(Engine engine, ByteView program, Clock clock);

    /// How long an opcode or a prefix lasts on this machine, when it takes `cycles` without wait states.
    virtual int withWaitStates(int prefix, int opcode, int cycles) const = 0;
    virtual std::uint8_t readPort(int port) = 0;
    virtual void writePort(int port, std::uint8_t value) = 0;

    std::uint8_t heldOnJoystick() const { return onKeyboard_ ? 0 : input_; }
    /// Each of the five Input bits that is held on the keyboard, as that key's bit on a line of the key matrix.
    std::uint8_t heldOnKeys(const std::array<std::uint8_t, 5>& keyBits) const;
    void writeSound(int number, std::uint8_t value);
    /// Ends the run with an error.
    void fault(std::string cause);

    std::array<std::uint8_t, 0x10000> memory{};
    int firstWritable = 0;
    std::int64_t cycles = 0;
    bool interruptPending = false;
    bool acknowledgeClearsInterrupt = false;

private:
    Result<> runTo(int address);

    const Engine engine_;
    const Clock clock_;
    _z80_cpu_context* const cpu_;
    std::int64_t nextInterrupt_;
    double waitEnded_ = 0;
    std::uint8_t input_ = 0;
    bool onKeyboard_ = false;
    SoundRegisters sound_{};
    std::string fault_;
};

/// `program` is what a disc's file or a cartridge holds.
std::unique_ptr<Computer> makeCpc(ByteView program);
std::unique_ptr<Computer> makeMsx(ByteView program, int hertz = 60);
std::unique_ptr<Computer> makeComputer(const LinkedGame& game);

/// Public for the tests, which hold it to measured timings.
int cpcCycles(int prefix, int opcode, int cycles);

} // namespace lutin::z80
