#include "model/play/danger_map.hpp"

#include "model/play/game.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>

namespace lutin {
namespace {

using Visits = std::vector<std::int64_t>;

/// The level must last for the whole run: nothing hurts in the maze, and the arena has ships to spare.
GameImage withEndlessPlayer(GameImage image) {
    if (image.engine == Engine::Maze) {
        const int rules = image.offsetOf(GameImage::slotOfLevel(image.bytes[ImageStartLevel], SlotMazeRules));
        image.bytes[rules + offsetof(MazeRules, contact)] = 0;
    } else {
        const int rules = image.offsetOf(SlotGameRules);
        image.bytes[rules + offsetof(ArenaGameRules, ships)] = 99;
        image.bytes[rules + offsetof(ArenaGameRules, randomChallenge)] = 0;
    }
    return image;
}

void countEnemies(const MazeState& state, Visits& visits) {
    for (const Enemy& enemy : std::span(state.enemies, state.enemyCount))
        visits[enemy.cell] += enemy.hit == EnemyOnMap ? 1 : 0;
}

/// Marks only each rectangle's corners; sumCorners fills them in afterwards.
void countInvaders(const ArenaState& state, Visits& corners) {
    const auto mark = [&](int x, int y, int amount) {
        if (x < ArenaColumns && y < ArenaLines)
            corners[y * ArenaColumns + x] += amount;
    };
    for (const Block& block : std::span(state.invaders, state.usedBlocks)) {
        if (block.direction == BlockDead || block.direction > UpLeft || (block.traits & TraitHarmless) != 0)
            continue;
        mark(block.x, block.y, 1);
        mark(block.x + block.width, block.y, -1);
        mark(block.x, block.y + block.height, -1);
        mark(block.x + block.width, block.y + block.height, 1);
    }
}

void sumCorners(Visits& visits) {
    for (int cell = 0; cell < sizeOf(visits); ++cell)
        visits[cell] += cell % ArenaColumns != 0 ? visits[cell - 1] : 0;
    for (int cell = ArenaColumns; cell < sizeOf(visits); ++cell)
        visits[cell] += visits[cell - ArenaColumns];
}

/// Returns how long the first ship lasted.
int runIdle(GameImage image, int seed, int ticks, Visits& visits) {
    image.bytes[ImageSeed] = lowByte(seed);
    Game game(std::make_shared<GameImage>(std::move(image)));
    const Progress& progress = game.progress();
    int survival = ticks;
    for (int played = 0; played < ticks && progress.phase != PhaseWon && progress.phase != PhaseGameOver;) {
        const bool playing = progress.phase == PhasePlaying;
        game.tick(0);
        if (!playing)
            continue;
        ++played;
        if (progress.phase == PhaseLost)
            survival = std::min(survival, played);
        if (game.mazeState() != nullptr)
            countEnemies(*game.mazeState(), visits);
        else
            countInvaders(*game.arenaState(), visits);
    }
    return survival;
}

} // namespace

std::optional<DangerMap> mapDanger(const GameImage& image, int ticks, const std::stop_token& stop,
                                   const std::function<void()>& onSeedDone) {
    const GameImage endless = withEndlessPlayer(image);
    DangerMap map{
        .width = ArenaColumns, .height = ArenaLines, .survival = std::vector<int>(dangerSeeds), .ticks = ticks};
    if (image.engine == Engine::Maze) {
        const ByteView size = image.levelTable(image.bytes[ImageStartLevel], SlotMapSize);
        map.width = wordAt(size, 0);
        map.height = wordAt(size, 2);
    }
    map.visits.resize(static_cast<std::size_t>(map.width) * map.height);

    std::vector<Visits> shares(std::max(std::thread::hardware_concurrency(), 1U), map.visits);
    std::atomic<int> nextSeed = 0;
    std::vector<std::jthread> workers;
    workers.reserve(shares.size());
    for (Visits& share : shares) {
        workers.emplace_back([&] {
            for (int seed = nextSeed++; seed < dangerSeeds && !stop.stop_requested(); seed = nextSeed++) {
                map.survival[seed] = runIdle(endless, seed, ticks, share);
                if (onSeedDone)
                    onSeedDone();
            }
        });
    }
    workers.clear();
    if (stop.stop_requested())
        return std::nullopt;

    for (const Visits& share : shares)
        std::ranges::transform(map.visits, share, map.visits.begin(), std::plus());
    if (image.engine == Engine::Arena)
        sumCorners(map.visits);
    else
        map.survival.clear();
    return map;
}

} // namespace lutin
