// The arena's primitives on the desktop. They do plainly what resources/z80/arena.s and the generated code do fast,
// and the lockstep tests hold the two together.

#include "model/hardware/cpc.hpp"
#include "model/play/arena_pictures.hpp"
#include "model/play/running.hpp"

namespace {

using lutin::Point;

constexpr auto lineOffsets = [] {
    std::array<std::uint16_t, ArenaLines> offsets{};
    for (int y = 0; y < ArenaLines; ++y)
        offsets[y] = static_cast<std::uint16_t>(lutin::cpc::screenAddress({0, y}) - lutin::cpc::screenBase);
    return offsets;
}();

/// Calls `visit(screenByte, pictureByte)` for each byte of the block's rectangle.
template <class Visit>
void forEachByte(const Block& block, Visit visit) {
    const lutin::Picture picture = lutin::pictureOf(block, gameImage);
    std::uint8_t* const column = lutin::runningChips->videoMemory.data() + block.x;
    const std::uint16_t* const lines = &lineOffsets[block.y];
    for (int y = 0; y < picture.height; ++y) {
        std::uint8_t* const screen = column + lines[y];
        for (int x = 0; x < picture.width; ++x)
            visit(screen[x], picture.at(x, y));
    }
}

/// Keeps the first byte that is not 0 among those of a rectangle that `isTested(x, y)` picks.
template <class IsTested>
bool findHit(Point corner, Point size, IsTested isTested) {
    const std::uint8_t* const column = lutin::runningChips->videoMemory.data() + corner.x;
    for (int y = 0; y < size.y; ++y) {
        const std::uint8_t* const screen = column + lineOffsets[corner.y + y];
        for (int x = 0; x < size.x; ++x) {
            if (screen[x] != 0 && isTested(x, y)) {
                arena.hitX = lutin::lowByte(corner.x + x);
                arena.hitY = lutin::lowByte(corner.y + y);
                return true;
            }
        }
    }
    return false;
}

/// Whether a step of a move that began at `block` meets anything but the block itself.
bool stepHits(const Block& block, Point next, Point way) {
    const lutin::Picture picture = lutin::pictureOf(block, gameImage);
    if (arena.rules.precision != PrecisionShape) {
        const auto [corner, size] = lutin::leadingEdge(picture, arena.rules.precision, way);
        return findHit({next.x + corner.x, next.y + corner.y}, size, [](int, int) { return true; });
    }
    const Point shift{next.x - block.x, next.y - block.y};
    return findHit(next, {picture.width, picture.height}, [&](int x, int y) {
        return picture.at(x, y) != 0 && picture.around(x + shift.x, y + shift.y) == 0;
    });
}

MoveResult moveAlongAxis(Block& block, Point way, int steps) {
    Point reached{block.x, block.y};
    MoveResult result = MoveFree;
    for (; steps > 0 && way != Point{} && result == MoveFree; --steps) {
        const Point next{reached.x + way.x, reached.y + way.y};
        if (next.x < 0 || next.y < 0 || next.x + block.width > ArenaColumns || next.y + block.height > ArenaLines)
            result = MoveReachedEdge;
        else if (stepHits(block, next, way))
            result = MoveHit;
        else
            reached = next;
    }
    if (reached != Point{block.x, block.y}) {
        eraseBlock(&block);
        block.x = lutin::lowByte(reached.x);
        block.y = lutin::lowByte(reached.y);
        drawBlock(&block);
    }
    return result;
}

int numberOf(const Block* block) {
    if (block == &arena.ship)
        return lutin::ShipObject;
    return block->picture == 0 ? lutin::MissileObject : static_cast<int>(block - arena.invaders) + 1;
}

/// For the play-test's overlay. The rules search only as far as their reaction needs.
int ownerOfHit() {
    for (std::span<Block> blocks :
         {std::span<Block>(&arena.ship, 1), {arena.missiles}, {arena.invaders, arena.usedBlocks}})
        if (const Block* owner = findHitOwner(blocks.data(), lutin::lowByte(lutin::sizeOf(blocks))))
            return numberOf(owner);
    const Block spare = arena.spare;
    const bool mine = findHitMine() != nullptr;
    arena.spare = spare;
    return mine ? lutin::MineObject : lutin::ExplosionObject;
}

} // namespace

uint8_t moveBlock(Block* block) {
    const Point way = lutin::wayOf(block->direction);
    MoveResult result = moveAlongAxis(*block, {0, way.y}, arena.rules.stepY);
    if (result == MoveFree)
        result = moveAlongAxis(*block, {way.x, 0}, arena.rules.stepX);
    if (result == MoveHit)
        lutin::runningChips->collisions.push_back({numberOf(block), ownerOfHit(), {arena.hitX, arena.hitY}});
    return result;
}

bool findObstacle(const Block* block) {
    const lutin::Picture picture = lutin::pictureOf(*block, gameImage);
    return findHit({block->x, block->y}, {picture.width, picture.height},
                   [&](int x, int y) { return picture.at(x, y) != 0; });
}

bool showSpareInstead(const Block* block) {
    eraseBlock(block);
    const bool fits = !findObstacle(&arena.spare);
    drawBlock(fits ? &arena.spare : block);
    return fits;
}

void drawBlock(const Block* block) {
    forEachByte(*block, [](std::uint8_t& screen, std::uint8_t pixels) { screen = pixels != 0 ? pixels : screen; });
}

bool drawBlockBehind(const Block* block) {
    bool clipped = false;
    forEachByte(*block, [&](std::uint8_t& screen, std::uint8_t pixels) {
        if (screen == 0)
            screen = pixels;
        else if (pixels != 0)
            clipped = true;
    });
    return clipped;
}

void eraseBlock(const Block* block) {
    forEachByte(*block, [](std::uint8_t& screen, std::uint8_t pixels) { screen = pixels != 0 ? 0 : screen; });
}

uint8_t* screenLine(uint8_t y) {
    return lutin::runningChips->videoMemory.data() + lineOffsets[y];
}

void clearScreen() {
    lutin::runningChips->videoMemory.fill(0);
}
