#pragma once

// The part of the AY-3-8910 that the engines use: three square waves, one noise source, and fixed volumes.

#include "model/play/game.hpp"

namespace lutin {

class SoundChip {
public:
    /// The CPC and the MSX clock the chip differently, so the same effect is higher on the MSX.
    SoundChip(Engine engine, int sampleRate);

    /// Fills `samples` with the next stretch of mono sound.
    void render(const SoundRegisters& registers, std::span<std::int16_t> samples);

private:
    /// One step of the chip's counters, which is eight cycles of its clock. Returns its output level.
    int step(const SoundRegisters& registers);

    int stepRate_;
    int sampleRate_;
    int stepDebt_ = 0;
    std::array<int, 3> toneCounters_{};
    std::array<bool, 3> toneHigh_{};
    int noiseCounter_ = 0;
    std::uint32_t noise_ = 1;
};

} // namespace lutin
