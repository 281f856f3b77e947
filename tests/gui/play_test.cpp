#include "tests/gui/player.hpp"

#include "app/gui/look/images.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;
using PlayState = gui::PlayTest::State;

namespace {

/// Less what the maze keeps for drawing, which depends on which ticks were shown.
Bytes stateOf(const Game& game) {
    const ByteView state = game.stateBytes().subspan(game.mazeState() != nullptr ? sizeof(MazeDisplay) : 0);
    return {state.begin(), state.end()};
}

/// Counts the timers that fire in the window's thread.
struct TimerCounter : QObject {
    int count = 0;

    bool eventFilter(QObject*, QEvent* event) override {
        count += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

} // namespace

TEST_CASE("F5 plays the exported game, pixel for pixel, and changes nothing") {
    Player user(GENERATE("invaders", "dungeon"));
    user.press("F5");
    user.hold(Qt::Key_Space);
    user.holdUntil(Qt::Key_D, [&] { return user.game().ticks() >= 6; });
    user.press("F6");
    const Bytes inputs = user.play().inputs();
    CHECK(inputs.back() == (InputRight | InputFire));

    Game game(std::make_shared<GameImage>(required(makePlayImage(user.project(), {}))));
    for (std::uint8_t input : inputs)
        game.tick(input);
    const QImage wanted = gui::toTrueShape(game.render());
    const QImage view = user.find("Game screen").grab().toImage().convertedTo(QImage::Format_RGB32);
    const QSize size = wanted.size() * 2;
    const QPoint corner((view.width() - size.width()) / 2, (view.height() - size.height()) / 2);
    CHECK((view.copy({corner, size}) == wanted.scaled(size)));
    if (user.document().isCpc())
        CHECK(user.text("Ships").toInt() == user.project().cpc.rules.ships);
    else
        CHECK(user.text("Life").toInt() == user.project().msx.levels[0].rules.life);
    CHECK(user.document().history().count() == 0);
}

TEST_CASE("A tap between two ticks counts once, and no key outlives the focus") {
    Player user("invaders");
    user.press("F5");
    QTest::keyClick(&user.find("Game screen"), Qt::Key_Left);
    user.waitTicks(3);
    CHECK(std::ranges::count(user.play().inputs(), +InputLeft) == 1);

    user.hold(Qt::Key_Right);
    user.waitTicks(2);
    CHECK(user.play().inputs().back() == InputRight);
    user.click("Play-test seed");
    user.waitTicks(1);
    CHECK(user.play().inputs().back() == 0);
    CHECK(user.text("Situation").contains("Click the screen"));
}

TEST_CASE("Two quick presses of fire reach the engine as two") {
    gui::Keys keys;
    Bytes read;
    for (int tick = 0; tick < 4; ++tick) {
        for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease})
            if (tick < 2)
                keys.take(QKeyEvent(type, Qt::Key_Space, {}));
        read.push_back(keys.read());
    }
    CHECK(read == Bytes{InputFire, 0, InputFire, 0});
}

TEST_CASE("A tick lasts the machine's frames") {
    Player user("dungeon");
    user.stepTo(0);
    CHECK(user.play().tickMicroseconds() == 2 * tms9918::frameMicroseconds(60));
    QTest::keyClick(&user.find("Frame rate"), Qt::Key_Down);
    user.type("Frames a tick", "3");
    CHECK(user.play().tickMicroseconds() == 3 * tms9918::frameMicroseconds(50));

    // However busy the computer is, slow motion is never ahead of its time.
    for (int halving = 0; halving < 3; ++halving)
        user.press("F9");
    QElapsedTimer clock;
    clock.start();
    user.press("F5");
    user.waitTicks(1);
    CHECK(static_cast<double>(clock.elapsed()) * 1000 >= 7 * user.play().tickMicroseconds());
}

TEST_CASE("A paused or stopped game wakes nothing") {
    Player user("invaders");
    user.press("F5");
    user.waitTicks(2);
    user.press(GENERATE("F6", "Shift+F5"));
    Player::waitUntil([&] { return user.text("Speed").contains("mean"); });
    QTest::qWait(100);
    TimerCounter timers;
    qApp->installEventFilter(&timers);
    QTest::qWait(200);
    CHECK(timers.count == 0);
}

TEST_CASE("Steps and the timeline go back to a tick as it was, and play goes on from there") {
    Player user(GENERATE("invaders", "dungeon"));
    user.stepTo(70);
    const Bytes before = stateOf(user.game());
    user.hold(Qt::Key_Right);
    user.stepTo(71);
    user.release(Qt::Key_Right);
    const Bytes after = stateOf(user.game());
    CHECK(user.play().inputs().back() == InputRight);
    user.press("F7");
    CHECK((stateOf(user.game()) == before));
    user.click("Step Forward");
    CHECK((stateOf(user.game()) == after));

    auto& slider = user.find("Timeline");
    QTest::mousePress(&slider, Qt::LeftButton);
    CHECK(std::abs(user.game().ticks() - 35) <= 1);
    QTest::mouseRelease(&slider, Qt::LeftButton);
    CHECK(user.play().lastTick() == 71);
    user.click("Pause or Continue");
    user.waitTicks(1);
    CHECK(user.play().lastTick() == user.game().ticks());
    user.press("Ctrl+R");
    CHECK(user.game().ticks() < 30);
}

TEST_CASE("A seed, or another level, starts the play-test again but leaves the project alone") {
    Player user("invaders");
    user.stepTo(5);
    user.type("Play-test seed", "9");
    CHECK(user.game().ticks() == 0);
    CHECK(user.game().image().bytes[ImageSeed] == 9);
    auto& levels = user.find<QListView>("Levels");
    QTest::mouseClick(levels.viewport(), Qt::LeftButton, {}, levels.visualRect(levels.model()->index(1, 0)).center());
    user.press("F5");
    CHECK(user.play().options() == PlayOptions{1, 9});
    CHECK(user.document().history().count() == 0);
}

TEST_CASE("Play from here starts on the nearest free place to the cursor") {
    SECTION("in the maze") {
        Player user("dungeon");
        const Point wanted = GENERATE(Point{22, 24}, Point{0, 4});
        auto& canvas = user.find<gui::Canvas>("Level canvas");
        QTest::mouseMove(user.window->windowHandle(), canvas.mapTo(user.window.get(), canvas.centreOf(wanted)));
        user.press("Ctrl+F5");
        CHECK(user.maze().playerX / 2 == std::max(wanted.x, 1));
        CHECK(user.maze().playerY / 2 == wanted.y);
    }
    SECTION("in the arena, even from over an invader") {
        Player user("invaders");
        user.press("Ctrl+2");
        const QPoint invader = gui::spawnRect(user.project().cpc, user.project().cpc.levels[0].invaders[0]).center();
        auto& canvas = user.find<gui::Canvas>("Level canvas");
        QTest::mouseMove(user.window->windowHandle(),
                         canvas.mapTo(user.window.get(), canvas.centreOf({invader.x(), invader.y()})));
        user.press("Ctrl+F5");
        REQUIRE_FALSE(user.play().obstacle());
        CHECK(std::abs(user.arena().ship.y - invader.y()) < 40);
        CHECK(user.document().history().count() == 0);
    }
}

TEST_CASE("A wall and a rule reach the running game, which goes on beside the other workspaces") {
    Player user("dungeon");
    user.press("F5");
    user.waitTicks(2);
    user.type("Step period", "7");
    Player::waitUntil([&] { return user.maze().rules.stepPeriod == 7; });

    user.press("Ctrl+3");
    user.drag("Level canvas", {5, 2}, {5, 2});
    const int wall = user.project().msx.levels[0].map.at(5, 2);
    REQUIRE(user.project().msx.tiles[wall].role == RoleWall);
    Player::waitUntil([&] { return user.maze().map[2 * 45 + 5] == wall; });

    // S is also a tool's shortcut.
    user.click("Mini screen");
    user.holdUntil(Qt::Key_S, [&] { return user.maze().playerY > 4; });

    user.press("Ctrl+5");
    const QWidget& mini = user.find("Mini player");
    const auto placeOf = [](const QWidget& widget) { return QRect(widget.mapToGlobal(QPoint()), widget.size()); };
    for (const QPushButton* button : user.window->findChildren<QPushButton*>())
        CHECK(!(button->isVisible() && placeOf(*button).intersects(placeOf(mini))));
    CHECK(user.window->height() == 720);
    user.click("Stop");
    CHECK_FALSE(mini.isVisible());
}

TEST_CASE("Continuing takes in the rule that is being typed, and gives the keys back to the game") {
    Player user("dungeon");
    user.stepTo(1);
    user.click("Longest run");
    user.press("Ctrl+A");
    user.press("4");
    user.press("F6");
    CHECK(user.project().msx.levels[0].rules.maxRange == 4);
    CHECK(user.find("Game screen").hasFocus());
}

TEST_CASE("A green screen is green in the level and in the game") {
    Player user("invaders");
    user.document().setColourView(2);
    user.press("Ctrl+2");
    const auto isGreen = [](QRgb colour) {
        return qRed(colour) == qGreen(colour) / 4 && qBlue(colour) == qRed(colour);
    };
    for (const char* name : {"Level canvas", "Game screen"}) {
        auto& canvas = user.find<gui::Canvas>(name);
        const Point ship = *cpc::screenPlace(user.project().cpc.levels[0].ship->address);
        const QRgb colour = canvas.grab().toImage().pixel(canvas.centreOf({2 * ship.x + 4, ship.y + 8}));
        CHECK((isGreen(colour) && qGreen(colour) > 21));
        user.press("Ctrl+3");
    }
}

TEST_CASE("A stroke on a sprite shows in a paused game before the button is let go") {
    Player user("invaders");
    user.stepTo(3);
    user.press("Ctrl+1");
    const QImage before = user.find("Mini screen").grab().toImage();
    auto& canvas = user.find<gui::Canvas>("Sprite canvas");
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.centreOf({0, 0}));
    Player::waitUntil([&] { return user.find("Mini screen").grab().toImage() != before; });
    CHECK(user.game().ticks() == 3);
}

TEST_CASE("An error holds the game, leads to its place, and lets go once it is mended") {
    Player user("invaders");
    const int level = GENERATE(0, 1);
    user.document().edit("Clear", [](Project& project) { project.cpc.levels[0].invaders.clear(); });
    if (level == 0)
        user.press("Ctrl+Z");
    user.press("F5");
    if (level == 1) {
        // The first level is won at once, so that the game is on one that it did not start on.
        user.press("F6");
        user.stepTo(FrozenTicks + ScoreTicks + 10);
        user.press("F6");
    }
    REQUIRE(user.play().level() == level);
    user.document().edit("Break", [&](Project& project) { project.cpc.levels[level].invaders[2].address = 0x4000; });
    Player::waitUntil([&] { return !user.play().isTicking(); });
    CHECK(user.text("Why it cannot be played").contains("invader 3"));
    QTest::mouseClick(user.window->findChild<QFrame*>("obstacle")->findChild<QPushButton*>(), Qt::LeftButton);
    CHECK(user.document().selection().view == gui::View::Level);
    CHECK(user.document().level() == level);
    CHECK(user.document().selection().object == 3);
    user.press("Ctrl+Z");
    user.waitTicks(2);
    CHECK(user.play().level() == level);
}

TEST_CASE("No two commands of a workspace share a shortcut") {
    Player user(GENERATE("invaders", "dungeon"));
    for (int tab = 1; tab <= user.find<QTabBar>("Workspaces").count(); ++tab) {
        user.press(QString("Ctrl+%1").arg(tab));
        std::map<QKeySequence, const QAction*> owners;
        for (const QAction* heading : user.window->menuBar()->actions()) {
            for (const QAction* action : heading->menu()->actions()) {
                // Each list has its own Delete, which works only while it has the focus.
                if (action->shortcutContext() != Qt::WindowShortcut || !action->isVisible())
                    continue;
                for (const QKeySequence& keys : action->shortcuts()) {
                    INFO(keys.toString().toStdString());
                    CHECK(owners.emplace(keys, action).first->second == action);
                }
            }
        }
    }
}

TEST_CASE("An empty level says what it needs") {
    Player user;
    user.press("Ctrl+N");
    user.press("F5");
    CHECK(user.text("Why it cannot be played").contains("place a ship"));
    for (const char* keys : {"F6", "F7", "F8", "O", "H", "Ctrl+R", "Shift+F5"})
        user.press(keys);
    CHECK(user.play().game() == nullptr);
}

TEST_CASE("Deleting the level, or opening another project, stops the game") {
    Player user("invaders");
    user.document().select(&gui::Selection::level, 2);
    user.press("F5");
    user.document().edit("Delete", [](Project& project) { project.cpc.levels.pop_back(); });
    Player::waitUntil([&] { return user.play().state() == PlayState::Stopped; });
    user.press("Ctrl+Z");

    user.press("F5");
    user.press("H");
    user.press("Ctrl+1");
    user.press("Ctrl+Alt+N");
    CHECK(user.play().state() == PlayState::Stopped);
    CHECK(user.window->findChild<QFrame*>("mini") == nullptr);
}
