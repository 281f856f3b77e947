#include "arena_internal.h"

void loadArenaRules(void) {
    const uint8_t level = arena.progress.level;
    const uint16_t routines = levelSlot(level, SlotRoutines);
    arena.rules = *(const struct ArenaRules*)tableAt(levelSlot(level, SlotArenaRules));
    arena.gameRules = *(const struct ArenaGameRules*)tableAt(SlotGameRules);
    arena.levelRoutines = tableSize(routines) != 0 ? tableOffset(routines) : 0;
}

static void clearBlocks(Block* first, uint8_t count) {
    for (Block* block = first; count != 0; --count, ++block)
        block->direction = BlockDead;
}

void startRound(void) {
    clearScreen();
    clearBlocks(arena.missiles, ArenaMaxMissiles);
    clearBlocks(arena.invaders, ArenaMaxInvaders);
    arena.liveInvaders = 0;
    arena.explosions = 0;
    arena.flyingMissiles = 0;
    arena.laidMines = 0;
    arena.reload = 0;
    arena.roundPoints = 0;
    arena.lastStick = Up;
    arena.movesToNextMine = arena.rules.minePeriod;
    arena.usedBlocks = arena.startingInvaders;

    const uint16_t shipSlot = levelSlot(arena.progress.level, SlotShip);
    arena.ship.direction = BlockDead;
    if (tableSize(shipSlot) != 0) {
        takeSpawnEntry(&arena.ship, tableAt(shipSlot));
        arena.ship.direction = Up;
        drawBlock(&arena.ship);
    }
    for (uint8_t spawn = 0; spawn != arena.startingInvaders; ++spawn) {
        Block* invader = &arena.invaders[spawn];
        buildInvader(invader, spawn);
        launchInvader(invader);
    }
    enterPhase(&arena.progress, PhasePlaying);
}

void addRoundPoints(uint8_t points) {
    const uint16_t sum = (uint16_t)(arena.roundPoints + points);
    arena.roundPoints = sum < points ? 0xFFFF : sum;
}

static void endRound(bool won) {
    uint32_t points = arena.roundPoints;
    if (won)
        points *= arena.gameRules.winMultiplier;
    else
        --arena.ships;
    addToScore(&arena.progress, points);
    arena.roundPoints = 0;
    arena.roundWon = won;

    const uint16_t interval = (uint16_t)(arena.gameRules.extraShipHundreds * 100);
    while (interval != 0 && arena.progress.score >= arena.lastShipScore + interval) {
        arena.lastShipScore += interval;
        if (arena.ships < 99)
            ++arena.ships;
    }
    enterPhase(&arena.progress, won ? PhaseWon : PhaseLost);
}

void destroyShip(void) {
    playEffect(&arena.sound, EffectExplosion);
    playEffect(&arena.sound, EffectHurt);
    endRound(false);
}

void playRoundTick(void) {
    if (arena.ship.direction != BlockDead) {
        steerShip();
        if (arena.progress.phase == PhasePlaying)
            fireMissile();
    }
    // Invaders that stand still have one pass all the same, for their explosions and animations.
    passInvaders();
    for (uint8_t pass = 1; pass < arena.rules.invaderSpeed; ++pass)
        passInvaders();
    passMissiles();
    completeClippedExplosions();
    if (arena.progress.phase != PhasePlaying)
        return;
    resurrectInvaders();
    if (arena.liveInvaders == 0 && arena.explosions == 0) {
        playEffect(&arena.sound, EffectWin);
        endRound(true);
    }
}
