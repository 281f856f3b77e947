#include "arena_internal.h"

// An explosion is drawn behind whatever it meets. Erasing one that was clipped takes its neighbours' pixels too,
// so they are drawn again.

static void redrawOverlapping(const Block* erased, Block* first, uint8_t count) {
    for (Block* block = first; count != 0; --count, ++block) {
        if (block->direction == BlockDead || block == erased || !rectanglesOverlap(block, erased))
            continue;
        if (isMoving(block))
            drawBlock(block);
        else
            drawBlockBehind(block);
    }
}

static void eraseExplosion(Block* explosion) {
    eraseBlock(explosion);
    if (!(explosion->status & StatusClipped))
        return;
    explosion->status &= (uint8_t)~StatusClipped;
    redrawOverlapping(explosion, &arena.ship, 1);
    redrawOverlapping(explosion, arena.missiles, arena.rules.maxMissiles);
    redrawOverlapping(explosion, arena.invaders, arena.usedBlocks);
    setMinePicture(&arena.spare);
    for (uint8_t index = 0; index != arena.laidMines; ++index) {
        placeMine(&arena.mines[index]);
        if (rectanglesOverlap(&arena.spare, explosion))
            drawBlock(&arena.spare);
    }
}

static void endExplosion(Block* explosion) {
    const uint8_t delay = arena.rules.resurrectionDelay;
    explosion->direction = BlockDead;
    explosion->timer = (uint8_t)(1 + delay + arenaRandomBelow(delay));
    --arena.explosions;
}

/// Shows the picture that is due: the list forwards, then backwards.
static void showExplosionFrame(Block* explosion) {
    const uint8_t* kind = kindOf(explosion);
    const uint8_t* pictures = tableAt(SlotKindExplosions) + readWord(kind + KindExplosionOffset);
    uint8_t count = kind[KindExplosionCount];
    if (count == 0) {
        pictures = tableAt(SlotExplosion);
        count = (uint8_t)tableSize(SlotExplosion);
    }
    const uint8_t frame = explosion->frame;
    if (frame + 1 >= 2 * count) {
        endExplosion(explosion);
        return;
    }
    setPicture(explosion, pictures[frame < count ? frame : (uint8_t)(2 * count - 2 - frame)]);
    centreBlock(explosion, explosion->deathX, explosion->deathY);
    if (drawBlockBehind(explosion))
        explosion->status |= StatusClipped;
    explosion->timer = arena.rules.explosionPasses;
}

void startExplosion(Block* invader) {
    eraseBlock(invader);
    invader->deathX = (uint8_t)(invader->x + (invader->width >> 1));
    invader->deathY = (uint8_t)(invader->y + (invader->height >> 1));
    invader->direction = ExplosionStart;
    invader->frame = 0;
    ++arena.explosions;
    showExplosionFrame(invader);
}

void advanceExplosion(Block* explosion) {
    // Only a change of the rules in mid-explosion could take the counter down among the directions.
    if (explosion->direction != UpLeft + 1)
        --explosion->direction;
    if (--explosion->timer != 0)
        return;
    eraseExplosion(explosion);
    ++explosion->frame;
    showExplosionFrame(explosion);
}

void completeClippedExplosions(void) {
    Block* block = arena.invaders;
    for (uint8_t left = arena.explosions; left != 0; ++block) {
        if (block->direction > UpLeft) {
            --left;
            if (block->status & StatusClipped)
                drawBlockBehind(block);
        }
    }
}
