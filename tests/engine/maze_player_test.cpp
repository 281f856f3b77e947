#include "exporters/export/export.hpp"
#include "exporters/import/import.hpp"
#include "tests/engine/maze_scene.hpp"
#include "tests/support/scratch.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

Bytes spriteAttributes(Game& game, int sprites) {
    const ByteView bytes = game.videoMemory().subspan(VideoSpriteAttributes, 4 * sprites);
    return {bytes.begin(), bytes.end()};
}

} // namespace

TEST_CASE("M2: tiles and characters reach video memory in all three banks, inside the screen's frame") {
    MazeScene scene({"@#"});
    scene.project.msx.screen.set(0, 0, 0x99);
    scene.project.msx.characters.push_back({0x64, {{0xF0}, {0x23}}});
    Game game = scene.start();
    CHECK(std::array{windowAt(game, {2, 0}), windowAt(game, {2, 1}), windowAt(game, {3, 0}), windowAt(game, {3, 1})} ==
          std::array{0x64, 0x65, 0x66, 0x67});
    CHECK(screenText(game, {0, 0}, 1) == "\x99");
    for (int bank = 0; bank < 3; ++bank)
        CHECK(game.videoMemory()[VideoColours + bank * VideoBankSize + 0x64 * 8] == 0x23);
    CHECK(game.render().pixels.at(24, 8) == 2);
    CHECK(game.render().pixels.at(28, 8) == 3);
}

TEST_CASE("M2: character 0, which CHRPTN cannot hold, is exported, imported and played all the same") {
    MazeScene scene({"@#"});
    scene.project.msx.tiles[MazeScene::Wall].characters[0] = 0;
    scene.project.msx.characters.push_back({0, {{0xF0}, {0x23}}});
    const Scratch scratch;
    const std::string source = scratch.write("all.asm", asText(required(renderExport(scene.project, {"all.asm"}))));
    Game game = start(required(importFiles(newMsxProject(MazeRuleSet::Standard), {source})).project);
    CHECK(game.render().pixels.at(24, 8) == 2);
    CHECK(game.render().pixels.at(28, 8) == 3);
}

TEST_CASE("M3: the player is a hardware sprite for each layer, in the pose that it faces") {
    MazeScene scene({"", ".@"});
    Game game = scene.start();
    CHECK(spriteAttributes(game, 3) == Bytes{23, 24, 16, 13, 23, 24, 20, 15, 208, 208, 208, 208});
    hold(game, InputLeft);
    CHECK(spriteAttributes(game, 2) == Bytes{23, 16, 24, 13, 23, 16, 28, 15});
}

TEST_CASE("M12: the player walks half a tile at a time, and is stopped by walls and the map's edge") {
    MazeScene scene({"@..#", "", "..#"});
    scene.rules() = withRuleSet(scene.rules(), GENERATE(MazeRuleSet::Standard, MazeRuleSet::Sample011));
    Game game = scene.start();
    hold(game, InputUp | InputLeft, 3);
    hold(game, InputRight);
    CHECK(playerOf(game) == Point{1, 0});
    hold(game, InputRight, 9);
    hold(game, InputLeft);
    hold(game, InputDown, 9);
    CHECK(playerOf(game) == Point{3, 2});
}

TEST_CASE("M12: a diagonal is one way at a time, and the walk period and corner sliding can be set") {
    MazeScene scene({"@", "", "#.#"});
    scene.rules().walkPeriod = 3;
    const bool slides = GENERATE(true, false);
    scene.rules().slideRoundCorners = slides;
    Game game = scene.start();
    hold(game, InputDown | InputRight, 6);
    CHECK(playerOf(game) == Point{0, 2});
    hold(game, InputDown | InputRight, 3);
    CHECK(playerOf(game) == Point{1, 2});
    hold(game, InputDown, 6);
    CHECK(playerOf(game) == (slides ? Point{2, 3} : Point{1, 2}));
}

TEST_CASE("M12: the window follows the player and stops at the map's edges") {
    MazeScene scene({"@", "", ".....#"}, {30, 12});
    Game game = scene.start();
    hold(game, InputRight, 9);
    CHECK(windowAt(game, {10, 4}) == 0x64);
    hold(game, InputRight, 3);
    CHECK(windowAt(game, {7, 4}) == 0x64);
    CHECK(spriteAttributes(game, 1)[1] == 80);
    hold(game, InputRight, 60);
    hold(game, InputDown, 60);
    CHECK(windowAt(game, {19, 19}) == 0x63 + 4 * MazeScene::SecondFloor);
    CHECK(spriteAttributes(game, 1)[0] == 151);
    CHECK(spriteAttributes(game, 1)[1] == 152);
}

TEST_CASE("M13: touching an enemy costs a life point and gives immunity, and at 0 the game is over") {
    MazeScene scene({"#1#", ".@"});
    scene.rules().stepPeriod = 250;
    scene.rules().maxRange = 0;
    Game game = scene.start();
    hold(game, 0, 5);
    CHECK(screenText(game, {28, 2}, 2) == "16");
    hold(game, InputUp);
    CHECK(screenText(game, {28, 2}, 2) == "15");
    hold(game, 0, 30);
    CHECK(mazeOf(game).life == 15);
    hold(game, 0);
    CHECK(mazeOf(game).life == 14);
    holdUntilPhase(game, 0, PhaseGameOver);
    CHECK(mazeOf(game).life == 0);
    CHECK(screenText(game, {11, 9}, 9) == "GAME OVER");
    holdUntilPhase(game, 0, PhaseTitle);
    CHECK(screenText(game, {12, 5}, 7) == "MY GAME");
}

TEST_CASE("M14: fire puts a flame on the floor ahead for a while, and not on a wall") {
    MazeScene scene({"#@._"});
    scene.rules().flameTicks = 10;
    Game game = scene.start();
    hold(game, InputLeft | InputFire);
    CHECK(tileAt(game, {0, 0}) == MazeScene::Wall);
    hold(game, InputRight | InputFire);
    CHECK(holdUntil(game, 0, [&] { return tileAt(game, {3, 0}) != MazeScene::FlameTile; }) == 10);
    CHECK(tileAt(game, {3, 0}) == MazeScene::SecondFloor);
}

TEST_CASE("M15: a key opens one door, the exit wins, and the next level follows") {
    MazeScene scene({"K@DDE", "K####"});
    scene.project.msx.levels.push_back(scene.level());
    scene.project.msx.levels[1].start = {5, 0};
    Game game = scene.start();
    hold(game, InputRight, 5);
    CHECK(playerOf(game) == Point{2, 0});
    hold(game, InputLeft, 2);
    CHECK(screenText(game, {28, 4}, 2) == "01");
    hold(game, InputRight, 9);
    CHECK(playerOf(game) == Point{4, 0});
    CHECK(mazeOf(game).keys == 0);
    hold(game, InputLeft, 9);
    hold(game, InputDown);
    hold(game, InputUp);
    holdUntilPhase(game, InputRight, PhaseWon);
    holdUntilPhase(game, 0, PhasePlaying);
    CHECK(playerOf(game) == Point{10, 0});
    holdUntilPhase(game, InputLeft, PhaseCompleted);
}

TEST_CASE("M9: under sample011's rules doors, exits, flames and enemies do nothing to the player") {
    MazeScene scene({"@DK1E..#"});
    scene.rules() = withRuleSet(scene.rules(), MazeRuleSet::Sample011);
    Game game = scene.start();
    hold(game, InputRight | InputFire, 20);
    CHECK(playerOf(game) == Point{12, 0});
    CHECK(game.progress().phase == PhasePlaying);
    CHECK(mazeOf(game).life == 16);
    CHECK(std::array{tileAt(game, {1, 0}), tileAt(game, {2, 0}), tileAt(game, {6, 0})} ==
          std::array<int, 3>{MazeScene::Door, MazeScene::Key, 0});
    CHECK(screenText(game, {23, 2}, 4) == "    ");
}
