#pragma once

// What the arena's source files need of each other.

#include "arena.h"

#ifdef __cplusplus
extern constinit thread_local ArenaState* runningArena;
#define arena (*runningArena)
#else
extern ArenaState arena;
#endif

// arena_blocks.cpp

uint8_t arenaRandom(void);
uint8_t arenaRandomBelow(uint8_t limit);
bool isMoving(const Block* block);
void setPicture(Block* block, uint8_t number);
void setMissilePicture(Block* block);
void setMinePicture(Block* block);
/// Gives a block the picture and the place of a TABLESP or TABLEJOY entry.
void takeSpawnEntry(Block* block, const uint8_t* entry);
/// Centres a block on a byte, as nearly as the screen's edges allow.
void centreBlock(Block* block, uint8_t x, uint8_t y);
/// Puts `spare` just clear of a block. False if that is off the screen.
bool placeSpareBeside(const Block* block, uint8_t direction);
bool rectanglesOverlap(const Block* a, const Block* b);
/// Whether the block has a pixel at the last hit.
bool ownsHit(const Block* block);
/// QUELSPT: the moving block, among `count` from `first` on, that the last hit belongs to.
Block* findHitOwner(Block* first, uint8_t count);

// arena_invaders.cpp

const uint8_t* kindOf(const Block* invader);
/// Prepares a block from its entry in TABLESP, without drawing it.
void buildInvader(Block* invader, uint8_t spawn);
void launchInvader(Block* invader);
void passInvaders(void);
void hitInvader(Block* invader);
void resurrectInvaders(void);

// arena_explosions.cpp

void startExplosion(Block* invader);
void advanceExplosion(Block* explosion);
void completeClippedExplosions(void);

// arena_mines.cpp

void layMine(const Block* invader);
/// The mine that the last hit belongs to.
Mine* findHitMine(void);
void removeMine(Mine* mine);
/// Moves `spare`, which has the mine's picture, to a mine so that the primitives can take it.
void placeMine(const Mine* mine);

// arena_ship.cpp

void steerShip(void);
void fireMissile(void);
void passMissiles(void);
void endMissile(Block* missile);

// arena_round.cpp

void loadArenaRules(void);
void startRound(void);
void playRoundTick(void);
void addRoundPoints(uint8_t points);
void destroyShip(void);

// arena_game.cpp

/// Starts the present level's round, or offers its challenge.
void prepareRound(void);

// arena_pages.cpp

/// Draws the page of text that belongs to the present phase.
void drawArenaPage(void);
