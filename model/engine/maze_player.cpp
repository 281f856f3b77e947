#include "maze_internal.h"

// The player is two characters square and stands on a grid of characters, so it covers one, two or four tiles.

/// The tile under a character of the map. Nothing outside it, where -1 has wrapped round to a large number.
static uint8_t* tileUnder(uint16_t x, uint16_t y) {
    x >>= 1;
    y >>= 1;
    return x < maze.width && y < maze.height ? &maze.map[cellAt((uint8_t)x, (uint8_t)y)] : 0;
}

/// The tile under one of the two characters that the player would enter next. Side 0 is the left or upper one.
static uint8_t* tileAhead(uint8_t direction, uint8_t side) {
    if (direction == Up || direction == Down)
        return tileUnder((uint16_t)(maze.playerX + side), (uint16_t)(maze.playerY + (direction == Up ? -1 : 2)));
    return tileUnder((uint16_t)(maze.playerX + (direction == Left ? -1 : 2)), (uint16_t)(maze.playerY + side));
}

static bool isShutDoor(const uint8_t* tile) {
    const uint8_t flags = maze.tileFlags[*tile];
    return (flags & TileStopsPlayer) && (flags & TileRoleBits) == RoleDoor;
}

static bool canEnter(const uint8_t* tile) {
    return tile && (!(maze.tileFlags[*tile] & TileStopsPlayer) || (maze.keys != 0 && isShutDoor(tile)));
}

static void openIfDoor(uint8_t* tile) {
    if (!isShutDoor(tile))
        return;
    *tile = maze.floorTile;
    --maze.keys;
    playEffect(&maze.sound, EffectDoor);
}

static void advancePlayer(uint8_t direction) {
    maze.playerX = (uint16_t)(maze.playerX + stepAcross[direction]);
    maze.playerY = (uint16_t)(maze.playerY + stepDown[direction]);
    maze.walkWait = maze.rules.walkPeriod;
}

static bool walk(uint8_t direction) {
    uint8_t* first = tileAhead(direction, 0);
    uint8_t* second = tileAhead(direction, 1);
    const bool firstFree = canEnter(first);
    const bool secondFree = canEnter(second);
    // Two doors side by side would take two keys at once, so the player must line up with one.
    if (firstFree && secondFree && (first == second || !isShutDoor(first) || !isShutDoor(second))) {
        openIfDoor(first);
        openIfDoor(second);
        advancePlayer(direction);
        return true;
    }
    if (!maze.rules.slideRoundCorners || !(firstFree || secondFree))
        return false;
    if (direction == Up || direction == Down)
        advancePlayer(firstFree ? Left : Right);
    else
        advancePlayer(firstFree ? Up : Down);
    return true;
}

/// There is no diagonal walk: of two ways held, the player keeps to the axis that it faces until that is blocked.
static void steerPlayer(void) {
    uint8_t way = stickDirection(maze.progress.input & (InputUp | InputDown));
    uint8_t otherWay = stickDirection(maze.progress.input & (InputLeft | InputRight));
    if (way == 0 || (otherWay != 0 && stepAcross[maze.facing] != 0)) {
        const uint8_t vertical = way;
        way = otherWay;
        otherWay = vertical;
    }
    if (way != 0)
        maze.facing = way;
    if (maze.walkWait != 0 && --maze.walkWait != 0)
        return;
    if (way != 0 && !walk(way) && otherWay != 0 && walk(otherWay))
        maze.facing = otherWay;
}

static void lightFlame(void) {
    // The first tile ahead that the player does not cover at all.
    const uint16_t x = (uint16_t)(maze.playerX + (maze.facing == Right ? 3 : stepAcross[maze.facing] * 2));
    const uint16_t y = (uint16_t)(maze.playerY + (maze.facing == Down ? 3 : stepDown[maze.facing] * 2));
    uint8_t* tile = tileUnder(x, y);
    if (!tile || maze.tileFlags[*tile] != RoleFloor || !(maze.tileFlags[maze.flameTile] & TileBurns))
        return;
    Flame* flame = maze.flames;
    for (uint8_t left = MazeMaxFlames; left != 0; --left, ++flame) {
        if (flame->ticks == 0) {
            flame->ticks = maze.rules.flameTicks;
            flame->cell = (uint16_t)(tile - maze.map);
            flame->beneath = *tile;
            *tile = maze.flameTile;
            playEffect(&maze.sound, EffectShot);
            return;
        }
    }
}

void updateFlames(void) {
    Flame* flame = maze.flames;
    for (uint8_t left = MazeMaxFlames; left != 0; --left, ++flame)
        if (flame->ticks != 0 && --flame->ticks == 0 && maze.map[flame->cell] == maze.flameTile)
            maze.map[flame->cell] = flame->beneath;
}

static void hurtPlayer(void) {
    maze.immunity = maze.rules.immunityTicks;
    playEffect(&maze.sound, EffectHurt);
    if (--maze.life == 0)
        enterPhase(&maze.progress, PhaseLost);
}

/// Takes what lies on a tile that the player covers, and says whether an enemy is there.
static bool touch(uint8_t* tile) {
    const uint8_t flags = maze.tileFlags[*tile];
    const uint8_t role = maze.rules.goal ? (uint8_t)(flags & TileRoleBits) : (uint8_t)RoleFloor;
    if (role == RoleKey && maze.keys != 99) {
        *tile = maze.floorTile;
        ++maze.keys;
        playEffect(&maze.sound, EffectPickUp);
    } else if (role == RoleExit) {
        playEffect(&maze.sound, EffectWin);
        enterPhase(&maze.progress, PhaseWon);
    }
    return (flags & TileIsEnemy) != 0;
}

static void touchCoveredTiles(void) {
    uint8_t* tile = tileUnder(maze.playerX, maze.playerY);
    bool enemy = false;
    for (uint8_t rows = (uint8_t)(1 + (maze.playerY & 1)); rows != 0; --rows, tile += maze.width) {
        if (touch(tile))
            enemy = true;
        if ((maze.playerX & 1) && touch(tile + 1))
            enemy = true;
    }
    if (maze.immunity != 0)
        --maze.immunity;
    else if (enemy && maze.rules.contact && maze.progress.phase == PhasePlaying)
        hurtPlayer();
}

void updatePlayer(void) {
    steerPlayer();
    if (maze.progress.input & InputFire)
        lightFlame();
    touchCoveredTiles();
}
