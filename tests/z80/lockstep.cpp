#include "tests/z80/lockstep.hpp"

#include "tests/support/testing.hpp"

#include <cstring>

namespace lutin::test {
namespace {

void requireSameBytes(const char* what, int tick, ByteView native, ByteView z80) {
    if (std::memcmp(native.data(), z80.data(), native.size()) == 0)
        return;
    const auto [ours, theirs] = std::ranges::mismatch(native, z80);
    FAIL(fmt::format("tick {}: {} differs at offset {}: {} natively, {} on the Z80", tick, what, ours - native.begin(),
                     *ours, *theirs));
}

} // namespace

Game runInLockstep(const z80::LinkedGame& linked, z80::Computer& computer, int ticks,
                   const std::function<std::uint8_t()>& nextInput) {
    Game game(std::make_shared<GameImage>(linked.image));
    required(computer.boot());
    for (int tick = 0;; ++tick) {
        const ByteView video = game.videoMemory();
        requireSameBytes("the state", tick, game.stateBytes(), computer.stateBytes());
        requireSameBytes("video memory", tick, video, computer.videoMemory());
        requireSameBytes("the sound chip", tick, game.soundRegisters(), computer.soundRegisters());
        if (tick == ticks)
            break;
        const std::uint8_t input = nextInput();
        game.tick(input);
        required(computer.tick(input));
    }
    SUCCEED();
    return game;
}

} // namespace lutin::test
