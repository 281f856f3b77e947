#include "app/gui/play/facts.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/hardware/cpc.hpp"
#include "model/play/arena_inspection.hpp"

#include <QCoreApplication>

namespace lutin::gui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(lutin::gui::GameObject)
};

QString digits(int value) {
    return QString::number(value);
}

QString placeText(double x, double y) {
    return QString("%1, %2").arg(x).arg(y);
}

QString directionText(int direction) {
    const std::array names{Words::tr("none"),      Words::tr("up"),         Words::tr("up right"),
                           Words::tr("right"),     Words::tr("down right"), Words::tr("down"),
                           Words::tr("down left"), Words::tr("left"),       Words::tr("up left")};
    return QString("%1 (%2)").arg(direction).arg(direction <= UpLeft ? names[direction] : Words::tr("exploding"));
}

QString traitsText(int traits) {
    const std::array names{Words::tr("indestructible"), Words::tr("breeder"), Words::tr("cruiser"),
                           Words::tr("harmless"), Words::tr("animated")};
    QStringList had;
    for (int bit = 0; bit < sizeOf(names); ++bit)
        if ((traits >> bit & 1) != 0)
            had << names[bit];
    return had.isEmpty() ? Words::tr("none") : had.join(", ");
}

QString nameOfNumber(int number) {
    switch (number) {
    case ShipObject:
        return Words::tr("ship");
    case ExplosionObject:
        return Words::tr("explosion");
    case MineObject:
        return Words::tr("mine");
    case MissileObject:
        return Words::tr("missile");
    default:
        return Words::tr("invader %1").arg(number);
    }
}

int knownAs(GameObject object) {
    if (object.kind == GameObject::Kind::Enemy)
        return object.index + 1;
    return object.kind == GameObject::Kind::Player    ? ShipObject
           : object.kind == GameObject::Kind::Missile ? MissileObject
                                                      : MineObject;
}

/// The engine starts with POSCOL at the screen's first byte, which is a hit only in a tick that has one.
QString lastHitText(const Game& game) {
    const Point place{game.arenaState()->hitX, game.arenaState()->hitY};
    return place == Point() && game.collisions().empty() ? Words::tr("none") : hexText(cpc::screenAddress(place), 4);
}

std::vector<Fact> arenaFacts(const ArenaState& state, GameObject object) {
    const Block* block = blockOf(state, object);
    if (block == nullptr) {
        if (object.index >= state.laidMines)
            return {{Words::tr("State"), Words::tr("gone")}};
        const Mine& mine = state.mines[object.index];
        return {{Words::tr("Address"), hexText(cpc::screenAddress({mine.x, mine.y}), 4)},
                {Words::tr("Column, line"), placeText(mine.x, mine.y)}};
    }
    const bool dead = block->direction == BlockDead;
    std::vector<Fact> facts{
        {Words::tr("Known as"), digits(knownAs(object)), "SPAFFICH"},
        {Words::tr("Top left"), hexText(topLeftAddress(*block), 4), "VISADRES"},
        {Words::tr("Far corner"), block->width == 0 ? QString() : hexText(oppositeCornerAddress(*block), 4),
         "COINOPPO"},
        {Words::tr("Direction"), dead ? Words::tr("0 (dead)") : directionText(block->direction), "STOCKDIR, DIRHAS"},
        {Words::tr("State"), digits(block->frame), "ETATSPT"},
        {Words::tr("Column, line"), placeText(block->x, block->y)},
        {Words::tr("Bytes × lines"), QString("%1 × %2").arg(block->width).arg(block->height)},
        {Words::tr("Picture"), digits(block->picture)}};
    if (object.kind == GameObject::Kind::Enemy)
        facts.insert(facts.end(), {{Words::tr("Timer"), digits(block->timer)},
                                   {Words::tr("Hits left"), digits(block->hits)},
                                   {Words::tr("Traits"), traitsText(block->traits)}});
    return facts;
}

std::vector<Fact> mazeFacts(const MazeState& state, GameObject object) {
    if (object.kind == GameObject::Kind::Player)
        return {{Words::tr("Tile x, y"), placeText(state.playerX / 2.0, state.playerY / 2.0)},
                {Words::tr("Facing"), directionText(state.facing)},
                {Words::tr("Life"), digits(state.life)},
                {Words::tr("Immunity"), digits(state.immunity)},
                {Words::tr("Keys"), digits(state.keys)}};
    if (object.index >= state.enemyCount)
        return {{Words::tr("State"), Words::tr("gone")}};
    const Enemy& enemy = state.enemies[object.index];
    const std::array states{Words::tr("on the map"), Words::tr("defeated"), Words::tr("queued")};
    return {{Words::tr("Type"), digits(enemy.type)},
            {Words::tr("Tile x, y"), placeText(enemy.x, enemy.y)},
            {Words::tr("Direction"), directionText(enemy.direction)},
            {Words::tr("Range"), digits(enemy.range)},
            {Words::tr("Counter"), Words::tr("%1 of %2").arg(enemy.counter).arg(enemy.due)},
            {Words::tr("Hit flag"), QString("%1 (%2)").arg(enemy.hit).arg(states[enemy.hit])},
            {Words::tr("Spawn x, y"), placeText(enemy.spawnX, enemy.spawnY)},
            {Words::tr("Tile beneath"), digits(enemy.beneath)},
            {Words::tr("Score"), digits(enemy.score)}};
}

} // namespace

QString nameOf(const Game& game, GameObject object) {
    if (game.arenaState() != nullptr)
        return nameOfNumber(knownAs(object));
    return object.kind == GameObject::Kind::Player ? Words::tr("player") : Words::tr("enemy %1").arg(object.index + 1);
}

QString describeCollision(const Collision& collision) {
    return Words::tr("%1 hit %2").arg(nameOfNumber(collision.mover), nameOfNumber(collision.owner));
}

std::vector<Fact> factsOf(const Game& game, GameObject object) {
    return game.arenaState() != nullptr ? arenaFacts(*game.arenaState(), object) : mazeFacts(*game.mazeState(), object);
}

std::vector<Fact> factsOf(const Game& game) {
    if (const ArenaState* state = game.arenaState())
        return {{Words::tr("Invaders"), digits(state->liveInvaders), "NBSPACTI"},
                {Words::tr("Explosions"), digits(state->explosions), "FLAGEXPLOS"},
                {Words::tr("Missiles"), digits(state->flyingMissiles), "NBMISS"},
                {Words::tr("Last hit"), lastHitText(game), "POSCOL"},
                {Words::tr("Mines"), digits(state->laidMines)}};
    const MazeState& state = *game.mazeState();
    const auto onMap = std::ranges::count(std::span(state.enemies, state.enemyCount), +EnemyOnMap, &Enemy::hit);
    return {{Words::tr("Enemies out"), Words::tr("%1 of %2").arg(onMap).arg(state.enemyCount)},
            {Words::tr("Window x, y"), placeText(windowOf(state).x() / 2.0, windowOf(state).y() / 2.0)},
            {Words::tr("Chance"), digits(state.random)}};
}

} // namespace lutin::gui
