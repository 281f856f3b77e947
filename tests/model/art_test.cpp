#include "exporters/examples.hpp"
#include "exporters/tables/tables.hpp"
#include "model/paint/inks.hpp"
#include "model/project/art_edits.hpp"
#include "model/project/blocks.hpp"
#include "model/project/housekeeping.hpp"
#include "model/project/pen_edits.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/screens.hpp"
#include "model/project/starter.hpp"
#include "tests/support/testing.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

/// The ink of every pixel of every sprite.
Bytes inksShown(const CpcContent& content) {
    Bytes inks;
    for (const Sprite& sprite : content.sprites)
        for (const Frame& frame : sprite.frames)
            for (int pen : frame.pens.cells())
                inks.push_back(content.inks[pen]);
    return inks;
}

/// The colour of every pixel of every tile on the first map.
Bytes mapShown(const MsxContent& content) {
    std::vector<Bytes> looks;
    for (const Tile& tile : content.tiles)
        looks.push_back(tileColours(characterSet(content), tile).cells());
    Bytes colours;
    for (int tile : content.levels[0].map.cells())
        append(colours, looks[tile]);
    return colours;
}

Project oneSprite(int mode, const Bytes& pens) {
    Project project = newCpcProject(mode);
    project.cpc.sprites = {{"one", {{Grid(sizeOf(pens), 1, pens)}}}};
    return project;
}

} // namespace

TEST_CASE("Swapping and merging pens keeps the look") {
    Project project = required(exampleProject("invaders"));
    const Bytes before = inksShown(project.cpc);
    const PenCounts uses = penUses(project.cpc);
    required(swapPens(project, 1, 15));
    CHECK(penUses(project.cpc)[15] == uses[1]);
    CHECK(project.cpc.rules.minePen == 1);
    CHECK((inksShown(project.cpc) == before));
    CHECK_FALSE(swapPens(project, 0, 2));

    project = oneSprite(0, {1, 2, 3, 4});
    project.cpc.inks[3] = project.cpc.inks[4] = project.cpc.inks[1];
    project.cpc.transparentPen = 4;
    CHECK(mergePensOfOneInk(project) == 1);
    CHECK(project.cpc.sprites[0].frames[0].pens.cells() == Bytes{1, 2, 1, 4});
}

TEST_CASE("A change of mode counts what it loses, and keeps the bytes' number") {
    // Pen 4 is red and pen 3 bright red.
    const ModeChange fewer = changedMode(oneSprite(0, {0, 3, 3, 9, 9, 1, 1, 4}), 1);
    CHECK(fewer.lostPens == std::vector{4});
    CHECK(fewer.recolouredPixels == 1);
    CHECK(inksShown(fewer.content) == Bytes{0, 0, 6, 6, 6, 6, 20, 20, 20, 20, 26, 26, 26, 26, 6, 6});

    Project project = oneSprite(1, {0, 1, 2, 2});
    project.cpc.mine = project.cpc.missile = Grid(2, 1);
    const ModeChange wider = changedMode(project, 0);
    CHECK(wider.mergedPixels == 1);
    CHECK(wider.content.sprites[0].frames[0].pens.cells() == Bytes{1, 2});

    const Project invaders = required(exampleProject("invaders"));
    CHECK(spriteTableBytes(changedMode(invaders, 2).content) == spriteTableBytes(invaders.cpc));
}

TEST_CASE("Trimming keeps whole bytes and every frame's pixels") {
    Grid first(8, 8);
    Grid second(8, 8);
    first.set(2, 0, 1);
    second.set(0, 4, 1);
    CHECK((trimmedSize(newCpcProject(0), {first, second}) == Point{4, 5}));
    CHECK((trimmedSize(starterMsxProject(), {first, second}) == Point{3, 5}));
}

TEST_CASE("A block of tiles is drawn as one picture, and brings the tiles that it lacks") {
    MsxContent content;
    const TileBlock block{.columns = 3, .rows = 2};
    const Shape circle = ellipseShape({}, {47, 31}, false);
    required(paintBlock(content, block, {circle, 4}));
    Grid wanted(48, 32, 1);
    paintCells(wanted, circle, 4);
    CHECK(content.tiles.size() == 6);
    CHECK((msxScreenPixels(blockRows(content, block)) == wanted));
}

TEST_CASE("A new tile does not draw on an imported character 0") {
    MsxContent content;
    content.characters = {{.code = 0}};
    content.tiles = {{}};
    required(paintBlock(content, {.columns = 2}, {lineShape({16, 0}, {31, 15}), 4}));
    CHECK(tileColours(characterSet(content), content.tiles[0]).allZero());
    CHECK(tileColours(characterSet(content), content.tiles[1]).at(15, 15) == 4);
}

TEST_CASE("The player takes a layer for each colour, up to four") {
    MsxContent content = starterMsxProject().msx;
    const MsxContent before = content;
    const auto dot = [&](int x, std::uint8_t colour) {
        return paintPoseColours(content, 1, {lineShape({x, 0}, {x, 0}), colour});
    };
    required(dot(0, 2));
    required(dot(1, 3));
    CHECK(content.playerColours.size() == 4);
    CHECK(poseColours(content, 1).at(1, 0) == 3);
    CHECK((poseColours(content, 2) == poseColours(before, 2)));
    required(dot(1, 4));
    CHECK(content.playerColours.back() == 4);
    CHECK_FALSE(dot(2, 5));
    required(dot(0, 0));
    required(dot(1, 0));
    dropEmptyLayers(content);
    CHECK(content.playerColours == before.playerColours);
}

TEST_CASE("A multi-colour sprite is exported as hardware sprites") {
    Project project = newMsxProject(MazeRuleSet::Standard);
    Grid picture(20, 16);
    picture.set(0, 0, 8);
    picture.set(19, 15, 8);
    project.msx.sprites = {{"bat", {{picture, 6}}}};
    CHECK(required(exportableTables(project, {"SPRITE_LAYERS"}))[0].bytes == Bytes{2, 6, 0, 0, 0, 8, 0, 4, 4, 8});
    Bytes patterns(64);
    patterns.front() = 0x80;
    patterns.back() = 0x01;
    CHECK(required(exportableTables(project, {"pat_bat"}))[0].bytes == patterns);
}

TEST_CASE("Tidying and reordering the MSX's art keeps the map's look") {
    Project project = starterMsxProject();
    MsxContent& content = project.msx;
    const int copy = sizeOf(content.tiles);
    required(appendTile(content, content.tiles[1]));
    required(unshareCharacters(content, copy));
    content.levels[0].map.set(5, 7, lowByte(copy));
    const Bytes look = mapShown(content);
    required(swapCharacters(content, content.tiles[1].characters[0], 250));
    CHECK(content.tiles[1].characters[0] == 250);
    CHECK_FALSE(swapCharacters(content, 250, 'A'));

    const auto clutter = findClutter(project);
    CHECK(std::ranges::count(clutter, Clutter{Clutter::Kind::Tile, copy, 1}) == 1);
    CHECK(std::ranges::count(clutter, Clutter{Clutter::Kind::Tile, 2}) == 1);
    removeClutter(project, clutter);
    CHECK((mapShown(content) == look));
    CHECK(content.tiles[content.enemyTiles[1][3]].name == "ghost right");
    CHECK(findClutter(project).empty());
}

TEST_CASE("Spawns of a doubled sprite take its original") {
    Project project = oneSprite(0, {1, 2});
    project.cpc.sprites.push_back({"spare", {{Grid(2, 2)}}});
    project.cpc.sprites.push_back(project.cpc.sprites[0]);
    project.cpc.levels[0].invaders = {{3, 0xC001}};
    CHECK(spriteUses(project.cpc) == std::vector{0, 0, 1});
    removeClutter(project, findClutter(project));
    CHECK(project.cpc.sprites.size() == 1);
    CHECK((project.cpc.levels[0].invaders == std::vector{Spawn{1, 0xC001}}));
}
