#include "exporters/game/trace.hpp"

#include <fmt/format.h>
#include <zlib.h>

namespace lutin {
namespace {

std::string lineOf(int tick, int random, ByteView first, ByteView second) {
    return fmt::format("{},{},{:08x},{:08x}\n", tick, random, crc32_z(0, first.data(), first.size()),
                       crc32_z(0, second.data(), second.size()));
}

} // namespace

std::string traceHeader(Engine engine) {
    return engine == Engine::Maze ? "tick,rng,map_crc32,enemies_crc32\n" : "tick,rng,screen_crc32,invaders_crc32\n";
}

std::string traceLine(Game& game) {
    Bytes records;
    if (const MazeState* state = game.mazeState()) {
        for (const Enemy& enemy : std::span(state->enemies, state->enemyCount))
            append(records, std::array{enemy.type, enemy.x, enemy.y, enemy.direction, enemy.range, enemy.counter});
        return lineOf(game.ticks(), state->random, ByteView(state->map, state->width * state->height), records);
    }
    const ArenaState& state = *game.arenaState();
    for (const Block& block : std::span(state.invaders, state.usedBlocks))
        append(records, std::array{block.picture, block.x, block.y, block.direction});
    return lineOf(game.ticks(), state.random, game.videoMemory(), records);
}

} // namespace lutin
