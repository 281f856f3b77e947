#include "model/project/parameters.hpp"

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
        {&R::shipSpeed, "shipSpeed", "Movement", "Ship speed", "Moves of the ship in a tick", Number, 1, 20, 2, "VJOY"},
        {&R::invaderSpeed, "invaderSpeed", "Movement", "Invader speed", "Moves of each invader in a tick",
         Number, 0, 20, 1, "VAUTO"},
        {&R::missileSpeed, "missileSpeed", "Movement", "Missile speed", "Moves of each missile in a tick",
         Number, 1, 20, 3, "VMISS"},
        {&R::stepX, "stepX", "Movement", "Step across", "Bytes covered by a move", Number, 1, 16, 1, "STEPX"},
        {&R::stepY, "stepY", "Movement", "Step up or down", "Lines covered by a move", Number, 1, 40, 4, "STEPY"},
        {&R::framesPerTick, "framesPerTick", "Movement", "Frames a tick", "How many 50 Hz frames a tick lasts",
         Number, 1, 25, 2},
        {&R::precision, "precision", "Movement", "Collisions", "Which screen bytes are tested before a step",
         Choice, PrecisionBox, PrecisionShape, PrecisionShape, {}, {"box", "tight box", "shape"}},
        {&R::fireMode, "fireMode", "Missiles", "Fire",
         "Where a missile goes: always up; along the stick, or up; along the stick, or the way it was last held",
         Choice, FireUp, FireAlongLastStick, FireUp, {}, {"up", "stick", "last stick"}},
        {&R::maxMissiles, "maxMissiles", "Missiles", "At once", "How many missiles can fly at once",
         Number, 0, ArenaMaxMissiles, 4},
        {&R::reloadTicks, "reloadTicks", "Missiles", "Reload", "Ticks between shots while fire is held",
         Number, 1, 255, 4},
        {&R::explosionPasses, "explosionPasses", "Invaders", "Explosion pace",
         "Invader passes that each picture of an explosion lasts", Number, 1, 40, 3},
        {&R::resurrectionDelay, "resurrectionDelay", "Invaders", "Resurrection",
         "A dead invader returns after one to two times this delay, in units of 25 ticks",
         NumberOrOff, 0, 127, 30, "RESURECT"},
        {&R::resurrectWhereKilled, "resurrectWhereKilled", "Invaders", "Return where killed",
         "A dead invader returns where it died, not at its place in the spawn list", Switch, 0, 1, 0},
        {&R::minePeriod, "minePeriod", "Invaders", "Mine every", "Invader moves between two mines",
         NumberOrOff, 0, 255, 255},
    };
    return parameters;
}

template <>
const std::vector<Parameter<ArenaGameRules>>& parametersOf() {
    using enum ParameterKind;
    using R = ArenaGameRules;
    static const std::vector<Parameter<R>> parameters{
        {&R::ships, "ships", "Score", "Ships", "Ships at the start of a game", Number, 1, 99, 3},
        {&R::invaderPoints, "invaderPoints", "Score", "Invader", "Points for an invader", Number, 0, 255, 10},
        {&R::minePoints, "minePoints", "Score", "Mine", "Points for a mine", Number, 0, 255, 1},
        {&R::winMultiplier, "winMultiplier", "Score", "Won round ×", "A won round's points are multiplied by this",
         Number, 1, 100, 10},
        {&R::extraShipHundreds, "extraShipHundreds", "Score", "Extra ship", "Hundreds of points that give a ship",
         NumberOrOff, 0, 255, 10},
        {&R::randomChallenge, "randomChallenge", "Game", "Random challenge",
         "Each round draws its speeds, fire mode and number of invaders", Switch, 0, 1, 0},
        {&R::refusalCost, "refusalCost", "Game", "Refusal cost", "Points lost by refusing a draw", Number, 0, 255, 10},
        {&R::minePen, "minePen", "Game", "Mine pen", "The pen by which the engine knows a mine", Number, 1, 15, 15},
        {&R::seed, "seed", "Game", "Seed", "The same seed and inputs give the same game", Number, 0, 255, 1},
        {&R::seedFromClock, "seedFromClock", "Game", "Seed from the clock",
         "The built game takes its seed from the moment at which the player starts", Switch, 0, 1, 1},
    };
    return parameters;
}

template <>
const std::vector<Parameter<MazeRules>>& parametersOf() {
    using enum ParameterKind;
    using R = MazeRules;
    static const std::vector<Parameter<R>> parameters{
        {&R::stepPeriod, "stepPeriod", "Enemies", "Step period", "Ticks between an enemy's steps: lower is harder",
         Number, 1, 250, 15},
        {&R::maxRange, "maxRange", "Enemies", "Longest run", "The most steps that an enemy takes before it turns",
         Number, 0, 254, 1},
        {&R::enemiesPerSpawn, "enemiesPerSpawn", "Enemies", "Per spawn point", "Enemies that each spawn point gives",
         Number, 1, MazeMaxEnemies, 5},
        {&R::maxSpawnPoints, "maxSpawnPoints", "Enemies", "Spawn point limit", "Only this many spawn points are used",
         NumberOrOff, 0, MazeMaxEnemies, 0},
        {&R::type2Anticlockwise, "type2Anticlockwise", "Enemies", "Type 2 turns left",
         "Type 2 turns anticlockwise; type 1 always turns clockwise", Switch, 0, 1, 1},
        {&R::randomFirstDirection, "randomFirstDirection", "Enemies", "Random first direction",
         "Otherwise every enemy starts facing up", Switch, 0, 1, 1},
        {&R::rangeFromLowBit, "rangeFromLowBit", "Enemies", "Range from the lowest bit",
         "A run is 0 or 1 steps, by the lowest bit of a draw, as in sample011", Switch, 0, 1, 0},
        {&R::stepRestartsCounter, "stepRestartsCounter", "Enemies", "A step restarts the counter",
         "Otherwise only a turn does", Switch, 0, 1, 1},
        {&R::fixedBlockers, "fixedBlockers", "Enemies", "Blocked by number",
         "Tiles 1, 2 and 11 to 18 block an enemy whatever their roles, as in sample011", Switch, 0, 1, 0},
        {&R::restoresTile, "restoresTile", "Enemies", "Restore the floor",
         "An enemy leaves behind what was there; otherwise it leaves tile 0", Switch, 0, 1, 1},
        {&R::queueAtSpawn, "queueAtSpawn", "Enemies", "Come out one by one",
         "Enemies wait until their spawn point is free; otherwise all start on it", Switch, 0, 1, 1},
        {&R::facesAfterTurn, "facesAfterTurn", "Enemies", "Face the new way at once",
         "Otherwise an enemy's picture changes on its next step", Switch, 0, 1, 1},
        {&R::halfTiles, "halfTiles", "Enemies", "Half-tile movement",
         "From half of the step period on, an enemy is drawn one character further along", Switch, 0, 1, 1},
        {&R::walkPeriod, "walkPeriod", "Player", "Walk period", "Ticks that half a tile takes", Number, 1, 16, 1},
        {&R::slideRoundCorners, "slideRoundCorners", "Player", "Slide round corners",
         "A player who misses an opening by half a tile is steered into it", Switch, 0, 1, 0},
        {&R::contact, "contact", "Player", "Enemies hurt", "Touching an enemy costs a life point", Switch, 0, 1, 1},
        {&R::life, "life", "Player", "Life", "Life points at the start of the level", Number, 1, 99, 16},
        {&R::immunityTicks, "immunityTicks", "Player", "Immunity", "Ticks of safety after being hurt",
         Number, 0, 255, 30},
        {&R::flames, "flames", "Flames", "Flames", "Fire lights a flame, and flames defeat enemies", Switch, 0, 1, 1},
        {&R::flameTicks, "flameTicks", "Flames", "Burn time", "Ticks that the player's flame lasts", Number, 1, 255, 60},
        {&R::returnTicks, "returnTicks", "Flames", "Return delay", "Ticks before a defeated enemy returns",
         Number, 1, 255, 150},
        {&R::enemyScore, "enemyScore", "Flames", "Score", "Points for a defeated enemy", Number, 0, 255, 100},
        {&R::goal, "goal", "Game", "Keys, doors and exit",
         "Doors need keys, the exit wins the level, and the side panel is shown", Switch, 0, 1, 1},
        {&R::framesPerTick, "framesPerTick", "Game", "Frames a tick", "How many video frames a tick lasts",
         Number, 1, 25, 2},
        {&R::seed, "seed", "Game", "Seed", "The same seed and inputs give the same game", Number, 0, 255, 127},
        {&R::seedFromClock, "seedFromClock", "Game", "Seed from the clock",
         "The built game takes its seed from the moment at which the player starts", Switch, 0, 1, 0},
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
