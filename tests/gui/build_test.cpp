#include "tests/gui/player.hpp"

#include "app/gui/build/emulator.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/build_game.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

bool holdsGame(Player& user, const QString& name, const std::string& format) {
    return readFile(user.path(name).toStdString()).value_or(Bytes()) ==
           required(buildGame(user.project(), format)).file;
}

} // namespace

TEST_CASE("Build asks for its file once, and remembers it with the project") {
    const auto [example, typed, name] = GENERATE(table<QString, QString, QString>(
        {{"invaders", "my game", "my game.dsk"}, {"invaders", "a.SNA", "a.SNA"}, {"dungeon", "v1.2", "v1.2.rom"}}));
    const std::string format = extensionOf(name.toStdString());
    Player user(example);
    user.answerWithFile("game.lutin");
    user.press("Ctrl+S");
    user.answerWithFile(typed);
    user.click("Build");
    CHECK(holdsGame(user, name, format));
    CHECK(user.text("Notice").contains("has room for"));
    CHECK_FALSE(user.window->isWindowModified());

    user.press("Ctrl+W");
    user.click("game");
    user.document().edit("Retitle", [](Project& project) { project.title = "ANOTHER"; });
    user.press("Ctrl+Shift+B");
    CHECK(holdsGame(user, name, format));
}

TEST_CASE("Build never writes over the project") {
    Player user("dungeon");
    user.answerWithFile("game.lutin");
    user.press("Ctrl+S");
    const Bytes saved = required(readFile(user.path("game.lutin").toStdString()));
    user.answerWithFile("game.rom");
    user.press("Ctrl+Shift+B");
    REQUIRE(QFile::remove(user.path("game.rom")));
    REQUIRE(QFile::link(user.path("game.lutin"), user.path("game.rom")));
    QString message;
    user.readMessage(message);
    user.press("Ctrl+Shift+B");
    CHECK(message.contains("the project's own file"));
    CHECK((required(readFile(user.path("game.lutin").toStdString())) == saved));
}

TEST_CASE("A game that does not fit is refused with its excess, and listed among the problems") {
    Player user("dungeon");
    user.document().edit("Grow", [](Project& project) { project.msx.levels.resize(14, project.msx.levels[0]); });
    QString message;
    user.readMessage(message);
    user.press("Ctrl+Shift+B");
    CHECK(message.contains("bytes too large"));
    user.stepTo(0);
    Player::waitUntil([&] { return user.hasProblem("bytes too large"); });
}

TEST_CASE("The emulator is asked for once, and is given a fresh build without a shell") {
    Player user("invaders");
    const QString copy = "a copy; $HOME.sna";
    user.answer([&](QWidget& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), QString("cp %f \"%1\"\r").arg(user.path(copy)));
    });
    user.press("Ctrl+Shift+R");
    Player::waitUntil([&] { return holdsGame(user, copy, "sna"); });
    user.document().edit("Retitle", [](Project& project) { project.title = "ANOTHER"; });
    user.press("Ctrl+Shift+R");
    Player::waitUntil([&] { return holdsGame(user, copy, "sna"); });
}

TEST_CASE("An emulator that is missing or that fails is named") {
    Player user("dungeon");
    CHECK(gui::EmulatorSettings::load(Machine::Msx).command.startsWith("openmsx"));
    const auto [program, cause] = GENERATE(
        table<QString, QString>({{"./no-such-emulator", "could not be started"}, {"false", "ended with an error"}}));
    gui::EmulatorSettings{program, "rom"}.save(Machine::Msx);
    QString message;
    user.answer([&](QWidget& dialog) {
        message = dialog.findChild<QLabel*>()->text();
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    user.press("Ctrl+Shift+R");
    Player::waitUntil([&] { return !message.isEmpty(); });
    CHECK(message.contains(program));
    CHECK(message.contains(cause));
}
