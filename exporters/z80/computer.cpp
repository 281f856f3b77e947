#include "exporters/z80/computer.hpp"

#include <z80ex/z80ex.h>

#include <cstring>
#include <random>

namespace lutin::z80 {
namespace {

Computer& computerOf(void* self) {
    return *static_cast<Computer*>(self);
}

} // namespace

Computer::Computer(Engine engine, ByteView program, Clock clock)
    : engine_(engine), clock_(clock),
      cpu_(z80ex_create(
          [](Z80EX_CONTEXT*, Z80EX_WORD address, int, void* self) { return computerOf(self).memory[address]; }, this,
          [](Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* self) {
              if (address >= computerOf(self).firstWritable)
                  computerOf(self).memory[address] = value;
              else
                  computerOf(self).fault(phrase("it wrote to the ROM at #{:04X}", address));
          },
          this, [](Z80EX_CONTEXT*, Z80EX_WORD port, void* self) { return computerOf(self).readPort(port); }, this,
          [](Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void* self) {
              computerOf(self).writePort(port, value);
          },
          this, [](Z80EX_CONTEXT*, void*) -> Z80EX_BYTE { return 0xFF; }, this)),
      nextInterrupt_(clock.cyclesPerInterrupt) {
    std::ranges::generate(memory,
                          [noise = std::minstd_rand()]() mutable { return static_cast<std::uint8_t>(noise() >> 8); });
    std::ranges::copy(program, memory.begin() + programOf(engine).origin);
}

Computer::~Computer() {
    z80ex_destroy(cpu_);
}

Result<> Computer::runTo(int address) {
    constexpr double patienceMicroseconds = 60e6;
    const auto deadline = cycles + static_cast<std::int64_t>(patienceMicroseconds * clock_.cyclesPerMicrosecond);
    int prefix = 0;
    for (int at = z80ex_get_reg(cpu_, regPC); at != address; at = z80ex_get_reg(cpu_, regPC)) {
        if (cycles >= nextInterrupt_) {
            if (cycles > deadline)
                return failure("the Z80 build hangs, near #{:04X}", at);
            nextInterrupt_ += clock_.cyclesPerInterrupt;
            interruptPending = true;
        }
        if (const int taken = interruptPending ? z80ex_int(cpu_) : 0; taken != 0) {
            constexpr int restart = 0xFF;
            cycles += withWaitStates(0, restart, taken);
            interruptPending = !acknowledgeClearsInterrupt;
            continue;
        }
        const int opcode = memory[at];
        cycles += withWaitStates(prefix, opcode, z80ex_step(cpu_));
        prefix = z80ex_last_op_type(cpu_);
    }
    if (!fault_.empty())
        return failure("the Z80 build misbehaves: {}", fault_);
    return {};
}

Result<> Computer::boot() {
    z80ex_set_reg(cpu_, regPC, static_cast<Z80EX_WORD>(programOf(engine_).addressOf("start")));
    return runTo(programOf(engine_).addressOf("_readInput"));
}

Result<double> Computer::tick(std::uint8_t input) {
    input_ = input;
    const auto reach = [this](std::string_view label) { return runTo(programOf(engine_).addressOf(label)); };
    const double start = microseconds();
    if (const auto ran = reach("_waitFrames"); !ran)
        return passOn(ran);
    const double beforeWait = microseconds() - start;
    if (const auto waited = reach("waitEnds"); !waited)
        return passOn(waited);
    waitEnded_ = microseconds();
    return reach("_readInput").map([&] { return beforeWait + microseconds() - waitEnded_; });
}

ByteView Computer::stateBytes() const {
    if (engine_ == Engine::Arena)
        return ByteView(memory).subspan(arenaProgram().addressOf("_arena"), sizeof(ArenaState));
    return ByteView(memory).subspan(mazeProgram().addressOf("_maze"), sizeof(MazeState));
}

Progress Computer::progress() const {
    Progress progress{};
    const auto offset = engine_ == Engine::Arena ? offsetof(ArenaState, progress) : offsetof(MazeState, progress);
    std::memcpy(&progress, stateBytes().data() + offset, sizeof progress);
    return progress;
}

std::uint8_t Computer::heldOnKeys(const std::array<std::uint8_t, 5>& keyBits) const {
    std::uint8_t held = 0;
    for (int bit = 0; onKeyboard_ && bit < sizeOf(keyBits); ++bit)
        if ((input_ >> bit & 1) != 0)
            held |= keyBits[bit];
    return held;
}

void Computer::writeSound(int number, std::uint8_t value) {
    if (number < sizeOf(sound_))
        sound_[number] = value;
}

void Computer::fault(std::string cause) {
    if (fault_.empty())
        fault_ = std::move(cause);
}

std::unique_ptr<Computer> makeComputer(const LinkedGame& game) {
    return game.image.engine == Engine::Arena ? makeCpc(game.memory()) : makeMsx(game.memory());
}

} // namespace lutin::z80
