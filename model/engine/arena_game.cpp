#include "arena_internal.h"

// From the title through the rounds to the end of a game, and round again.

enum { OfferTicks = 250 };

static void showArenaPage(uint8_t phase) {
    enterPhase(&arena.progress, phase);
    drawArenaPage();
}

static void drawChallenge(void) {
    const uint8_t most = *tableAt(levelSlot(arena.progress.level, SlotInvaderCount));
    arena.rules.shipSpeed = (uint8_t)(1 + arenaRandomBelow(3));
    arena.rules.invaderSpeed = (uint8_t)(1 + arenaRandomBelow(2));
    arena.rules.missileSpeed = (uint8_t)(arena.rules.shipSpeed + 1 + arenaRandomBelow(2));
    arena.rules.fireMode = (uint8_t)(FireUp + arenaRandomBelow(3));
    arena.startingInvaders = (uint8_t)(most - arenaRandomBelow((uint8_t)((most + 1) >> 1)));
    showArenaPage(PhaseOffer);
}

void prepareRound(void) {
    loadArenaRules();
    arena.startingInvaders = *tableAt(levelSlot(arena.progress.level, SlotInvaderCount));
    if (arena.gameRules.randomChallenge)
        drawChallenge();
    else
        startRound();
}

static void answerOffer(void) {
    if ((arena.progress.pressed & InputFire) || arena.progress.phaseTicks == OfferTicks) {
        startRound();
    } else if (arena.progress.pressed & InputDown) {
        const uint8_t cost = arena.gameRules.refusalCost;
        arena.progress.score = arena.progress.score > cost ? arena.progress.score - cost : 0;
        drawChallenge();
    }
}

static void startArenaGame(uint8_t level, uint8_t seed) {
    arena.random = (uint16_t)((uint16_t)seed << 8 | 0x5B);
    // Neighbouring seeds start alike, and need a few draws to part.
    for (uint8_t draw = 0; draw != 8; ++draw)
        arenaRandom();
    arena.progress.score = 0;
    arena.progress.level = level;
    arena.lastShipScore = 0;
    arena.ships = arena.gameRules.ships;
    prepareRound();
}

static void leaveRound(void) {
    if (arena.ships == 0)
        showArenaPage(PhaseGameOver);
    else if (arena.roundWon && onLastLevel(&arena.progress))
        showArenaPage(PhaseCompleted);
    else
        showArenaPage(PhaseScore);
}

void arenaStart(void) {
    silenceSound(&arena.sound);
    loadArenaRules();
    if (gameImage[ImageSkipsTitle])
        startArenaGame(gameImage[ImageStartLevel], gameImage[ImageSeed]);
    else
        showArenaPage(PhaseTitle);
}

void arenaTick(uint8_t input) {
    takeInput(&arena.progress, input);
    switch (arena.progress.phase) {
    case PhasePlaying:
        playRoundTick();
        break;
    case PhaseTitle:
        if (arena.progress.pressed & InputFire)
            startArenaGame(0, arena.gameRules.seedFromClock ? arena.progress.clock : arena.gameRules.seed);
        break;
    case PhaseOffer:
        answerOffer();
        break;
    case PhaseWon:
    case PhaseLost:
        if (arena.progress.phaseTicks == FrozenTicks)
            leaveRound();
        break;
    case PhaseScore:
        if (arena.progress.phaseTicks == ScoreTicks) {
            arena.progress.level += arena.roundWon;
            prepareRound();
        }
        break;
    default:
        if (dismissesLastPage(&arena.progress))
            showArenaPage(PhaseTitle);
        break;
    }
    advanceSound(&arena.sound);
}
