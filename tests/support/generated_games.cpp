#include "tests/support/generated_games.hpp"

#include "model/project/pictures.hpp"

#include <algorithm>
#include <random>

namespace lutin::test {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    int between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    std::uint8_t byte(int least = 0, int most = 255) { return lowByte(between(least, most)); }
    bool oneIn(int chances) { return between(1, chances) == 1; }

private:
    std::mt19937 random_;
};

/// Ragged and full of holes, since those are what the shape test has to get right.
Grid raggedPicture(Dice& dice, int mode, Point size) {
    const int perByte = cpc::pixelsPerByte(mode);
    Grid pens(size.x * perByte, size.y);
    const int usedHeight = dice.oneIn(3) ? (size.y + 1) / 2 : size.y;
    for (int y = 0; y < usedHeight; ++y)
        for (int x = 0; x < size.x; ++x)
            if (!dice.oneIn(3) || (x == 0 && y == 0))
                pens.set(x * perByte + dice.between(0, perByte - 1), y,
                         dice.byte(1, std::min(cpc::penCount(mode) - 2, 4)));
    return pens;
}

std::vector<int> somePictures(Dice& dice, const CpcContent& content, int most) {
    std::vector<int> pictures(dice.between(0, most));
    for (int& picture : pictures)
        picture = dice.between(1, pictureCount(content));
    return pictures;
}

ArenaLevel generatedWave(Dice& dice, const CpcContent& content, int precision) {
    ArenaLevel level{.name = "wave"};
    level.rules = {dice.byte(1, 3),    dice.byte(dice.oneIn(6) ? 0 : 1, 2),
                   dice.byte(1, 4),    dice.byte(1, 3),
                   dice.byte(1, 9),    1,
                   lowByte(precision), dice.byte(1, 3),
                   dice.byte(2, 8),    dice.byte(1, 4),
                   dice.byte(1, 4),    dice.byte(0, 1),
                   dice.byte(0, 1),    dice.oneIn(4) ? std::uint8_t{0} : dice.byte(3, 90)};
    const auto spawnAt = [&](int column, int row) {
        return Spawn{dice.between(1, pictureCount(content)), cpc::screenAddress({column * 8, row * 21}),
                     dice.between(0, sizeOf(content.kinds) - 1)};
    };
    const int count = dice.oneIn(5) ? dice.between(55, 64) : dice.between(1, 18);
    for (int index = 0; index < count; ++index)
        level.invaders.push_back(spawnAt(index % 10, index / 10));
    if (dice.oneIn(4))
        level.playingLimit = (count + 1) / 2;
    level.ship = spawnAt(dice.between(0, 9), 8);
    return level;
}

MazeRules generatedMazeRules(Dice& dice, unsigned seed) {
    auto rules =
        withRuleSet(standardRules<MazeRules>(), seed % 4 == 1 ? MazeRuleSet::Sample011 : MazeRuleSet::Standard);
    for (const auto& parameter : parametersOf<MazeRules>())
        if (seed % 4 == 3 && parameter.kind == ParameterKind::Switch)
            rules.*parameter.field = dice.byte(0, 1);
    rules.stepPeriod = dice.byte(1, 9);
    rules.maxRange = dice.byte(1, 12);
    rules.enemiesPerSpawn = dice.byte(1, 5);
    rules.walkPeriod = dice.byte(1, 2);
    rules.slideRoundCorners = dice.byte(0, 1);
    rules.life = dice.byte(2, 12);
    rules.immunityTicks = dice.byte(0, 30);
    rules.returnTicks = dice.byte(1, 40);
    rules.framesPerTick = 1;
    rules.seed = dice.byte();
    return rules;
}

MazeLevel generatedMazeLevel(Dice& dice, unsigned seed) {
    MazeLevel level{.name = "level", .rules = generatedMazeRules(dice, seed)};
    const std::array<Point, 4> sizes{
        {{dice.between(10, 30), dice.between(10, 14)}, {10, dice.between(10, 40)}, {255, 10}, {11, 255}}};
    const Point size = sizes[dice.oneIn(4) ? dice.between(2, 3) : dice.between(0, 1)];
    level.map = Grid(size.x, size.y);
    level.bitsPerTile = 2 << dice.between(0, 2);
    const Bytes tiles{1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 6, 6, 5, 200};
    const int choices = level.bitsPerTile == 2 ? 12 : sizeOf(tiles) - (level.bitsPerTile == 4 ? 1 : 0);
    const auto anyCell = [&] { return Point{dice.between(0, size.x - 1), dice.between(0, size.y - 1)}; };
    for (int scattered = 0; scattered < size.x * size.y / 4; ++scattered)
        level.map.set(anyCell(), tiles[dice.between(0, choices - 1)]);
    level.start = dice.oneIn(2) ? anyCell() : Point{size.x - 1, size.y - 1};
    level.map.set(level.start, 0);
    for (int count = dice.between(1, 20); count > 0; --count) {
        level.spawnPoints.push_back({anyCell(), dice.between(0, 2)});
        level.map.set(level.spawnPoints.back().cell, 3);
    }
    return level;
}

} // namespace

Project generatedArena(unsigned seed) {
    Dice dice(seed);
    Project project = newCpcProject(static_cast<int>(seed % 2));
    CpcContent& content = project.cpc;
    content.intervals = seed / 2 % 2 == 0 ? Intervals::Fixed : Intervals::Variable;
    for (int count = dice.between(2, 9); count > 0; --count) {
        Sprite sprite{.name = "thing", .pingPong = dice.oneIn(2)};
        const Point size{dice.between(1, 7), dice.between(1, 20)};
        for (int frames = dice.between(1, 3); frames > 0; --frames)
            sprite.frames.push_back({raggedPicture(dice, content.mode, size), dice.between(1, 5)});
        content.sprites.push_back(std::move(sprite));
    }
    content.missile = raggedPicture(dice, content.mode, {dice.between(1, 2), dice.between(1, 6)});
    content.explosion = somePictures(dice, content, 4);
    for (int count = 0; count < 5; ++count)
        content.kinds.push_back({"kind", dice.between(1, 2), dice.oneIn(8), dice.oneIn(3), dice.oneIn(5),
                                 !dice.oneIn(4), dice.oneIn(2), somePictures(dice, content, 2)});
    content.rules.randomChallenge = dice.oneIn(3) ? 1 : 0;
    content.rules.extraShipHundreds = dice.byte(0, 3);
    content.rules.ships = dice.byte(1, 3);
    content.rules.seed = dice.byte();
    content.rules.seedFromClock = dice.byte(0, 1);
    content.levels.clear();
    for (int count = dice.between(1, 3); count > 0; --count)
        content.levels.push_back(generatedWave(dice, content, static_cast<int>((2 + seed / 4) % 3)));
    return project;
}

Project generatedMaze(unsigned seed) {
    Dice dice(seed);
    Project project = newMsxProject(MazeRuleSet::Standard);
    MsxContent& content = project.msx;
    for (int code = 0x60; code < 0x100; code += dice.between(1, 3)) {
        Character character{lowByte(code)};
        std::ranges::generate(character.glyph.pattern, [&] { return dice.byte(); });
        std::ranges::generate(character.glyph.colours, [&] { return dice.byte(); });
        content.characters.push_back(character);
    }
    if (seed % 2 == 0)
        content.characters.push_back({0, content.characters[0].glyph});
    content.tiles.resize(dice.oneIn(2) ? 19 : 256);
    for (Tile& tile : content.tiles)
        std::ranges::generate(tile.characters, [&] { return dice.byte(0x60); });
    for (const auto& [tile, role] :
         {std::pair{1, RoleWall}, {2, RoleDoor}, {4, RoleKey}, {5, RoleExit}, {6, RoleFlame}})
        content.tiles[tile].role = role;
    content.playerColours.resize(dice.between(1, 4), 7);
    content.spritePatterns.resize(playerPoses * content.playerColours.size());
    for (auto& pattern : content.spritePatterns)
        std::ranges::generate(pattern.bytes, [&] { return dice.byte(); });
    content.levels.clear();
    for (int count = dice.between(1, 3); count > 0; --count)
        content.levels.push_back(generatedMazeLevel(dice, seed));
    return project;
}

} // namespace lutin::test
