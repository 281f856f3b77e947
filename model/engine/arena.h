#pragma once

// The CPC engine's state, its entry points, and the primitives through which it reaches the screen.
// docs/arena.md gives the rules. The 1988 program's names are in capitals.

#include "arena_rules.h"
#include "arena_tables.h"
#include "sound.h"

enum { ArenaColumns = 80, ArenaLines = 200 };

/// What a block's direction is when it is not one of the stick's.
enum { BlockDead = 0, ExplosionStart = 128 };

enum BlockStatus {
    StatusRewinding = 1, ///< a ping-pong animation is on its way back
    StatusOffspring = 2, ///< a breeder's child, which has no place in the spawn list to return to
    StatusClipped = 4,   ///< an explosion that lies partly behind something
};

/// A management block. Its corners (VISADRES, COINOPPO) are kept as a column and a line, which unlike screen
/// addresses can be compared. The Z80 primitives rely on the order of the fields up to `pixels`.
typedef struct Block {
    uint8_t direction; ///< STOCKDIR
    uint8_t x;
    uint8_t y;
    uint8_t width;
    uint8_t height;
    uint8_t picture;   ///< its number in the sprite table; 0 for a missile or a mine
    uint16_t routines; ///< for the Z80 primitives: the address of the code that was made for this picture, or 0
    uint16_t pixels;   ///< where the image has the picture
    uint8_t frame;     ///< ETATSPT: how far an animation or an explosion has come
    uint8_t timer;     ///< passes until the next picture or, once dead, delay until resurrection
    uint8_t traits;
    uint8_t status;
    uint8_t hits;
    uint8_t spawn;  ///< its entry in TABLESP
    uint8_t deathX; ///< its centre when it was killed
    uint8_t deathY;
} Block;

typedef struct Mine {
    uint8_t x;
    uint8_t y;
} Mine;

/// The Z80 primitives rely on the order of the fields up to `rules`.
typedef struct ArenaState {
    uint8_t hitX; ///< POSCOL: the byte that blocked the last move
    uint8_t hitY;
    struct ArenaRules rules;
    Progress progress;
    struct ArenaGameRules gameRules;
    Sound sound;
    uint32_t lastShipScore; ///< the score that gave the last extra ship
    uint16_t random;
    uint16_t roundPoints;
    uint16_t levelRoutines; ///< where the image lists this level's generated code, or 0
    uint8_t ships;
    uint8_t startingInvaders;
    uint8_t usedBlocks;
    uint8_t liveInvaders;   ///< NBSPACTI; the indestructible do not count
    uint8_t explosions;     ///< FLAGEXPLOS
    uint8_t flyingMissiles; ///< NBMISS
    uint8_t laidMines;
    uint8_t movesToNextMine;
    uint8_t reload;
    uint8_t lastStick;
    uint8_t resurrectionTurn;
    uint8_t roundWon;
    Block ship;
    Block spare; ///< a new object, while its place is being tried
    Block missiles[ArenaMaxMissiles];
    Block invaders[ArenaMaxInvaders];
    Mine mines[ArenaMaxMines];
    uint8_t unused[2];
} ArenaState;

/// The state and the screen must be all zeros.
void arenaStart(void);
void arenaTick(uint8_t input);

// The primitives. A picture's zero bytes are transparent to all of them.

enum MoveResult { MoveFree, MoveReachedEdge, MoveHit };

/// Moves a drawn block its way in single steps, up to stepY lines and then up to stepX bytes, and leaves it drawn
/// where it stopped. A hit is the first byte that is not 0 among those tested, by rows, and is kept in hitX and hitY.
uint8_t moveBlock(Block* block);
/// Whether the block's picture would land on anything, whose first byte is then kept in hitX and hitY.
bool findObstacle(const Block* block);
/// Replaces a drawn block's picture on the screen by that of `spare`, of the same size, if there is room for it.
bool showSpareInstead(const Block* block);
void drawBlock(const Block* block);
/// Draws only where the screen is 0, and says whether anything was in the way.
bool drawBlockBehind(const Block* block);
void eraseBlock(const Block* block);
uint8_t* screenLine(uint8_t y);
void clearScreen(void);
