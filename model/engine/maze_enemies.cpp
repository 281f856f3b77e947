#include "maze_internal.h"

enum { OutsideMap = 0xFFFF };

static uint8_t mazeRandom(void) {
    maze.random = (uint8_t)(maze.random * 5 + 123);
    return maze.random;
}

static uint8_t drawRange(void) {
    const uint8_t draw = mazeRandom();
    if (maze.rules.rangeFromLowBit)
        return draw & 1;
    const uint8_t choices = (uint8_t)(maze.rules.maxRange + 1);
    return (uint8_t)((uint16_t)(draw * choices) >> 8);
}

static uint8_t tileOf(const Enemy* enemy) {
    return enemy->type == 1 ? maze.enemyTiles[0][enemy->direction] : maze.enemyTiles[1][enemy->direction];
}

/// An enemy whose range is used up turns on the next tick.
static inline void setRange(Enemy* enemy, uint8_t range) {
    enemy->range = range;
    enemy->due = range != 0 ? maze.rules.stepPeriod : 0;
}

static void enterMap(Enemy* enemy) {
    uint8_t* tile = &maze.map[enemy->cell];
    // Another enemy or a flame is only passing, and must not be left behind for good.
    const bool passing = (maze.tileFlags[*tile] & (TileIsEnemy | TileBurns)) != 0;
    enemy->hit = EnemyOnMap;
    enemy->counter = 0;
    setRange(enemy, enemy->range);
    if (!maze.rules.restoresTile)
        enemy->beneath = 0;
    else
        enemy->beneath = passing ? maze.floorTile : *tile;
    *tile = tileOf(enemy);
}

static void enterMapIfFree(Enemy* enemy) {
    if (!(maze.tileFlags[maze.map[enemy->cell]] & (TileIsEnemy | TileBurns)) || !maze.rules.queueAtSpawn)
        enterMap(enemy);
}

static void sendHome(Enemy* enemy) {
    enemy->x = enemy->spawnX;
    enemy->y = enemy->spawnY;
    enemy->cell = cellAt(enemy->x, enemy->y);
    enemy->counter = 0;
}

static void createEnemy(Enemy* enemy, const uint8_t* place, uint8_t fixedType) {
    // The draw is made even for a fixed type, so that fixing one point's type changes no other enemy.
    const uint8_t drawnType = mazeRandom() < 128 ? 1 : 2;
    enemy->type = fixedType != 0 ? fixedType : drawnType;
    enemy->direction = maze.rules.randomFirstDirection ? (uint8_t)((mazeRandom() >> 5) | 1) : (uint8_t)Up;
    enemy->range = drawRange();
    enemy->spawnX = place[0];
    enemy->spawnY = place[1];
    enemy->score = maze.rules.enemyScore;
    enemy->hit = EnemyQueued;
    enemy->due = 0;
    sendHome(enemy);
    enterMapIfFree(enemy);
}

void createEnemies(void) {
    const uint16_t typeSlot = levelSlot(maze.progress.level, SlotSpawnTypes);
    const uint8_t* types = tableAt(typeSlot);
    const uint8_t* place = tableAt(levelSlot(maze.progress.level, SlotSpawnPoints));
    uint16_t points = tableSize(typeSlot);
    if (maze.rules.maxSpawnPoints != 0 && points > maze.rules.maxSpawnPoints)
        points = maze.rules.maxSpawnPoints;
    maze.enemyCount = 0;
    for (uint16_t point = 0; point != points; ++point, place += 2, ++types) {
        for (uint8_t left = maze.rules.enemiesPerSpawn; left != 0 && maze.enemyCount != MazeMaxEnemies; --left) {
            Enemy* enemy = &maze.enemies[maze.enemyCount];
            createEnemy(enemy, place, *types);
            // Each queue starts a tick ahead of the one before, so that their steps spread evenly over the ticks.
            if (maze.rules.queueAtSpawn && enemy->hit == EnemyOnMap)
                enemy->counter = (uint8_t)(point % maze.rules.stepPeriod);
            ++maze.enemyCount;
        }
    }
}

static uint16_t cellAhead(const Enemy* enemy) {
    const uint16_t cell = enemy->cell;
    const uint8_t direction = enemy->direction;
    if (direction == Up) {
        if (enemy->y != 0)
            return (uint16_t)(cell - maze.width);
    } else if (direction == Left) {
        if (enemy->x != 0)
            return (uint16_t)(cell - 1);
    } else if (direction == Right) {
        if ((uint8_t)(enemy->x + 1) != maze.width)
            return (uint16_t)(cell + 1);
    } else if ((uint8_t)(enemy->y + 1) != maze.height) {
        return (uint16_t)(cell + maze.width);
    }
    return OutsideMap;
}

static uint8_t flagsAt(uint16_t cell) {
    return (uint8_t)(cell >> 8) == OutsideMap >> 8 ? (uint8_t)TileStopsEnemy : maze.tileFlags[maze.map[cell]];
}

bool isHalfway(const Enemy* enemy) {
    if (enemy->counter <= (uint8_t)((uint8_t)(maze.rules.stepPeriod - 1) >> 1) || enemy->due == 0 ||
        enemy->hit != EnemyOnMap)
        return false;
    return !(flagsAt(cellAhead(enemy)) & TileStopsEnemy);
}

/// Like a step, a turn ends with the counter's rise for this tick.
static void turn(Enemy* enemy) {
    uint8_t direction = (uint8_t)(enemy->direction + 2);
    if (maze.rules.type2Anticlockwise && enemy->type == 2)
        direction += 4;
    enemy->direction = direction & 7;
    enemy->counter = 1;
    setRange(enemy, drawRange());
    if (maze.rules.facesAfterTurn)
        maze.map[enemy->cell] = tileOf(enemy);
}

static void defeat(Enemy* enemy) {
    enemy->hit = EnemyDefeated;
    enemy->due = maze.rules.returnTicks;
    sendHome(enemy);
    addToScore(&maze.progress, enemy->score);
    playEffect(&maze.sound, EffectExplosion);
}

static void countStep(Enemy* enemy) {
    const uint8_t direction = enemy->direction;
    if (direction == Up)
        --enemy->y;
    else if (direction == Right)
        ++enemy->x;
    else if (direction == Down)
        ++enemy->y;
    else
        --enemy->x;
    if (--enemy->range == 0)
        enemy->due = 0;
    if (maze.rules.stepRestartsCounter)
        enemy->counter = 1;
    else if (enemy->counter != 255)
        ++enemy->counter;
}

static void leaveTile(const Enemy* enemy) {
    maze.map[enemy->cell] = enemy->beneath;
}

static void arrive(Enemy* enemy, uint8_t* tile) {
    if (maze.tileFlags[*tile] & TileBurns) {
        defeat(enemy);
        return;
    }
    if (maze.rules.restoresTile)
        enemy->beneath = *tile;
    *tile = tileOf(enemy);
    countStep(enemy);
}

static void moveTo(Enemy* enemy, uint16_t cell) {
    leaveTile(enemy);
    enemy->cell = cell;
    arrive(enemy, &maze.map[cell]);
}

static void step(Enemy* enemy) {
    const uint16_t ahead = cellAhead(enemy);
    if (flagsAt(ahead) & TileStopsEnemy)
        turn(enemy);
    else
        moveTo(enemy, ahead);
}

static void act(Enemy* enemy) {
    if (enemy->hit != EnemyOnMap)
        enterMapIfFree(enemy);
    else if (enemy->due == 0)
        turn(enemy);
    else
        step(enemy);
}

void updateEnemies(void) {
    Enemy* enemy = maze.enemies;
    for (uint8_t left = maze.enemyCount; left != 0; --left, ++enemy) {
        const uint8_t counter = enemy->counter;
        if (counter < enemy->due)
            enemy->counter = (uint8_t)(counter + 1);
        else
            act(enemy);
    }
}
