#include "tests/gui/player.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/play/sdl.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

QString inspected(Player& user, const QString& name) {
    const auto rows = user.find<QTreeWidget>("Inspector").findItems(name, Qt::MatchContains | Qt::MatchRecursive);
    REQUIRE_FALSE(rows.isEmpty());
    return rows.front()->text(1);
}

QImage pictureOf(Player& user, const QString& view) {
    return user.find(view).grab().toImage();
}

} // namespace

TEST_CASE("A click on an invader shows its management block, live") {
    Player user("invaders");
    user.stepTo(1);
    const Block& block = user.arena().invaders[6];
    const Point pixel{(block.x + block.width / 2) * 2, block.y + block.height / 2};
    user.drag("Game screen", pixel, pixel);
    CHECK(inspected(user, "SPAFFICH") == "7");
    for (int tick : {2, 20}) {
        user.stepTo(tick);
        CHECK(inspected(user, "VISADRES") == gui::hexText(cpc::screenAddress({block.x, block.y}), 4));
        CHECK(inspected(user, "STOCKDIR").startsWith(QString::number(block.direction)));
    }
}

TEST_CASE("A click on the whole map shows an enemy's record") {
    Player user("dungeon");
    user.stepTo(1);
    const Enemy& enemy = user.maze().enemies[35];
    user.drag("Whole map", {enemy.x, enemy.y}, {enemy.x, enemy.y});
    user.stepTo(40);
    CHECK(inspected(user, "Tile x, y") == QString("%1, %2").arg(enemy.x).arg(enemy.y));
    CHECK(inspected(user, "Counter").startsWith(QString("%1 of").arg(enemy.counter)));
    const int besideMap = user.find("Game screen").width();
    user.press("V");
    CHECK(user.find("Game screen").width() > besideMap);
}

TEST_CASE("Overlays come and go") {
    Player user(GENERATE("invaders", "dungeon"));
    user.stepTo(20);
    const QImage plain = pictureOf(user, "Game screen");
    user.press("O");
    CHECK((pictureOf(user, "Game screen") != plain));
    user.click("Overlays");
    CHECK((pictureOf(user, "Game screen") == plain));
}

TEST_CASE("A hit stays in view for a moment, also when its tick is reached backwards") {
    Player user("invaders");
    user.stepTo(0);
    while (user.game().collisions().empty())
        user.stepTo(user.game().ticks() + 1);
    const int hit = user.game().ticks();
    user.stepTo(hit + gui::PlayTest::hitLingerTicks);
    CHECK(std::ranges::count(user.play().recentHits(), hit, &gui::PlayTest::Hit::tick) == 0);
    user.press("F7");
    CHECK(user.play().recentHits().front().tick == hit);
}

TEST_CASE("A saved replay plays the same game again, until a key takes over") {
    Player user("invaders");
    user.stepTo(0);
    user.type("Play-test seed", "5");
    user.hold(Qt::Key_Space);
    user.stepTo(12);
    user.release(Qt::Key_Space);
    const QImage end = pictureOf(user, "Game screen");
    user.answerWithFile("run");
    user.chooseFromMenu("Play", "Save Replay…");
    CHECK(asText(required(readFile(user.path("run.replay").toStdString()))).ends_with("level 1\nseed 5\n12 F\n"));

    user.type("Play-test seed", "6");
    user.answerWithFile("run.replay");
    user.chooseFromMenu("Play", "Open Replay…");
    Player::waitUntil([&] { return !user.play().isTicking(); });
    CHECK((pictureOf(user, "Game screen") == end));

    user.chooseFromMenu("Play", "Watch the Run Again");
    REQUIRE(user.play().isWatching());
    QTest::keyPress(&user.find("Game screen"), Qt::Key_Left);
    user.waitTicks(1);
    CHECK(user.play().inputs().back() == InputLeft);
    CHECK_FALSE(user.play().isWatching());
}

TEST_CASE("A replay that is damaged, or of another project, is refused by name") {
    Player user("invaders");
    const auto [content, cause] = GENERATE(table<std::string, QString>(
        {{"level 1\n3 X\n", "bad.replay:2:"}, {"level 9\n3 F\n", "level 9"}, {"# nothing\n", "no ticks"}}));
    required(writeFile(user.path("bad.replay").toStdString(), asBytes(content)));
    QString message;
    user.answerWithFile("bad.replay");
    user.readMessage(message);
    user.chooseFromMenu("Play", "Open Replay…");
    CHECK(message.contains(cause));
    CHECK_FALSE(user.play().isTicking());
}

TEST_CASE("A run is saved as a GIF and a frame as a PNG, at the true pixel shape") {
    Player user("invaders");
    user.stepTo(10);
    const QImage wanted = gui::toTrueShape(Game(user.game()).render());
    user.answerWithFile("frame.png");
    user.press("F12");
    CHECK((QImage(user.path("frame.png")) == wanted));

    user.answerWithFile("run.gif");
    user.chooseFromMenu("Play", "Save Run as GIF…");
    Player::waitUntil([&] { return QFile::exists(user.path("run.gif")); });
    QImageReader gif(user.path("run.gif"));
    CHECK(gif.imageCount() == 11);
    QImage last;
    while (gif.canRead())
        last = gif.read();
    CHECK((last.convertedTo(QImage::Format_RGB32) == wanted));
}

TEST_CASE("A GIF that is cancelled leaves no file") {
    Player user("invaders");
    required(writeFile(user.path("long.replay").toStdString(), asBytes("1000000 -\n")));
    user.answerWithFile("long.replay");
    user.chooseFromMenu("Play", "Open Replay…");
    user.answerWithFile("run.gif");
    user.chooseFromMenu("Play", "Save Run as GIF…");
    user.click("Cancel the GIF");
    CHECK(user.text("Notice") == "The GIF was not saved");
    user.press("Ctrl+W");
    CHECK_FALSE(QFile::exists(user.path("run.gif")));
}

TEST_CASE("The danger map is laid over the level, and can be cancelled") {
    Player user("invaders");
    user.document().edit("Thin out", [](Project& project) {
        project.cpc.levels[0].invaders.resize(2);
        project.cpc.levels[0].rules.framesPerTick = 8;
    });
    user.stepTo(0);
    const QImage plain = pictureOf(user, "Game screen");
    user.press("H");
    Player::waitUntil([&] { return pictureOf(user, "Game screen") != plain; });
    CHECK(user.text("Survival").contains("whole minute"));
    user.press("H");
    CHECK((pictureOf(user, "Game screen") == plain));

    user.press("Ctrl+Z");
    user.stepTo(0);
    user.press("H");
    user.click("Cancel the Danger Map");
    CHECK_FALSE(user.find<QToolButton>("Danger Map").isChecked());
}

TEST_CASE("The speed meter warns of a level that cannot hold its rate, until it is mended") {
    Player user("dungeon");
    user.stepTo(0);
    user.type("Frames a tick", "1");
    user.document().edit("Hurry", [](Project& project) { project.msx.levels[0].rules.stepPeriod = 2; });
    Player::waitUntil([&] { return user.hasProblem("cannot hold"); });
    CHECK(user.text("Speed").contains("budget 16.7 ms"));
    user.press("Ctrl+1");
    user.document().edit("Slow down", [](Project& project) { project.msx.levels[0].rules.framesPerTick = 6; });
    Player::waitUntil([&] { return !user.hasProblem("cannot hold"); });
}

TEST_CASE("A game is heard, unless it is muted") {
    Player user("invaders");
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", user.path("sound.raw").toLocal8Bit());
    user.stepTo(0);
    user.press("M");
    user.press("F5");
    user.hold(Qt::Key_Space);
    user.waitTicks(5);
    CHECK_FALSE(QFile::exists(user.path("sound.raw")));
    user.press("M");
    Player::waitUntil([&] {
        const Bytes sound = readFile(user.path("sound.raw").toStdString()).value_or(Bytes());
        return std::ranges::any_of(sound, [](std::uint8_t byte) { return byte != 0; });
    });
}

TEST_CASE("A gamepad that is plugged in during a game steers it") {
    const gui::Sdl sdl;
    QLibrary library(sdl.library.fileName());
#define LUTIN_CALL(name) reinterpret_cast<decltype(&(name))>(library.resolve(#name))
    Player user("invaders");
    user.press("F5");
    Player::waitUntil([&] { return LUTIN_CALL(SDL_WasInit)(SDL_INIT_GAMECONTROLLER) != 0; });
    const int index = LUTIN_CALL(SDL_JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                            SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = LUTIN_CALL(SDL_JoystickOpen)(index);
    REQUIRE(pad != nullptr);
    const auto reads = [&](int input) {
        Player::waitUntil([&] { return user.play().lastTick() > 0 && user.play().inputs().back() == input; });
    };
    LUTIN_CALL(SDL_JoystickSetVirtualButton)(pad, SDL_CONTROLLER_BUTTON_A, 1);
    reads(InputFire);
    LUTIN_CALL(SDL_JoystickSetVirtualAxis)(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    reads(InputFire | InputLeft);
    LUTIN_CALL(SDL_JoystickDetachVirtual)(index);
    reads(0);
#undef LUTIN_CALL
}
