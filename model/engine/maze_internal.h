#pragma once

// What the maze's source files need of each other.

#include "maze.h"

#ifdef __cplusplus
extern constinit thread_local MazeState* runningMaze;
#define maze (*runningMaze)
#else
extern MazeState maze;
#endif

// maze_level.cpp

/// Reads the present level's rules, and what each tile means under them.
void loadMazeRules(void);
/// Unpacks the present level's terrain, at one byte a tile.
void unpackMap(uint8_t* tiles);
void startMazeLevel(uint8_t seed);
uint16_t cellAt(uint8_t x, uint8_t y);
void changeScene(void);

// maze_enemies.cpp

void createEnemies(void);
void updateEnemies(void);
/// Whether an enemy is drawn one character further along than it stands.
bool isHalfway(const Enemy* enemy);

// maze_player.cpp

void updatePlayer(void);
void updateFlames(void);

// maze_view.cpp

void composeWindow(void);
void showWindow(void);
