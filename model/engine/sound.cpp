#include "sound.h"

enum { NoiseChannel = 1, NoiseRegister = 6, MixerRegister = 7, FirstVolumeRegister = 8 };

typedef struct EffectShape {
    uint8_t channel;
    Voice voice;
} EffectShape;

static const EffectShape effectShapes[EffectCount] = {
    {0, {60, 40, 40, 0xD0, 1}},            // shot
    {NoiseChannel, {8, 2, 20, 0xF0, 1}},   // explosion
    {2, {36, 2, 56, 0xC0, 1}},             // clang
    {2, {420, 70, 14, 0xF0, 1}},           // hurt
    {2, {150, -14, 28, 0xE0, 1}},          // pick-up
    {NoiseChannel, {30, -3, 30, 0xD0, 1}}, // door
    {2, {330, -11, 9, 0xE0, 1}},           // win
};

void silenceSound(Sound* sound) {
    // Bits 7 and 6 set the directions of the chip's ports, which the joystick and the keyboard need as they are here.
    writeSoundRegister(MixerRegister, 0xAA);
    for (uint8_t channel = 0; channel != SoundChannels; ++channel) {
        sound->voices[channel].sounding = 0;
        writeSoundRegister((uint8_t)(FirstVolumeRegister + channel), 0);
    }
}

void playEffect(Sound* sound, uint8_t effect) {
    const EffectShape* shape = &effectShapes[effect];
    sound->voices[shape->channel] = shape->voice;
}

static void advanceVoice(Voice* voice, uint8_t channel) {
    const uint16_t period = voice->period;
    const uint8_t loudness = voice->loudness;
    if (channel == NoiseChannel) {
        writeSoundRegister(NoiseRegister, (uint8_t)(period & 31));
    } else {
        writeSoundRegister((uint8_t)(channel * 2), (uint8_t)period);
        writeSoundRegister((uint8_t)(channel * 2 + 1), (uint8_t)(period >> 8 & 15));
    }
    writeSoundRegister((uint8_t)(FirstVolumeRegister + channel), (uint8_t)(loudness >> 4));
    if (loudness == 0)
        voice->sounding = 0;
    voice->loudness = loudness > voice->fade ? (uint8_t)(loudness - voice->fade) : 0;
    voice->period = (uint16_t)(period + voice->slide);
}

void advanceSound(Sound* sound) {
    Voice* voice = sound->voices;
    for (uint8_t channel = 0; channel != SoundChannels; ++channel, ++voice)
        if (voice->sounding)
            advanceVoice(voice, channel);
}
