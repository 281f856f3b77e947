// The arena on the CPC: the shared rules, and the loop that paces them. arena_start.s and arena.s supply the rest.

#include "arena_blocks.cpp"
#include "arena_explosions.cpp"
#include "arena_game.cpp"
#include "arena_invaders.cpp"
#include "arena_mines.cpp"
#include "arena_pages.cpp"
#include "arena_round.cpp"
#include "arena_ship.cpp"
#include "game.cpp"
#include "pages.cpp"
#include "sound.cpp"

#include <stddef.h>

_Static_assert(sizeof(ArenaState) <= 0x1000, "the state would run into the stack");
_Static_assert(offsetof(ArenaState, rules.stepX) == 5 && offsetof(ArenaState, rules.stepY) == 6, "see arena.s");
_Static_assert(offsetof(Block, pixels) == 8, "see arena.s");

void setUpScreen(uint8_t mode, const uint8_t* inks);
void waitFrames(uint8_t frames);
uint8_t readInput(void);

Block* const spareBlock = &arena.spare;

void main(void) {
    setUpScreen(*tableAt(SlotScreenMode), tableAt(SlotGateInks));
    arenaStart();
    for (;;) {
        waitFrames(arena.rules.framesPerTick);
        arenaTick(readInput());
    }
}
