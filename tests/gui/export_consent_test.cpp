#include "exporters/examples.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/gui/user.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Has been given a project in the folder "game". A question that no test expects hangs it.
struct Recipient : User {
    Recipient() { QDir().mkpath(path("game")); }

    void receive(const std::vector<ExportSettings>& exports) {
        Project given = required(exampleProject("dungeon"));
        given.exports = exports;
        required(saveProject(path("game/game.lutin").toStdString(), given));
    }
    void open() { window->files().open(path("game/game.lutin")); }
    void put(const QString& name, std::string_view text) {
        required(writeFile(path(name).toStdString(), asBytes(text)));
    }
    bool holds(const QString& name, std::string_view text) {
        return asText(required(readFile(path(name).toStdString()))) == text;
    }
    /// Presses the keys, and returns the question that they bring.
    QString pressAndAnswer(const QString& keys, const QString& button) {
        QString question;
        answerWith(button, &question);
        press(keys);
        REQUIRE_FALSE(question.isEmpty());
        return question;
    }
};

} // namespace

TEST_CASE_METHOD(Recipient, "Exports leave the project's folder only with consent, which is asked for once") {
    const QString keys = GENERATE("Ctrl+S", "Ctrl+Shift+E");
    receive({{.file = "in.asm", .onSave = true},
             {.file = "../out.asm", .onSave = true},
             {.file = path("out.bin").toStdString(), .onSave = true}});
    open();
    const QString question = pressAndAnswer(keys, "No");
    CHECK((question.contains("outside") && question.contains("out.asm") && question.contains("out.bin")));
    CHECK_FALSE(question.contains("in.asm"));
    CHECK_FALSE((QFile::exists(path("out.asm")) || QFile::exists(path("out.bin"))));

    pressAndAnswer(keys, "Yes");
    CHECK(QFile::remove(path("out.asm")));
    restart();
    open();
    press(keys);
    CHECK(QFile::exists(path("out.asm")));
}

TEST_CASE_METHOD(Recipient, "Links do not lead an export out of the project's folder unasked") {
    QDir().mkpath(path("elsewhere/deep"));
    const auto [file, link, target] = GENERATE(table<std::string, QString, QString>({
        {"a.asm", "a.asm", "../elsewhere/a.asm"},
        {"a.asm", "a.asm", "second"},
        {"sub/a.asm", "sub", "../elsewhere"},
        {"sub/../a.asm", "sub", "../elsewhere/deep"},
        {"a.tmx", "a_tiles.png", "../elsewhere/a.asm"},
    }));
    REQUIRE(QFile::link(target, path("game/" + link)));
    REQUIRE(QFile::link("../elsewhere/a.asm", path("game/second")));
    receive({{.file = file}});
    open();
    CHECK(pressAndAnswer("Ctrl+Shift+E", "No").contains("elsewhere/a.asm"));
    CHECK_FALSE(QFile::exists(path("elsewhere/a.asm")));
    pressAndAnswer("Ctrl+Shift+E", "Yes");
    CHECK(QFile::exists(path("elsewhere/a.asm")));
}

TEST_CASE_METHOD(Recipient, "An export that comes in with a change on disc needs consent too") {
    receive({});
    open();
    receive({{.file = "../out.asm", .onSave = true}});
    REQUIRE(QTest::qWaitFor([&] { return !project().exports.empty(); }));
    CHECK(pressAndAnswer("Ctrl+S", "No").contains("outside"));
    CHECK_FALSE(QFile::exists(path("out.asm")));
}

TEST_CASE_METHOD(Recipient, "Leave to replace the user's source holds for one time") {
    receive({{.file = "a.asm", .onSave = true}});
    open();
    put("game/a.asm", "; old\n");
    CHECK(pressAndAnswer("Ctrl+S", "Yes").contains("not written by Lutin"));
    CHECK_FALSE(holds("game/a.asm", "; old\n"));
    press("Ctrl+S");
    put("game/a.asm", "; new\n");
    pressAndAnswer("Ctrl+S", "No");
    CHECK(holds("game/a.asm", "; new\n"));
}

TEST_CASE_METHOD(Recipient, "A file that goes with an export does not replace the user's picture unasked") {
    receive({{.file = "map.tmx"}});
    open();
    put("game/map_tiles.png", "mine");
    CHECK(pressAndAnswer("Ctrl+Shift+E", "No").contains("map_tiles.png"));
    CHECK(holds("game/map_tiles.png", "mine"));
    CHECK_FALSE(QFile::exists(path("game/map.tmx")));
}

TEST_CASE_METHOD(Recipient, "An export never overwrites the project") {
    receive({{.file = "a.bin"}});
    REQUIRE(QFile::link("game.lutin", path("game/a.bin")));
    open();
    CHECK(pressAndAnswer("Ctrl+Shift+E", "OK").contains("the project itself"));
    CHECK((required(loadProject(path("game/game.lutin").toStdString())) == project()));
}
