#pragma once

// The MSX engine's state, its entry points, and the primitives through which it reaches video memory.
// docs/maze.md gives the rules, and docs/tables.md the tables.

#include "game.h"
#include "maze_rules.h"
#include "sound.h"

enum MazeSlot {
    SlotCharacters = FirstEngineSlot,
    SlotTiles,
    SlotTileRoles,
    SlotEnemyTiles1,
    SlotEnemyTiles2,
    SlotScreen,
    SlotSpritePatterns,
    SlotPlayerColours,
    SlotCharacterZero, ///< may be empty
};

enum MazeLevelSlot { SlotMapSize, SlotMap, SlotStart, SlotSpawnPoints, SlotSpawnTypes, SlotMazeRules };

enum VideoMap {
    VideoPatterns = 0x0000,
    VideoNames = 0x1800,
    VideoSpriteAttributes = 0x1B00,
    VideoColours = 0x2000,
    VideoSpritePatterns = 0x3800,
    VideoBankSize = 0x800,
    VideoBanksSize = 0x1800,
};

enum { ScreenColumns = 32, ScreenCharacters = 768 };

/// The window shows parts of up to 11×11 tiles. The view has a margin around those, for enemies that are half in it.
enum { TerrainTiles = 11, ViewTiles = 13, ViewCharacters = 26 };
enum { MazeMaxFlames = 4, MazeMaxLayers = 4 };

/// What a tile means, under the rules in force. The low bits are its role.
enum TileFlag { TileRoleBits = 7, TileIsEnemy = 0x10, TileStopsEnemy = 0x20, TileBurns = 0x40, TileStopsPlayer = 0x80 };

enum EnemyHit { EnemyOnMap, EnemyDefeated, EnemyQueued };

/// A bit that no cell has.
enum { NoCell = 0x4000 };

typedef struct Enemy {
    uint8_t counter;
    uint8_t due;    ///< nothing happens until the counter is here, so most enemies cost a tick one comparison
    uint16_t ahead; ///< the cell that it will try next, or NoCell if it has none to try
    uint8_t direction;
    uint8_t range;
    uint8_t hit;
    uint8_t type;
    uint8_t x;
    uint8_t y;
    uint16_t cell; ///< x and y as an index into the map, which spares the Z80 a multiplication
    uint8_t beneath;
    uint8_t spawnX;
    uint8_t spawnY;
    uint8_t score;
} Enemy;

typedef struct Flame {
    uint16_t cell;
    uint8_t ticks; ///< 0 when it is out
    uint8_t beneath;
} Flame;

/// What drawing keeps. The rules never read it, so a game that is not drawn plays the same.
typedef struct MazeDisplay {
    uint8_t tileCharacters[4][256]; ///< top-left, top-right, bottom-left, bottom-right
    uint8_t view[ViewCharacters * ViewCharacters];
    uint32_t score;
    uint8_t scene;
    uint8_t life;
    uint8_t keys;
    uint8_t layers;
    uint8_t firstColumn; ///< the window's first tile
    uint8_t firstRow;
    uint8_t playerColumn; ///< within the window
    uint8_t playerRow;
    uint8_t poses[4][MazeMaxLayers];    ///< pattern numbers
    uint8_t sprites[MazeMaxLayers * 4]; ///< as the video chip takes them
} MazeDisplay;

/// The Z80 primitives rely on the order of the fields up to `width`.
typedef struct MazeState {
    MazeDisplay display;
    uint8_t width;
    uint8_t height;
    struct MazeRules rules;
    Progress progress;
    Sound sound;
    uint16_t playerX; ///< in half tiles, which are characters
    uint16_t playerY;
    uint8_t facing;
    uint8_t walkWait;
    uint8_t life;
    uint8_t immunity;
    uint8_t keys;
    uint8_t random;
    uint8_t scene; ///< changes whenever the whole screen must be drawn anew, and is never 0
    uint8_t enemyCount;
    uint8_t floorTile;
    uint8_t flameTile;
    uint8_t enemyTiles[2][16]; ///< by type and direction
    uint8_t edges[8];          ///< by direction: the column or row from which the map is left
    int16_t strides[8];        ///< by direction: how far on in the map the next tile is
    uint16_t rowStarts[256];
    uint8_t tileFlags[256];
    Flame flames[MazeMaxFlames];
    Enemy enemies[MazeMaxEnemies];
    uint8_t map[MazeMaxTiles + 4]; ///< the view's last column may be read from just past the last row
} MazeState;

/// The state must be all zeros.
void mazeStart(void);
void mazeTick(uint8_t input);
/// These two bring video memory up to date, however many ticks have passed. The second is short enough to follow a
/// frame's interrupt and stay ahead of the beam, so that scrolling does not tear.
void mazeCompose(void);
void mazeShow(void);

/// The window's first character along one axis, when the player is at `position` on a side of `tiles` tiles.
uint16_t windowOrigin(uint16_t position, uint8_t tiles);

// The primitives.

void setVideoAddress(uint16_t address);
void writeVideo(const uint8_t* bytes, uint16_t count);
void fillVideo(uint8_t value, uint16_t count);
/// Fills `rows` rows of tiles inside the view's margin, from a tile of the map on.
void drawViewTiles(uint8_t rows, const uint8_t* firstTile);
/// Copies the window's part of the view, from its top-left character on, to the screen.
void showView(const uint8_t* firstCharacter);
