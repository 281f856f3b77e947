#pragma once

// What both engines share. Everything in this folder is compiled twice: as C++20 for the desktop and as C, by SDCC,
// for the Z80. There `int` has 16 bits, so wider sums are cast, and state holds offsets instead of pointers.

#include <stdbool.h>
#include <stdint.h>

/// The bits of a tick's input, in the order of both machines' joystick ports.
enum Input { InputUp = 1, InputDown = 2, InputLeft = 4, InputRight = 8, InputFire = 16 };

/// The stick's directions run clockwise from up. 0 is none.
enum Direction { Up = 1, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft };

/// One step in each direction.
extern const int8_t stepAcross[9];
extern const int8_t stepDown[9];

enum Phase {
    PhaseTitle,
    PhaseOffer, ///< the arena's random challenge waits for an answer
    PhasePlaying,
    PhaseWon, ///< the last picture of a level stays for a moment
    PhaseLost,
    PhaseScore, ///< between two rounds or levels
    PhaseGameOver,
    PhaseCompleted,
};

enum { FrozenTicks = 30, ScoreTicks = 60 };

/// Where a game stands, whichever engine plays it.
typedef struct Progress {
    uint32_t score;
    uint8_t phase;
    uint8_t phaseTicks; ///< stops at 255
    uint8_t level;      ///< counts from the image's first
    uint8_t clock;      ///< ticks since power-on, modulo 256
    uint8_t input;
    uint8_t pressed; ///< the part of `input` that the tick before did not have
    uint8_t unused[2];
} Progress;

// A game image is the exported tables behind a header and a directory. The directory has an offset and a size, both
// words, for each of the game's slots and then for each level's.
enum ImageLayout {
    ImageLevelCount,
    ImageFirstLevel, ///< the project's number for the image's first level, from 0
    ImageSkipsTitle, ///< a play-test starts at once, with the next two
    ImageStartLevel,
    ImageSeed,
    ImageDirectory,
};
enum { GameSlots = 18, LevelSlots = 6 };
enum SharedSlot { SlotTitle, SlotFont, FirstEngineSlot };

enum { FontFirstCode = 0x20, FontGlyphs = 64 };

#ifdef __cplusplus
extern constinit thread_local const uint8_t* gameImage;
#else
extern const uint8_t gameImage[];
#endif

uint16_t readWord(const uint8_t* bytes);
uint16_t levelSlot(uint8_t level, uint8_t slot);
uint16_t tableOffset(uint16_t slot);
uint16_t tableSize(uint16_t slot);
const uint8_t* tableAt(uint16_t slot);

/// Opposite keys cancel each other.
uint8_t stickDirection(uint8_t input);

void takeInput(Progress* progress, uint8_t input);
void enterPhase(Progress* progress, uint8_t phase);
/// Stops at 999,999.
void addToScore(Progress* progress, uint32_t points);
/// As opposed to a page of text.
bool showsLevel(const Progress* progress);
bool onLastLevel(const Progress* progress);
/// Fire leaves the page at the end of a game, but not so soon that the shooting of a moment ago does.
bool dismissesLastPage(const Progress* progress);
