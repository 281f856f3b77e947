#include "model/play/sound_chip.hpp"

#include <algorithm>

namespace lutin {

SoundChip::SoundChip(Engine engine, int sampleRate)
    : stepRate_((engine == Engine::Arena ? 1'000'000 : 1'789'772) / 8), sampleRate_(sampleRate) {}

int SoundChip::step(const SoundRegisters& registers) {
    // Each volume is about 3 dB above the one before.
    static constexpr std::array<int, 16> levels{0,   47,  66,   94,   133,  188,  265,  375,
                                                530, 750, 1061, 1500, 2121, 3000, 4243, 6000};
    if (++noiseCounter_ >= 2 * std::max(registers[6] & 31, 1)) {
        noiseCounter_ = 0;
        noise_ = noise_ >> 1 | ((noise_ ^ noise_ >> 3) & 1) << 16;
    }
    int output = 0;
    for (int channel = 0; channel < 3; ++channel) {
        if (++toneCounters_[channel] >= (wordAt(registers, 2 * channel) & 0xFFF)) {
            toneCounters_[channel] = 0;
            toneHigh_[channel] = !toneHigh_[channel];
        }
        const bool toneOff = (registers[7] >> channel & 1) != 0;
        const bool noiseOff = (registers[7] >> (channel + 3) & 1) != 0;
        const int level = levels[registers[8 + channel] & 15];
        output += (toneOff || toneHigh_[channel]) && (noiseOff || (noise_ & 1) != 0) ? level : -level;
    }
    return output;
}

void SoundChip::render(const SoundRegisters& registers, std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        int sum = 0;
        int steps = 0;
        for (stepDebt_ += stepRate_; stepDebt_ >= sampleRate_; stepDebt_ -= sampleRate_, ++steps)
            sum += step(registers);
        sample = static_cast<std::int16_t>(sum / std::max(steps, 1));
    }
}

} // namespace lutin
