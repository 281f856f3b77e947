#pragma once

// Sound effects on the AY chip that both machines have: a tone on channel A, noise on B, and a tone on C.

#include <stdint.h>

enum Effect { EffectShot, EffectExplosion, EffectClang, EffectHurt, EffectPickUp, EffectDoor, EffectWin, EffectCount };
enum { SoundChannels = 3 };

typedef struct Voice {
    uint16_t period;
    int8_t slide;
    uint8_t fade;
    uint8_t loudness; ///< in sixteenths of the chip's volume steps
    uint8_t sounding;
} Voice;

typedef struct Sound {
    Voice voices[SoundChannels];
} Sound;

void silenceSound(Sound* sound);
void playEffect(Sound* sound, uint8_t effect);
/// Once a tick.
void advanceSound(Sound* sound);

/// A primitive.
void writeSoundRegister(uint8_t number, uint8_t value);
