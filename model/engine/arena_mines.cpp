#include "arena_internal.h"

void placeMine(const Mine* mine) {
    arena.spare.x = mine->x;
    arena.spare.y = mine->y;
}

void layMine(const Block* invader) {
    const uint8_t behind = (uint8_t)(1 + ((invader->direction + 3) & 7));
    if (arena.laidMines == ArenaMaxMines)
        return;
    setMinePicture(&arena.spare);
    if (!placeSpareBeside(invader, behind) || findObstacle(&arena.spare))
        return;
    drawBlock(&arena.spare);
    Mine* mine = &arena.mines[arena.laidMines];
    mine->x = arena.spare.x;
    mine->y = arena.spare.y;
    ++arena.laidMines;
}

static bool hitHasMinePen(void) {
    const uint8_t* penBytes = tableAt(SlotPenBytes);
    const uint8_t difference = (uint8_t)(screenLine(arena.hitY)[arena.hitX] ^ penBytes[PenByteMine]);
    // Each pixel's bits lie one place below those of the pixel before, and the last pixel has bit 0.
    for (uint8_t pixel = penBytes[PenByteFirstPixel];; pixel >>= 1) {
        if ((difference & pixel) == 0)
            return true;
        if (pixel & 1)
            return false;
    }
}

Mine* findHitMine(void) {
    if (arena.laidMines == 0 || !hitHasMinePen())
        return 0;
    setMinePicture(&arena.spare);
    Mine* mine = arena.mines;
    for (uint8_t left = arena.laidMines; left != 0; --left, ++mine) {
        placeMine(mine);
        if (ownsHit(&arena.spare))
            return mine;
    }
    return 0;
}

void removeMine(Mine* mine) {
    setMinePicture(&arena.spare);
    placeMine(mine);
    eraseBlock(&arena.spare);
    --arena.laidMines;
    *mine = arena.mines[arena.laidMines];
}
