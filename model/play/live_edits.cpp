// Edits that reach a game in mid-play. The built game never needs this, so it is not in model/engine.

#include "model/play/arena_probes.hpp"
#include "model/play/running.hpp"

#include <algorithm>
#include <utility>

namespace lutin {
namespace {

bool levelTablesDiffer(const GameImage& a, const GameImage& b, int level, std::initializer_list<int> slots) {
    return std::ranges::any_of(
        slots, [&](int slot) { return !std::ranges::equal(a.levelTable(level, slot), b.levelTable(level, slot)); });
}

/// A picture that grew may no longer fit where it stands, so the nearest free place is looked for.
void settle(Block& block) {
    const int centreX = block.x + block.width / 2;
    const int centreY = block.y + block.height / 2;
    for (int reach = 0; reach < ArenaColumns; ++reach) {
        for (int direction = Up; direction <= UpLeft; ++direction) {
            const int x = centreX + wayOf(direction).x * reach;
            const int y = centreY + wayOf(direction).y * reach * 2;
            centreBlock(&block, lowByte(std::clamp(x, 0, +ArenaColumns)), lowByte(std::clamp(y, 0, +ArenaLines)));
            if (!findObstacle(&block))
                return;
        }
    }
}

void redrawMoving(Block& block) {
    if (!isMoving(&block))
        return;
    if (block.picture == 0)
        setMissilePicture(&block);
    else
        setPicture(&block, block.picture);
    settle(block);
    drawBlock(&block);
}

void redrawMines() {
    setMinePicture(&arena.spare);
    for (const Mine& mine : std::vector(arena.mines, arena.mines + std::exchange(arena.laidMines, 0))) {
        placeMine(&mine);
        if (mine.x + arena.spare.width > ArenaColumns || mine.y + arena.spare.height > ArenaLines ||
            findObstacle(&arena.spare))
            continue;
        drawBlock(&arena.spare);
        arena.mines[arena.laidMines++] = mine;
    }
}

void redrawRound() {
    for (Block& missile : std::span(arena.missiles).subspan(arena.rules.maxMissiles)) {
        if (std::exchange(missile.direction, BlockDead) != BlockDead)
            --arena.flyingMissiles;
    }
    clearScreen();
    redrawMoving(arena.ship);
    std::ranges::for_each(arena.invaders, redrawMoving);
    std::ranges::for_each(arena.missiles, redrawMoving);
    redrawMines();
    for (Block& block : arena.invaders) {
        if (block.direction > UpLeft) {
            setPicture(&block, block.picture);
            centreBlock(&block, block.deathX, block.deathY);
            block.status |= StatusClipped;
            drawBlockBehind(&block);
        }
    }
}

/// Blocks point into the image, so those that are not fitted to a new one must go.
void dropObjects() {
    for (std::span<Block> blocks : {std::span<Block>(&arena.ship, 1), {arena.missiles}, {arena.invaders}})
        std::ranges::fill(blocks, Block{});
}

/// Blocks hold picture numbers and traits, which mean something else once frames or kinds are added or removed.
bool castDiffers(const GameImage& before, const GameImage& now) {
    const ByteView a = before.table(SlotAnimations);
    const ByteView b = now.table(SlotAnimations);
    for (int entry = 0; entry < sizeOf(a); entry += AnimationEntrySize)
        if (entry >= sizeOf(b) || a[entry + AnimationLast] != b[entry + AnimationLast])
            return true;
    return !std::ranges::equal(before.table(SlotKinds), now.table(SlotKinds));
}

Bytes terrainOf(const GameImage& image) {
    const std::uint8_t* const running = std::exchange(gameImage, image.bytes.data());
    Bytes tiles(static_cast<std::size_t>(maze.width) * maze.height);
    unpackMap(tiles.data());
    gameImage = running;
    return tiles;
}

/// Lifts enemies and flames off the map, changes the cells that were edited, and puts them back.
void patchTerrain(const Bytes& before, const Bytes& now) {
    const std::span enemies(maze.enemies, maze.enemyCount);
    for (const Enemy& enemy : enemies)
        if (enemy.hit == EnemyOnMap)
            maze.map[enemy.cell] = enemy.beneath;
    for (Flame& flame : maze.flames)
        if (flame.ticks != 0 && before[flame.cell] != now[flame.cell])
            flame.ticks = 0;
    for (int cell = 0; cell < sizeOf(now); ++cell)
        if (before[cell] != now[cell])
            maze.map[cell] = now[cell];
    for (Enemy& enemy : enemies) {
        enemy.score = maze.rules.enemyScore;
        if (enemy.due != 0)
            enemy.due = enemy.hit == EnemyOnMap ? maze.rules.stepPeriod : maze.rules.returnTicks;
        if (enemy.hit == EnemyOnMap && before[enemy.cell] != now[enemy.cell] && maze.rules.restoresTile != 0)
            enemy.beneath = now[enemy.cell];
        if (enemy.hit == EnemyOnMap)
            maze.map[enemy.cell] = maze.enemyTiles[enemy.type - 1][enemy.direction];
    }
}

} // namespace

void adoptArenaImage(const GameImage& before, const GameImage& now) {
    const int level = arena.progress.level;
    const ArenaRules drawnRules = arena.rules;
    const bool wasChallenge = arena.gameRules.randomChallenge != 0;
    loadArenaRules();
    if (arena.rules.minePeriod != drawnRules.minePeriod)
        arena.movesToNextMine = arena.rules.minePeriod;
    if (wasChallenge && arena.gameRules.randomChallenge != 0)
        for (auto field :
             {&ArenaRules::shipSpeed, &ArenaRules::invaderSpeed, &ArenaRules::missileSpeed, &ArenaRules::fireMode})
            arena.rules.*field = drawnRules.*field;

    const bool restarts =
        castDiffers(before, now) ||
        levelTablesDiffer(before, now, level, {SlotInvaders, SlotShip, SlotInvaderCount, SlotInvaderKinds});
    const int phase = arena.progress.phase;
    if (!restarts && showsLevel(&arena.progress)) {
        redrawRound();
        return;
    }
    dropObjects();
    if (restarts && (phase == PhasePlaying || phase == PhaseOffer))
        prepareRound();
    else if (!showsLevel(&arena.progress))
        drawArenaPage();
}

void adoptMazeImage(const GameImage& before, const GameImage& now) {
    const int level = maze.progress.level;
    const MazeRules oldRules = maze.rules;
    loadMazeRules();
    changeScene();
    if (!showsLevel(&maze.progress))
        return;
    const bool otherEnemies =
        std::ranges::any_of(std::array{&MazeRules::enemiesPerSpawn, &MazeRules::maxSpawnPoints,
                                       &MazeRules::queueAtSpawn, &MazeRules::restoresTile, &MazeRules::seed},
                            [&](auto field) { return oldRules.*field != maze.rules.*field; });
    if (otherEnemies ||
        levelTablesDiffer(before, now, level, {SlotMapSize, SlotStart, SlotSpawnPoints, SlotSpawnTypes})) {
        startMazeLevel(level == now.bytes[ImageStartLevel] ? now.bytes[ImageSeed] : maze.rules.seed);
        return;
    }
    if (oldRules.life != maze.rules.life)
        maze.life = maze.rules.life;
    patchTerrain(terrainOf(before), terrainOf(now));
}

} // namespace lutin
