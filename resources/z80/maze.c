// The maze on the MSX: the shared rules, and the loop that paces them. maze_start.s and maze.s supply the rest.

#include "game.cpp"
#include "maze_draw.cpp"
#include "maze_enemies.cpp"
#include "maze_game.cpp"
#include "maze_level.cpp"
#include "maze_player.cpp"
#include "maze_view.cpp"
#include "pages.cpp"
#include "sound.cpp"

#include <stddef.h>

_Static_assert(sizeof(MazeState) <= 0x3100, "the state would run into the stack");
_Static_assert(offsetof(MazeState, display.view) == 0x400 && offsetof(MazeState, width) == 0x6D0, "see maze.s");

void showScreen(void);
void waitFrames(uint8_t frames);
uint8_t readInput(void);

void main(void) {
    mazeStart();
    mazeCompose();
    showScreen();
    for (;;) {
        waitFrames(maze.rules.framesPerTick);
        mazeShow();
        mazeTick(readInput());
        mazeCompose();
    }
}
