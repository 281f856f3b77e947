#include "model/project/parameters.hpp"

#include "model/base/phrase.hpp"

#include <cstring>

bool operator==(const ArenaRules& a, const ArenaRules& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
}

bool operator==(const ArenaGameRules& a, const ArenaGameRules& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
}

bool operator==(const MazeRules& a, const MazeRules& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
}

namespace lutin {

// clang-format off
template <>
const std::vector<Parameter<ArenaRules>>& parametersOf() {
    using enum ParameterKind;
    using R = ArenaRules;
    static const std::vector<Parameter<R>> parameters{
        {&R::shipSpeed, "shipSpeed", later("Movement"), later("Ship speed"),
         later("Moves of the ship in a tick"), Number, 1, 20, 2, "VJOY"},
        {&R::invaderSpeed, "invaderSpeed", later("Movement"), later("Invader speed"),
         later("Moves of each invader in a tick. DIRHAS turns one that is blocked"), Number, 0, 20, 1, "VAUTO"},
        {&R::missileSpeed, "missileSpeed", later("Movement"), later("Missile speed"),
         later("Moves of each missile in a tick"), Number, 1, 20, 3, "VMISS"},
        {&R::stepX, "stepX", later("Movement"), later("Step across"),
         later("Bytes covered by a move"), Number, 1, 16, 1, "STEPX"},
        {&R::stepY, "stepY", later("Movement"), later("Step up or down"),
         later("Lines covered by a move"), Number, 1, 40, 4, "STEPY"},
        {&R::framesPerTick, "framesPerTick", later("Movement"), later("Frames a tick"),
         later("How many 50 Hz frames a tick lasts"), Number, 1, 25, 2},
        {&R::precision, "precision", later("Movement"), later("Collisions"),
         later("Which screen bytes are tested before a step, and how QUELSPT finds their owner"),
         Choice, PrecisionBox, PrecisionShape, PrecisionShape, {},
         {later("box"), later("tight box"), later("shape")}},
        {&R::fireMode, "fireMode", later("Missiles"), later("Fire"),
         later("Where a missile goes: always up; along the stick, or up; along the stick, or the way it was last held"),
         Choice, FireUp, FireAlongLastStick, FireUp, {}, {later("up"), later("stick"), later("last stick")}},
        {&R::maxMissiles, "maxMissiles", later("Missiles"), later("At once"),
         later("How many missiles can fly at once"), Number, 0, ArenaMaxMissiles, 4},
        {&R::reloadTicks, "reloadTicks", later("Missiles"), later("Reload"),
         later("Ticks between shots while fire is held"), Number, 1, 255, 4},
        {&R::explosionPasses, "explosionPasses", later("Invaders"), later("Explosion pace"),
         later("Invader passes that each picture of an explosion lasts"), Number, 1, 40, 3},
        {&R::resurrectionDelay, "resurrectionDelay", later("Invaders"), later("Resurrection"),
         later("A dead invader returns after one to two times this delay, in units of 25 ticks (NEWINVAD)"),
         NumberOrOff, 0, 127, 30, "RESURECT"},
        {&R::resurrectWhereKilled, "resurrectWhereKilled", later("Invaders"), later("Return where killed"),
         later("A dead invader returns where it died, not at its place in the spawn list"), Switch, 0, 1, 0},
        {&R::minePeriod, "minePeriod", later("Invaders"), later("Mine every"),
         later("Invader moves between two mines"), NumberOrOff, 0, 255, 255},
    };
    return parameters;
}

template <>
const std::vector<Parameter<ArenaGameRules>>& parametersOf() {
    using enum ParameterKind;
    using R = ArenaGameRules;
    static const std::vector<Parameter<R>> parameters{
        {&R::ships, "ships", later("Score"), later("Ships"),
         later("Ships at the start of a game"), Number, 1, 99, 3},
        {&R::invaderPoints, "invaderPoints", later("Score"), later("Invader"),
         later("Points for an invader"), Number, 0, 255, 10},
        {&R::minePoints, "minePoints", later("Score"), later("Mine"),
         later("Points for a mine"), Number, 0, 255, 1},
        {&R::winMultiplier, "winMultiplier", later("Score"), later("Won round ×"),
         later("A won round's points are multiplied by this"), Number, 1, 100, 10},
        {&R::extraShipHundreds, "extraShipHundreds", later("Score"), later("Extra ship"),
         later("Hundreds of points that give a ship"), NumberOrOff, 0, 255, 10},
        {&R::randomChallenge, "randomChallenge", later("Game"), later("Random challenge"),
         later("Each round draws its speeds, fire mode and number of invaders"), Switch, 0, 1, 0},
        {&R::refusalCost, "refusalCost", later("Game"), later("Refusal cost"),
         later("Points lost by refusing a draw"), Number, 0, 255, 10},
        {&R::minePen, "minePen", later("Game"), later("Mine pen"),
         later("The pen by which the engine knows a mine"), Number, 1, 15, 15},
        {&R::seed, "seed", later("Game"), later("Seed"),
         later("The same seed and inputs give the same game"), Number, 0, 255, 1},
        {&R::seedFromClock, "seedFromClock", later("Game"), later("Seed from the clock"),
         later("The built game takes its seed from the moment at which the player starts"), Switch, 0, 1, 1},
    };
    return parameters;
}

template <>
const std::vector<Parameter<MazeRules>>& parametersOf() {
    using enum ParameterKind;
    using R = MazeRules;
    static const std::vector<Parameter<R>> parameters{
        {&R::stepPeriod, "stepPeriod", later("Enemies"), later("Step period"),
         later("Ticks between an enemy's steps: lower is harder"), Number, 1, 250, 15},
        {&R::maxRange, "maxRange", later("Enemies"), later("Longest run"),
         later("The most steps that an enemy takes before it turns"), Number, 0, 254, 1},
        {&R::enemiesPerSpawn, "enemiesPerSpawn", later("Enemies"), later("Per spawn point"),
         later("Enemies that each spawn point gives"), Number, 1, MazeMaxEnemies, 5},
        {&R::maxSpawnPoints, "maxSpawnPoints", later("Enemies"), later("Spawn point limit"),
         later("Only this many spawn points are used"), NumberOrOff, 0, MazeMaxEnemies, 0},
        {&R::type2Anticlockwise, "type2Anticlockwise", later("Enemies"), later("Type 2 turns left"),
         later("Type 2 turns anticlockwise; type 1 always turns clockwise"), Switch, 0, 1, 1},
        {&R::randomFirstDirection, "randomFirstDirection", later("Enemies"), later("Random first direction"),
         later("Otherwise every enemy starts facing up"), Switch, 0, 1, 1},
        {&R::rangeFromLowBit, "rangeFromLowBit", later("Enemies"), later("Range from the lowest bit"),
         later("A run is 0 or 1 steps, by the lowest bit of a draw, as in sample011"), Switch, 0, 1, 0},
        {&R::stepRestartsCounter, "stepRestartsCounter", later("Enemies"), later("A step restarts the counter"),
         later("Otherwise only a turn does"), Switch, 0, 1, 1},
        {&R::fixedBlockers, "fixedBlockers", later("Enemies"), later("Blocked by number"),
         later("Tiles 1, 2 and 11 to 18 block an enemy whatever their roles, as in sample011"), Switch, 0, 1, 0},
        {&R::restoresTile, "restoresTile", later("Enemies"), later("Restore the floor"),
         later("An enemy leaves behind what was there; otherwise it leaves tile 0"), Switch, 0, 1, 1},
        {&R::queueAtSpawn, "queueAtSpawn", later("Enemies"), later("Come out one by one"),
         later("Enemies wait until their spawn point is free; otherwise all start on it"), Switch, 0, 1, 1},
        {&R::facesAfterTurn, "facesAfterTurn", later("Enemies"), later("Face the new way at once"),
         later("Otherwise an enemy's picture changes on its next step"), Switch, 0, 1, 1},
        {&R::halfTiles, "halfTiles", later("Enemies"), later("Half-tile movement"),
         later("From half of the step period on, an enemy is drawn one character further along"), Switch, 0, 1, 1},
        {&R::walkPeriod, "walkPeriod", later("Player"), later("Walk period"),
         later("Ticks that half a tile takes"), Number, 1, 16, 1},
        {&R::slideRoundCorners, "slideRoundCorners", later("Player"), later("Slide round corners"),
         later("A player who misses an opening by half a tile is steered into it"), Switch, 0, 1, 0},
        {&R::contact, "contact", later("Player"), later("Enemies hurt"),
         later("Touching an enemy costs a life point"), Switch, 0, 1, 1},
        {&R::life, "life", later("Player"), later("Life"),
         later("Life points at the start of the level"), Number, 1, 99, 16},
        {&R::immunityTicks, "immunityTicks", later("Player"), later("Immunity"),
         later("Ticks of safety after being hurt"), Number, 0, 255, 30},
        {&R::flames, "flames", later("Flames"), later("Flames"),
         later("Fire lays the first tile whose role is flame, and flames defeat enemies"), Switch, 0, 1, 1},
        {&R::flameTicks, "flameTicks", later("Flames"), later("Burn time"),
         later("Ticks that the player's flame lasts"), Number, 1, 255, 60},
        {&R::returnTicks, "returnTicks", later("Flames"), later("Return delay"),
         later("Ticks before a defeated enemy returns"), Number, 1, 255, 150},
        {&R::enemyScore, "enemyScore", later("Flames"), later("Score"),
         later("Points for a defeated enemy"), Number, 0, 255, 100},
        {&R::goal, "goal", later("Game"), later("Keys, doors and exit"),
         later("Doors need keys, the exit wins the level, and the side panel is shown"), Switch, 0, 1, 1},
        {&R::framesPerTick, "framesPerTick", later("Game"), later("Frames a tick"),
         later("How many video frames a tick lasts"), Number, 1, 25, 2},
        {&R::seed, "seed", later("Game"), later("Seed"),
         later("The same seed and inputs give the same game"), Number, 0, 255, 127},
        {&R::seedFromClock, "seedFromClock", later("Game"), later("Seed from the clock"),
         later("The built game takes its seed from the moment at which the player starts"), Switch, 0, 1, 0},
    };
    return parameters;
}
// clang-format on

MazeRules withRuleSet(MazeRules rules, MazeRuleSet set) {
    const bool standard = set == MazeRuleSet::Standard;
    using R = MazeRules;
    for (auto field : {&R::type2Anticlockwise, &R::randomFirstDirection, &R::stepRestartsCounter, &R::restoresTile,
                       &R::queueAtSpawn, &R::facesAfterTurn, &R::halfTiles, &R::contact, &R::flames, &R::goal})
        rules.*field = standard ? 1 : 0;
    rules.rangeFromLowBit = rules.fixedBlockers = standard ? 0 : 1;
    rules.stepPeriod = standard ? 15 : 30;
    rules.maxSpawnPoints = standard ? 0 : 15;
    return rules;
}

} // namespace lutin
