#include "tests/engine/arena_scene.hpp"

#include "model/play/arena_pictures.hpp"
#include "model/project/pictures.hpp"

namespace lutin::test {

ArenaScene::ArenaScene(Point ship) : project(newCpcProject(0)) {
    addSprite({{"11", "11", "11", "11"}});
    addSprite({{"22", "22", "22", "22"}});
    addSprite({{"3", "3"}});
    addSprite({{"33", "33", "33", "33"}});
    addSprite({std::vector<std::string>(8, "3333")});
    project.cpc.explosion = {SmallBlast, MiddleBlast, LargeBlast};
    project.cpc.missile = Grid(2, 2, 4);
    level().ship = Spawn{ShipPicture, cpc::screenAddress(ship)};
    rules().invaderSpeed = 0;
    rules().minePeriod = 0;
    rules().resurrectionDelay = 0;
}

int ArenaScene::addSprite(const std::vector<std::vector<std::string>>& frames) {
    const int number = pictureCount(project.cpc) + 1;
    Sprite& sprite = project.cpc.sprites.emplace_back(Sprite{.name = "sprite"});
    for (const auto& rows : frames) {
        Grid pens(2 * sizeOf(rows[0]), sizeOf(rows));
        for (int y = 0; y < pens.height(); ++y)
            for (int x = 0; x < pens.width(); ++x)
                pens.set(x, y, rows[y][x / 2] == '.' ? 0 : lowByte(rows[y][x / 2] - '0'));
        sprite.frames.push_back({pens, 2});
    }
    return number;
}

void ArenaScene::addInvader(Point place, const InvaderKind& kind, int picture) {
    level().invaders.push_back({picture, cpc::screenAddress(place), sizeOf(project.cpc.kinds)});
    project.cpc.kinds.push_back(kind);
}

Game ArenaScene::startHeading(Direction direction) {
    rules().invaderSpeed = std::max<std::uint8_t>(rules().invaderSpeed, 1);
    return startWhere(project, [&](const Game& game) { return arenaOf(game).invaders[0].direction == direction; });
}

std::uint8_t screenByte(Game& game, Point place) {
    return game.videoMemory()[cpc::screenAddress(place) - cpc::screenBase];
}

bool screenMatchesState(Game& game, bool whole) {
    const ArenaState& state = arenaOf(game);
    const GameImage& image = game.image();
    const ByteView screen = game.videoMemory();
    Bytes front(screen.size());
    std::vector<bool> covered(screen.size());
    std::vector<bool> explained(screen.size());
    const auto draw = [&](const Picture& picture, Point corner, bool behind) {
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const int offset = cpc::screenAddress({corner.x + x, corner.y + y}) - cpc::screenBase;
                if (picture.at(x, y) == 0)
                    continue;
                covered[offset] = true;
                explained[offset] = explained[offset] || screen[offset] == picture.at(x, y);
                front[offset] = behind ? front[offset] : picture.at(x, y);
            }
        }
    };
    for (std::span<const Block> blocks : {std::span<const Block>(&state.ship, 1), {state.missiles}, {state.invaders}})
        for (const Block& block : blocks)
            if (block.direction != BlockDead)
                draw(pictureOf(block, image.bytes.data()), placeOf(block), block.direction > UpLeft);
    for (const Mine& mine : std::span(state.mines, state.laidMines))
        draw({image.table(SlotMine).data(), image.table(SlotMineWidth)[0], image.table(SlotMineHeight)[0]},
             {mine.x, mine.y}, false);

    for (int offset = 0; offset < sizeOf(screen); ++offset) {
        const bool stray = screen[offset] != 0 && !explained[offset];
        const bool missing =
            covered[offset] && (screen[offset] == 0 || (front[offset] != 0 && front[offset] != screen[offset]));
        if (stray || (whole && missing))
            return false;
    }
    return true;
}

} // namespace lutin::test
