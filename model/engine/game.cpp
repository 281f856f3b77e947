#include "game.h"

const int8_t stepAcross[9] = {0, 0, 1, 1, 1, 0, -1, -1, -1};
const int8_t stepDown[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};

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

bool showsLevel(const Progress* progress) {
    const uint8_t phase = progress->phase;
    return phase == PhasePlaying || phase == PhaseWon || phase == PhaseLost;
}

bool onLastLevel(const Progress* progress) {
    return progress->level == (uint8_t)(gameImage[ImageLevelCount] - 1);
}

bool dismissesLastPage(const Progress* progress) {
    return progress->phaseTicks == 255 || (progress->phaseTicks > FrozenTicks && (progress->pressed & InputFire));
}
