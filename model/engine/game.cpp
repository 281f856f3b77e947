#include "game.h"

uint16_t readWord(const uint8_t* bytes) {
    return (uint16_t)(bytes[0] | (uint16_t)bytes[1] << 8);
}

uint16_t levelSlot(uint8_t level, uint8_t slot) {
    return (uint16_t)(GameSlots + (uint16_t)level * LevelSlots + slot);
}

uint16_t tableOffset(uint16_t slot) {
    return readWord(gameImage + ImageDirectory + slot * 4);
}

uint16_t tableSize(uint16_t slot) {
    return readWord(gameImage + ImageDirectory + 2 + slot * 4);
}

const uint8_t* tableAt(uint16_t slot) {
    return gameImage + tableOffset(slot);
}

uint8_t stickDirection(uint8_t input) {
    static const uint8_t directions[16] = {0,     Up,      Down,      0,     Left, UpLeft, DownLeft, Left,
                                           Right, UpRight, DownRight, Right, 0,    Up,     Down,     0};
    return directions[input & 15];
}

void takeInput(Progress* progress, uint8_t input) {
    progress->pressed = (uint8_t)(input & ~progress->input);
    progress->input = input;
    ++progress->clock;
    if (progress->phaseTicks != 255)
        ++progress->phaseTicks;
}

void enterPhase(Progress* progress, uint8_t phase) {
    progress->phase = phase;
    progress->phaseTicks = 0;
}

void addToScore(Progress* progress, uint32_t points) {
    uint32_t score = progress->score + points;
    if (score > 999999)
        score = 999999;
    progress->score = score;
}

bool onLastLevel(const Progress* progress) {
    return progress->level == (uint8_t)(gameImage[ImageLevelCount] - 1);
}

void formatDigits(char* text, uint8_t count, uint32_t value) {
    // The Z80 has no division, and at most nine subtractions a digit beat a library routine.
    static const uint32_t powers[6] = {1, 10, 100, 1000, 10000, 100000};
    while (count != 0) {
        --count;
        const uint32_t power = powers[count];
        char digit = '0';
        for (; value >= power; value -= power)
            ++digit;
        *text++ = digit;
    }
}

uint8_t lineLength(const char* text) {
    uint8_t length = 0;
    while (text[length] != 0 && text[length] != '\n')
        ++length;
    return length;
}
