#include "arena_internal.h"

/// The stick without the ways that the screen's edge blocks, so that the ship slides along it.
static uint8_t usableDirection(void) {
    uint8_t input = arena.progress.input;
    if (arena.ship.y == 0)
        input &= (uint8_t)~InputUp;
    if ((uint8_t)(arena.ship.y + arena.ship.height) == ArenaLines)
        input &= (uint8_t)~InputDown;
    return stickDirection(input);
}

static bool hitDestroysShip(void) {
    if (findHitMine() || findHitOwner(arena.missiles, arena.rules.maxMissiles))
        return true;
    const Block* invader = findHitOwner(arena.invaders, arena.usedBlocks);
    return invader && !(invader->traits & TraitHarmless);
}

void steerShip(void) {
    for (uint8_t moves = arena.rules.shipSpeed; moves != 0; --moves) {
        const uint8_t direction = usableDirection();
        if (direction == 0)
            return;
        arena.ship.direction = direction;
        if (moveBlock(&arena.ship) == MoveHit) {
            if (hitDestroysShip())
                destroyShip();
            return;
        }
    }
}

/// What a missile does to the owner of the last hit. Another missile or an explosion is not harmed.
static void strike(void) {
    Mine* mine = findHitMine();
    if (mine) {
        removeMine(mine);
        addRoundPoints(arena.gameRules.minePoints);
        playEffect(&arena.sound, EffectClang);
        return;
    }
    Block* invader = findHitOwner(arena.invaders, arena.usedBlocks);
    if (invader)
        hitInvader(invader);
    else if (findHitOwner(&arena.ship, 1))
        destroyShip();
}

static uint8_t fireDirection(uint8_t stick) {
    if (arena.rules.fireMode == FireAlongLastStick)
        return arena.lastStick;
    return arena.rules.fireMode == FireAlongStick && stick != 0 ? stick : (uint8_t)Up;
}

void fireMissile(void) {
    const uint8_t stick = stickDirection(arena.progress.input);
    if (stick != 0)
        arena.lastStick = stick;
    if (arena.reload != 0 && --arena.reload != 0)
        return;
    if (!(arena.progress.input & InputFire) || arena.flyingMissiles >= arena.rules.maxMissiles)
        return;
    arena.spare.direction = fireDirection(stick);
    setMissilePicture(&arena.spare);
    if (!placeSpareBeside(&arena.ship, arena.spare.direction))
        return;
    arena.reload = arena.rules.reloadTicks;
    playEffect(&arena.sound, EffectShot);
    if (findObstacle(&arena.spare)) {
        strike();
        return;
    }
    Block* missile = arena.missiles;
    while (missile->direction != BlockDead)
        ++missile;
    *missile = arena.spare;
    drawBlock(missile);
    ++arena.flyingMissiles;
}

void endMissile(Block* missile) {
    eraseBlock(missile);
    missile->direction = BlockDead;
    --arena.flyingMissiles;
}

static void flyMissile(Block* missile) {
    for (uint8_t moves = arena.rules.missileSpeed; moves != 0; --moves) {
        const uint8_t result = moveBlock(missile);
        if (result != MoveFree) {
            endMissile(missile);
            if (result == MoveHit)
                strike();
            return;
        }
    }
}

void passMissiles(void) {
    Block* missile = arena.missiles;
    for (uint8_t left = arena.rules.maxMissiles; left != 0 && arena.progress.phase == PhasePlaying; --left, ++missile)
        if (missile->direction != BlockDead)
            flyMissile(missile);
}
