#include "arena_internal.h"

/// Dead invaders are looked at in turns, a few on each tick, so that each is seen once in this many ticks.
enum { ResurrectionUnit = 25 };
enum { OffspringPerHit = 2 };

const uint8_t* kindOf(const Block* invader) {
    const uint8_t kind = tableAt(levelSlot(arena.progress.level, SlotInvaderKinds))[invader->spawn];
    return tableAt(SlotKinds) + kind * KindEntrySize;
}

static const uint8_t* animationOf(uint8_t picture) {
    return tableAt(SlotAnimations) + (uint8_t)(picture - 1) * AnimationEntrySize;
}

void buildInvader(Block* invader, uint8_t spawn) {
    takeSpawnEntry(invader, tableAt(levelSlot(arena.progress.level, SlotInvaders)) + spawn * SpawnEntrySize);
    invader->spawn = spawn;
    const uint8_t* kind = kindOf(invader);
    const uint8_t* animation = animationOf(invader->picture);
    invader->hits = kind[KindHits];
    invader->traits = kind[KindTraits];
    if (animation[AnimationFirst] == animation[AnimationLast])
        invader->traits &= (uint8_t)~TraitAnimated;
    invader->status = 0;
    invader->frame = (uint8_t)(invader->picture - animation[AnimationFirst]);
    // Out of step with each other, invaders do not all change their pictures on the same tick.
    invader->timer = (uint8_t)(1 + spawn % animation[AnimationPasses]);
}

/// DIRHAS
static void takeNewDirection(Block* invader) {
    uint8_t direction;
    do {
        direction = (uint8_t)(1 + (arenaRandom() >> 5));
    } while (direction == invader->direction);
    invader->direction = direction;
}

void launchInvader(Block* invader) {
    invader->direction = BlockDead;
    takeNewDirection(invader);
    drawBlock(invader);
    if (!(invader->traits & TraitIndestructible))
        ++arena.liveInvaders;
}

static void animate(Block* invader) {
    const uint8_t* animation = animationOf(invader->picture);
    uint8_t picture = invader->picture;
    uint8_t status = invader->status;
    if (picture == animation[AnimationFirst])
        status &= (uint8_t)~StatusRewinding;
    else if (picture == animation[AnimationLast] && animation[AnimationPingPong])
        status |= StatusRewinding;

    if (status & StatusRewinding)
        --picture;
    else if (picture == animation[AnimationLast])
        picture = animation[AnimationFirst];
    else
        ++picture;

    arena.spare = *invader;
    setPicture(&arena.spare, picture);
    if (showSpareInstead(invader)) {
        arena.spare.status = status;
        arena.spare.frame = (uint8_t)(picture - animation[AnimationFirst]);
        *invader = arena.spare;
    }
    invader->timer = animationOf(invader->picture)[AnimationPasses];
}

/// Other invaders, mines and explosions all turn an invader alike, so only the ship and the missiles are searched.
static void meetObstacle(Block* invader) {
    if (!(invader->traits & TraitHarmless) && findHitOwner(&arena.ship, 1)) {
        destroyShip();
        return;
    }
    if (arena.flyingMissiles != 0) {
        Block* missile = findHitOwner(arena.missiles, arena.rules.maxMissiles);
        if (missile) {
            endMissile(missile);
            hitInvader(invader);
        }
    }
    if (isMoving(invader) && !(invader->traits & TraitCruiser))
        takeNewDirection(invader);
}

static void moveInvader(Block* invader) {
    const uint8_t result = moveBlock(invader);
    if (result == MoveHit)
        meetObstacle(invader);
    else if (result == MoveReachedEdge)
        takeNewDirection(invader);
    if (arena.movesToNextMine != 0 && --arena.movesToNextMine == 0) {
        arena.movesToNextMine = arena.rules.minePeriod;
        if (isMoving(invader))
            layMine(invader);
    }
}

static void passInvader(Block* invader) {
    if (invader->direction > UpLeft) {
        advanceExplosion(invader);
        return;
    }
    if ((invader->traits & TraitAnimated) && --invader->timer == 0)
        animate(invader);
    if (arena.rules.invaderSpeed != 0)
        moveInvader(invader);
}

void passInvaders(void) {
    Block* invader = arena.invaders;
    for (uint8_t left = arena.usedBlocks; left != 0 && arena.progress.phase == PhasePlaying; --left, ++invader)
        if (invader->direction != BlockDead)
            passInvader(invader);
}

/// The blocks of the spawn list are kept for its own invaders, which may return.
static Block* blockForOffspring(void) {
    Block* block = &arena.invaders[arena.startingInvaders];
    for (uint8_t index = arena.startingInvaders; index != ArenaMaxInvaders; ++index, ++block) {
        if (block->direction == BlockDead) {
            if (index == arena.usedBlocks)
                ++arena.usedBlocks;
            return block;
        }
    }
    return 0;
}

static void breed(const Block* parent) {
    static const uint8_t sides[4] = {Left, Right, Up, Down};
    uint8_t born = 0;
    arena.spare = *parent;
    arena.spare.traits &= (uint8_t) ~(TraitBreeder | TraitIndestructible);
    arena.spare.status |= StatusOffspring;
    arena.spare.hits = 1;
    for (uint8_t side = 0; side != 4 && born != OffspringPerHit; ++side) {
        if (!placeSpareBeside(parent, sides[side]) || findObstacle(&arena.spare))
            continue;
        Block* child = blockForOffspring();
        if (!child)
            return;
        *child = arena.spare;
        launchInvader(child);
        ++born;
    }
}

void hitInvader(Block* invader) {
    if (invader->traits & TraitBreeder)
        breed(invader);
    if ((invader->traits & TraitIndestructible) || --invader->hits != 0) {
        playEffect(&arena.sound, EffectClang);
        return;
    }
    --arena.liveInvaders;
    addRoundPoints(arena.gameRules.invaderPoints);
    playEffect(&arena.sound, EffectExplosion);
    startExplosion(invader);
}

/// NEWINVAD
static void tryResurrection(Block* invader) {
    if (invader->timer > 1) {
        --invader->timer;
        return;
    }
    buildInvader(&arena.spare, invader->spawn);
    if (arena.rules.resurrectWhereKilled)
        centreBlock(&arena.spare, invader->deathX, invader->deathY);
    if (findObstacle(&arena.spare))
        return;
    *invader = arena.spare;
    launchInvader(invader);
}

void resurrectInvaders(void) {
    if (arena.rules.resurrectionDelay == 0 || arena.liveInvaders == 0)
        return;
    for (uint8_t index = arena.resurrectionTurn; index < arena.startingInvaders; index += ResurrectionUnit) {
        Block* invader = &arena.invaders[index];
        if (invader->direction == BlockDead)
            tryResurrection(invader);
    }
    if (++arena.resurrectionTurn == ResurrectionUnit)
        arena.resurrectionTurn = 0;
}
