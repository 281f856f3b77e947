#include "exporters/z80/link.hpp"

#include "exporters/game/make_image.hpp"
#include "exporters/z80/arena_routines.hpp"
#include "model/engine/arena_tables.h"

#include <fmt/ranges.h>

namespace lutin::z80 {
namespace {

/// AMSDOS keeps its own data from here up while it loads a file.
constexpr int cpcLoadEnd = 0xA67B;
constexpr int msxRomEnd = 0xC000;

/// "CHRPTN (4336 bytes), …", with a table's levels added up.
std::string largestParts(const GameImage& tables, int probeBytes) {
    std::map<std::string, int> sizes{{phrase("the collision lists of the moving sprites"), probeBytes}};
    for (int slot = 0; slot < GameImage::slotOfLevel(tables.levelCount(), 0); ++slot)
        sizes[slotName(tables.engine, slot)] += sizeOf(tables.table(slot));
    std::vector<std::pair<std::string, int>> ranked(sizes.begin(), sizes.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, int>::second);
    std::vector<std::string> parts;
    for (const auto& [name, size] : std::span(ranked).first(3))
        parts.push_back(phrase("{} ({} bytes)", name, size));
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

const Program& programOf(Engine engine) {
    return engine == Engine::Arena ? arenaProgram() : mazeProgram();
}

Bytes LinkedGame::memory() const {
    const ByteView code = programOf(image.engine).code;
    Bytes bytes(code.begin(), code.end());
    append(bytes, image.bytes);
    return bytes;
}

Result<LinkedGame> link(const GameImage& tables) {
    const bool onCpc = tables.engine == Engine::Arena;
    const int room = (onCpc ? cpcLoadEnd : msxRomEnd) - programOf(tables.engine).imageAddress();
    GameImage image = tables;
    const int needed = onCpc ? addArenaRoutines(image, room) : sizeOf(image.bytes);
    if (needed > room)
        return failure(
            "the game is {} bytes too large for {}, which leaves {} bytes beside the engine. The largest parts are {}",
            needed - room, onCpc ? phrase("a CPC 464") : phrase("a 32 KB cartridge"), room,
            largestParts(tables, needed - sizeOf(tables.bytes)));
    return LinkedGame{std::move(image), room - needed};
}

} // namespace lutin::z80
