#include "maze_internal.h"

// All 75 enemies of a sample011 game act on the same tick. The functions on that path are tiny on purpose: with few
// values alive at once, SDCC keeps them in registers.

static inline uint8_t mazeRandom(void) {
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

static void showEnemy(const Enemy* enemy) {
    maze.map[enemy->cell] = tileOf(enemy);
}

static uint16_t cellBeyond(uint8_t direction, const Enemy* enemy) {
    const uint8_t* place = &enemy->x;
    if (!(direction & 2))
        ++place;
    if (*place == maze.edges[direction])
        return NoCell;
    return (uint16_t)(maze.strides[direction] + enemy->cell);
}

static void aim(Enemy* enemy) {
    enemy->due = maze.rules.stepPeriod;
    enemy->ahead = cellBeyond(enemy->direction, enemy);
}

/// What follows a step or a turn is worked out on the next tick, which has less to do.
static inline void reconsider(Enemy* enemy) {
    enemy->due = 0;
    enemy->ahead = NoCell;
}

static void enterMap(Enemy* enemy) {
    uint8_t* tile = &maze.map[enemy->cell];
    // Another enemy or a flame is only passing, and must not be left behind for good.
    const bool passing = (maze.tileFlags[*tile] & (TileIsEnemy | TileBurns)) != 0;
    enemy->hit = EnemyOnMap;
    enemy->counter = 0;
    enemy->due = 0;
    if (enemy->range != 0)
        aim(enemy);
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
    enemy->ahead = NoCell;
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

bool isHalfway(const Enemy* enemy) {
    return enemy->counter > (uint8_t)((uint8_t)(maze.rules.stepPeriod - 1) >> 1) && !(enemy->ahead & NoCell) &&
           !(maze.tileFlags[maze.map[enemy->ahead]] & TileStopsEnemy);
}

static void turn(Enemy* enemy) {
    uint8_t change = 2;
    if (maze.rules.type2Anticlockwise && enemy->type == 2)
        change = 6;
    enemy->counter = 1; // like a step, a turn ends with the counter's rise for this tick
    enemy->direction = (uint8_t)((enemy->direction + change) & 7);
    enemy->range = drawRange();
    reconsider(enemy);
    if (maze.rules.facesAfterTurn)
        showEnemy(enemy);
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
    if (maze.rules.stepRestartsCounter)
        enemy->counter = 1;
    else if (enemy->counter != 255)
        ++enemy->counter;
    --enemy->range;
    reconsider(enemy);
}

static void arrive(Enemy* enemy, const uint8_t* tile) {
    if (maze.tileFlags[*tile] & TileBurns) {
        defeat(enemy);
        return;
    }
    if (maze.rules.restoresTile)
        enemy->beneath = *tile;
    showEnemy(enemy);
    countStep(enemy);
}

static void leaveTile(const Enemy* enemy) {
    maze.map[enemy->cell] = enemy->beneath;
}

static void step(Enemy* enemy) {
    leaveTile(enemy);
    enemy->cell = enemy->ahead;
    arrive(enemy, &maze.map[enemy->cell]);
}

static void act(Enemy* enemy);

static inline void countOrAct(Enemy* enemy) {
    if (enemy->counter < enemy->due)
        ++enemy->counter;
    else
        act(enemy);
}

static void aimAndGoOn(Enemy* enemy) {
    aim(enemy);
    countOrAct(enemy);
}

static void actWithoutCell(Enemy* enemy) {
    if (enemy->hit != EnemyOnMap)
        enterMapIfFree(enemy);
    else if (enemy->range != 0 && enemy->due == 0)
        aimAndGoOn(enemy);
    else
        turn(enemy);
}

static void act(Enemy* enemy) {
    const uint16_t ahead = enemy->ahead;
    if (ahead & NoCell)
        actWithoutCell(enemy);
    else if (maze.tileFlags[maze.map[ahead]] & TileStopsEnemy)
        turn(enemy);
    else
        step(enemy);
}

void updateEnemies(void) {
    uint8_t left = maze.enemyCount;
    if (left == 0)
        return;
    Enemy* enemy = maze.enemies;
    do {
        countOrAct(enemy);
        ++enemy;
    } while (--left != 0);
}
