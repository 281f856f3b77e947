#pragma once

// The maze's settings, byte for byte as they are exported. model/project/parameters.cpp names and bounds them.

#include <stdbool.h>
#include <stdint.h>

enum { MazeMaxEnemies = 100, MazeMinSide = 10, MazeMaxSide = 255, MazeMaxTiles = 8192 };

/// Where the map window lies on the screen, in characters.
enum { MazeWindowLeft = 1, MazeWindowTop = 1, MazeWindowSize = 20 };

/// Where the engine writes life, keys and score, in characters.
enum { MazePanelLeft = 23, MazePanelTop = 2, MazePanelWidth = 7, MazePanelHeight = 8 };

enum TileRole { RoleFloor, RoleWall, RoleDoor, RoleKey, RoleExit, RoleFlame };

/// The tiles that stop sample011's enemies, whatever their roles.
static inline bool isFixedBlocker(uint8_t tile) {
    return tile == 1 || tile == 2 || (tile >= 11 && tile <= 18);
}

/// One level's settings.
struct MazeRules {
    uint8_t stepPeriod;
    uint8_t maxRange;
    uint8_t enemiesPerSpawn;
    uint8_t maxSpawnPoints;
    uint8_t type2Anticlockwise;
    uint8_t randomFirstDirection;
    uint8_t rangeFromLowBit;
    uint8_t stepRestartsCounter;
    uint8_t fixedBlockers;
    uint8_t restoresTile;
    uint8_t queueAtSpawn;
    uint8_t facesAfterTurn;
    uint8_t halfTiles;
    uint8_t walkPeriod;
    uint8_t slideRoundCorners;
    uint8_t contact;
    uint8_t life;
    uint8_t immunityTicks;
    uint8_t flames;
    uint8_t flameTicks;
    uint8_t returnTicks;
    uint8_t enemyScore;
    uint8_t goal;
    uint8_t framesPerTick;
    uint8_t seed;
    uint8_t seedFromClock;
};
