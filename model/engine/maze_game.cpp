#include "maze_internal.h"

// From the title through the levels to the end of a game, and round again.

static void showMazePage(uint8_t phase) {
    enterPhase(&maze.progress, phase);
    changeScene();
}

static void enterLevel(uint8_t level) {
    maze.progress.level = level;
    loadMazeRules();
    startMazeLevel(maze.rules.seedFromClock ? maze.progress.clock : maze.rules.seed);
}

void mazeStart(void) {
    silenceSound(&maze.sound);
    maze.progress.level = gameImage[ImageStartLevel];
    loadMazeRules();
    if (gameImage[ImageSkipsTitle])
        startMazeLevel(gameImage[ImageSeed]);
    else
        showMazePage(PhaseTitle);
}

void mazeTick(uint8_t input) {
    takeInput(&maze.progress, input);
    switch (maze.progress.phase) {
    case PhasePlaying:
        updateFlames();
        updateEnemies();
        updatePlayer();
        break;
    case PhaseTitle:
        if (maze.progress.pressed & InputFire) {
            maze.progress.score = 0;
            enterLevel(0);
        }
        break;
    case PhaseWon:
        if (maze.progress.phaseTicks == FrozenTicks)
            showMazePage(onLastLevel(&maze.progress) ? PhaseCompleted : PhaseScore);
        break;
    case PhaseLost:
        if (maze.progress.phaseTicks == FrozenTicks)
            showMazePage(PhaseGameOver);
        break;
    case PhaseScore:
        if (maze.progress.phaseTicks == ScoreTicks)
            enterLevel((uint8_t)(maze.progress.level + 1));
        break;
    default:
        if (dismissesLastPage(&maze.progress))
            showMazePage(PhaseTitle);
        break;
    }
    advanceSound(&maze.sound);
}
