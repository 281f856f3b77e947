#include "arena_internal.h"

uint8_t arenaRandom(void) {
    // A 16-bit xorshift, which visits every state but 0.
    uint16_t state = arena.random;
    state ^= (uint16_t)(state << 7);
    state ^= (uint16_t)(state >> 9);
    state ^= (uint16_t)(state << 8);
    arena.random = state;
    return (uint8_t)(state >> 8);
}

uint8_t arenaRandomBelow(uint8_t limit) {
    const uint8_t draw = arenaRandom();
    return (uint8_t)((uint16_t)(draw * limit) >> 8);
}

bool isMoving(const Block* block) {
    return (uint8_t)(block->direction - 1) < UpLeft;
}

static void setPictureNumber(Block* block, uint8_t number) {
    block->picture = number;
    block->routines = arena.levelRoutines != 0 ? readWord(gameImage + arena.levelRoutines + number * 2) : 0;
}

void setPicture(Block* block, uint8_t number) {
    const uint16_t start = tableOffset(SlotSprites);
    const uint8_t* entry = gameImage + start + 1;
    const uint8_t index = (uint8_t)(number - 1);
    if (*tableAt(SlotIntervals) == 0) {
        const uint16_t size = (uint16_t)(entry[0] * entry[1]);
        block->pixels = (uint16_t)(start + 3 + size * index);
    } else {
        entry += index * 4;
        block->pixels = (uint16_t)(start + readWord(entry));
        entry += 2;
    }
    block->height = entry[0];
    block->width = entry[1];
    setPictureNumber(block, number);
}

void setMissilePicture(Block* block) {
    block->pixels = tableOffset(SlotMissile);
    block->height = *tableAt(SlotMissileHeight);
    block->width = *tableAt(SlotMissileWidth);
    setPictureNumber(block, 0);
}

void setMinePicture(Block* block) {
    block->pixels = tableOffset(SlotMine);
    block->height = *tableAt(SlotMineHeight);
    block->width = *tableAt(SlotMineWidth);
    block->picture = 0;
    block->routines = 0;
}

void takeSpawnEntry(Block* block, const uint8_t* entry) {
    const uint8_t high = entry[SpawnAddressHigh];
    uint16_t inBlock = (uint16_t)((high & 7) << 8 | entry[SpawnAddressLow]);
    uint8_t y = (uint8_t)(high >> 3 & 7);
    for (; inBlock >= ArenaColumns; inBlock -= ArenaColumns)
        y += 8;
    block->x = (uint8_t)inBlock;
    block->y = y;
    setPicture(block, entry[SpawnPicture]);
}

static uint8_t centredWithin(uint8_t centre, uint8_t size, uint8_t room) {
    const uint8_t half = (uint8_t)(size >> 1);
    const uint8_t last = (uint8_t)(room - size);
    if (centre < half)
        return 0;
    centre -= half;
    return centre > last ? last : centre;
}

void centreBlock(Block* block, uint8_t x, uint8_t y) {
    block->x = centredWithin(x, block->width, ArenaColumns);
    block->y = centredWithin(y, block->height, ArenaLines);
}

/// How far from a block's corner a neighbour's lies, along one axis.
static int16_t offsetBeside(int8_t side, uint8_t size, uint8_t neighbourSize) {
    if (side < 0)
        return (int16_t)-neighbourSize;
    if (side > 0)
        return size;
    return (int16_t)((size >> 1) - (neighbourSize >> 1));
}

bool placeSpareBeside(const Block* block, uint8_t direction) {
    const int16_t x = (int16_t)(block->x + offsetBeside(stepAcross[direction], block->width, arena.spare.width));
    const int16_t y = (int16_t)(block->y + offsetBeside(stepDown[direction], block->height, arena.spare.height));
    if (x < 0 || y < 0 || x + arena.spare.width > ArenaColumns || y + arena.spare.height > ArenaLines)
        return false;
    arena.spare.x = (uint8_t)x;
    arena.spare.y = (uint8_t)y;
    return true;
}

bool rectanglesOverlap(const Block* a, const Block* b) {
    // Neither sum passes 200.
    if (a->x >= (uint8_t)(b->x + b->width) || b->x >= (uint8_t)(a->x + a->width))
        return false;
    return a->y < (uint8_t)(b->y + b->height) && b->y < (uint8_t)(a->y + a->height);
}

bool ownsHit(const Block* block) {
    // A hit left of or above the block wraps round to a large number.
    const uint8_t column = (uint8_t)(arena.hitX - block->x);
    if (column >= block->width)
        return false;
    const uint8_t row = (uint8_t)(arena.hitY - block->y);
    if (row >= block->height)
        return false;
    return gameImage[(uint16_t)(block->pixels + row * block->width + column)] != 0;
}

Block* findHitOwner(Block* first, uint8_t count) {
    for (Block* block = first; count != 0; --count, ++block) {
        // The first test repeats ownsHit's, to save the Z80 a call for nearly every block.
        if ((uint8_t)(arena.hitX - block->x) < block->width && isMoving(block) && ownsHit(block))
            return block;
    }
    return 0;
}
