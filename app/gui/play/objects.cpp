#include "app/gui/play/objects.hpp"

#include "model/play/maze_inspection.hpp"

namespace lutin::gui {
namespace {

using Kind = GameObject::Kind;

std::vector<PlacedObject> arenaObjects(const ArenaState& state, const GameImage& image) {
    std::vector<PlacedObject> objects;
    const auto addBlocks = [&](Kind kind, int count) {
        for (int index = 0; index < count; ++index)
            if (const Block& block = *blockOf(state, {kind, index}); block.direction != BlockDead)
                objects.push_back({{kind, index}, {block.x, block.y, block.width, block.height}});
    };
    addBlocks(Kind::Player, 1);
    addBlocks(Kind::Enemy, state.usedBlocks);
    addBlocks(Kind::Missile, ArenaMaxMissiles);
    for (int index = 0; index < state.laidMines; ++index)
        objects.push_back({{Kind::Mine, index},
                           {state.mines[index].x, state.mines[index].y, image.table(SlotMineWidth)[0],
                            image.table(SlotMineHeight)[0]}});
    return objects;
}

std::vector<PlacedObject> mazeObjects(const MazeState& state) {
    std::vector<PlacedObject> objects{{{}, {state.playerX, state.playerY, 2, 2}}};
    for (int index = 0; index < state.enemyCount; ++index) {
        const Enemy& enemy = state.enemies[index];
        if (const Point place = drawnPlace(state, enemy); enemy.hit == EnemyOnMap)
            objects.push_back({{Kind::Enemy, index}, {place.x, place.y, 2, 2}});
    }
    return objects;
}

} // namespace

std::vector<PlacedObject> objectsOf(const Game& game) {
    if (!showsLevel(&game.progress()))
        return {};
    return game.arenaState() != nullptr ? arenaObjects(*game.arenaState(), game.image())
                                        : mazeObjects(*game.mazeState());
}

std::optional<GameObject> objectAt(const Game& game, QPoint place) {
    // A missile is small and quick, so a near miss counts.
    const QMargins reach = game.arenaState() != nullptr ? QMargins(1, 4, 1, 4) : QMargins(1, 1, 1, 1);
    auto objects = objectsOf(game);
    std::erase_if(objects, [&](const PlacedObject& placed) { return !(placed.place + reach).contains(place); });
    const auto nearest = std::ranges::min_element(objects, {}, [&](const PlacedObject& placed) {
        return std::pair(!placed.place.contains(place), (placed.place.center() - place).manhattanLength());
    });
    return nearest == objects.end() ? std::nullopt : std::optional(nearest->object);
}

std::optional<GameObject> objectAfter(const Game& game, std::optional<GameObject> object) {
    const auto objects = objectsOf(game);
    if (objects.empty())
        return std::nullopt;
    const auto next = std::ranges::find_if(objects, [&](const PlacedObject& placed) { return placed.object > object; });
    return (next != objects.end() ? *next : objects.front()).object;
}

const Block* blockOf(const ArenaState& state, GameObject object) {
    if (object.kind == Kind::Player)
        return &state.ship;
    if (object.kind == Kind::Mine)
        return nullptr;
    return object.kind == Kind::Enemy ? &state.invaders[object.index] : &state.missiles[object.index];
}

QRect windowOf(const MazeState& state) {
    return {windowOrigin(state.playerX, state.width), windowOrigin(state.playerY, state.height), MazeWindowSize,
            MazeWindowSize};
}

} // namespace lutin::gui
