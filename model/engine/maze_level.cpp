#include "maze_internal.h"

uint16_t cellAt(uint8_t x, uint8_t y) {
    return (uint16_t)(maze.rowStarts[y] + x);
}

void changeScene(void) {
    if (++maze.scene == 0)
        maze.scene = 1;
}

static uint8_t flagsOfRole(uint8_t role) {
    uint8_t flags = role;
    if (role == RoleWall || (role == RoleDoor && maze.rules.goal))
        flags |= TileStopsPlayer;
    if (role == RoleFlame && maze.rules.flames)
        flags |= TileBurns;
    if (role != RoleFloor && role != RoleFlame && !maze.rules.fixedBlockers)
        flags |= TileStopsEnemy;
    return flags;
}

static void loadEnemyTiles(uint8_t* tiles, uint16_t slot) {
    const uint8_t* table = tableAt(slot);
    const uint8_t flags = maze.rules.fixedBlockers ? TileIsEnemy : TileIsEnemy | TileStopsEnemy;
    for (uint8_t direction = Up; direction <= Left; direction += 2) {
        const uint8_t tile = table[direction];
        tiles[direction] = tile;
        maze.tileFlags[tile] |= flags;
    }
}

static void loadTileFlags(void) {
    const uint8_t* roles = tableAt(SlotTileRoles);
    const uint16_t count = tableSize(SlotTileRoles);
    maze.floorTile = 0;
    maze.flameTile = 0;
    // Backwards, so that the first floor and the first flame are the ones that stay.
    uint8_t tile = 0;
    do {
        --tile;
        const uint8_t role = tile < count ? roles[tile] : (uint8_t)RoleFloor;
        uint8_t flags = flagsOfRole(role);
        if (maze.rules.fixedBlockers && isFixedBlocker(tile))
            flags |= TileStopsEnemy;
        maze.tileFlags[tile] = flags;
        if (role == RoleFloor)
            maze.floorTile = tile;
        else if (role == RoleFlame)
            maze.flameTile = tile;
    } while (tile != 0);
    loadEnemyTiles(maze.enemyTiles[0], SlotEnemyTiles1);
    loadEnemyTiles(maze.enemyTiles[1], SlotEnemyTiles2);
}

static void loadMapSize(void) {
    const uint8_t* size = tableAt(levelSlot(maze.progress.level, SlotMapSize));
    maze.width = size[0];
    maze.height = size[2];
    for (uint8_t y = 0; y != maze.height; ++y)
        maze.rowStarts[y + 1] = (uint16_t)(maze.rowStarts[y] + maze.width);
    maze.edges[Right] = (uint8_t)(maze.width - 1);
    maze.edges[Down] = (uint8_t)(maze.height - 1);
    maze.strides[Up] = (int16_t)-maze.width;
    maze.strides[Right] = 1;
    maze.strides[Down] = maze.width;
    maze.strides[Left] = -1;
}

void loadMazeRules(void) {
    loadMapSize();
    maze.rules = *(const struct MazeRules*)tableAt(levelSlot(maze.progress.level, SlotMazeRules));
    loadTileFlags();
}

/// The table's size tells its depth: a map is wide enough for each depth to give another.
static uint8_t mapDepth(uint16_t slot) {
    const uint16_t size = tableSize(slot);
    if (size == cellAt(0, maze.height))
        return 8;
    const uint8_t halfWidth = (uint8_t)((maze.width + 1) >> 1);
    return size == (uint16_t)(halfWidth * maze.height) ? 4 : 2;
}

void unpackMap(uint8_t* tiles) {
    const uint16_t slot = levelSlot(maze.progress.level, SlotMap);
    const uint8_t* packed = tableAt(slot);
    const uint8_t bits = mapDepth(slot);
    const uint8_t mask = (uint8_t)((1 << bits) - 1);
    for (uint8_t y = 0; y != maze.height; ++y) {
        uint8_t shift = 0;
        uint8_t byte = 0;
        for (uint8_t x = 0; x != maze.width; ++x) {
            if (shift == 0) {
                byte = *packed++;
                shift = 8;
            }
            shift -= bits;
            *tiles++ = (uint8_t)(byte >> shift & mask);
        }
    }
}

void startMazeLevel(uint8_t seed) {
    const uint8_t* start = tableAt(levelSlot(maze.progress.level, SlotStart));
    unpackMap(maze.map);
    maze.playerX = (uint16_t)(start[0] * 2);
    maze.playerY = (uint16_t)(start[1] * 2);
    maze.facing = Down;
    maze.walkWait = 0;
    maze.life = maze.rules.life;
    maze.immunity = 0;
    maze.keys = 0;
    maze.random = seed;
    for (uint8_t flame = 0; flame != MazeMaxFlames; ++flame)
        maze.flames[flame].ticks = 0;
    createEnemies();
    enterPhase(&maze.progress, PhasePlaying);
    changeScene();
}
