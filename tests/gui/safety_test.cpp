#include "app/gui/safety/autosave.hpp"
#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/gui/user.hpp"
#include "tests/support/scratch.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

int penAt(const Project& project, Point pixel) {
    return project.cpc.sprites[0].frames[0].pens.at(pixel);
}

void drawDot(User& user, Point pixel) {
    user.drag("Sprite canvas", pixel, pixel);
}

std::string startSavedProject(User& user) {
    user.press("Ctrl+N");
    user.answerWithFile("game.lutin");
    user.press("Ctrl+S");
    return user.path("game.lutin").toStdString();
}

void retitleOnDisk(const std::string& path, const std::string& title) {
    Project theirs = required(loadProject(path));
    theirs.title = title;
    required(saveProject(path, theirs));
}

/// Runs one of the hidden cases below in a process of its own, and kills that some time after it says "ready".
void killEditor(const User& user, const char* testCase, int milliseconds) {
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("VICTIM_FOLDER", user.path(""));
    environment.insert("TMPDIR", user.path(""));
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.start(QFileInfo("/proc/self/exe").symLinkTarget(), {testCase});
    while (!editor.readAll().contains("ready"))
        REQUIRE(editor.waitForReadyRead(60'000));
    QThread::msleep(milliseconds);
    editor.kill();
    REQUIRE(editor.waitForFinished());
}

void sayReady() {
    std::puts("ready");
    std::fflush(stdout);
}

} // namespace

TEST_CASE("victim: draws without a pause in an untitled project", "[.]") {
    User user;
    qputenv("XDG_DATA_HOME", qgetenv("VICTIM_FOLDER"));
    user.press("Ctrl+N");
    drawDot(user, {1, 1});
    for (bool told = false;; QTest::qWait(50)) {
        drawDot(user, {3, 3});
        user.press("Ctrl+Z");
        const bool copied =
            QDirIterator(qgetenv("VICTIM_FOLDER"), {"*.lutin"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
        if (copied && !std::exchange(told, true))
            sayReady();
    }
}

TEST_CASE("victim: saves over and over", "[.]") {
    User user;
    user.window->files().open(qgetenv("VICTIM_FOLDER") + "/game.lutin");
    sayReady();
    for (;;) {
        user.document().edit("Retitle", [](Project& project) { project.title = project.title == "A" ? "B" : "A"; });
        user.window->files().save();
    }
}

TEST_CASE("Work in an editor that is killed is offered on the next start, until it is saved or discarded") {
    User user;
    killEditor(user, "victim: draws*", 0);
    user.answerWith("Later");
    user.restart();
    CHECK(user.window->files().document() == nullptr);

    user.answerWith("Recover");
    user.restart();
    REQUIRE(user.window->files().document() != nullptr);
    CHECK(penAt(user.project(), {1, 1}) != 0);
    CHECK(user.window->isWindowModified());
    CHECK(gui::RecoveryCopy::abandoned().empty());

    user.answerWith("Don't Save");
    user.press("Ctrl+W");
    CHECK(gui::RecoveryCopy::abandoned().empty());
}

TEST_CASE("An editor that is killed while it saves leaves the old project or the new one") {
    User user;
    Project project = required(exampleProject("dungeon"));
    project.title = "A";
    const std::string path = user.path("game.lutin").toStdString();
    required(saveProject(path, project));
    for (int milliseconds : {3, 19, 47}) {
        killEditor(user, "victim: saves*", milliseconds);
        const Project left = required(loadProject(path));
        CHECK((left.title == "A" || left.title == "B"));
        CHECK(left.msx == project.msx);
    }
}

TEST_CASE("A damaged recovery file is reported and kept, and the editor starts") {
    User user;
    QString path;
    {
        gui::RecoveryCopy copy;
        required(copy.write(newCpcProject(0), {.name = "sketch"}));
        path = copy.projectPath();
    }
    QFile::resize(path, 100);
    QString message;
    user.answerWith("OK", &message);
    user.restart();
    CHECK(message.contains("sketch"));
    CHECK(message.contains(path + ".damaged:"));
    CHECK(QFileInfo(path + ".damaged").size() == 100);
    user.press("Ctrl+N");
    CHECK(user.window->files().document() != nullptr);
}

TEST_CASE("A change on disc comes in as an undo step when there is no unsaved work") {
    User user;
    const std::string path = startSavedProject(user);
    for (const char* title : {"FIRST", "SECOND"}) {
        retitleOnDisk(path, title);
        REQUIRE(QTest::qWaitFor([&] { return user.project().title == title; }));
        CHECK_FALSE(user.document().isModified());
    }
    user.press("Ctrl+Z");
    CHECK(user.project().title == "FIRST");
}

TEST_CASE("With unsaved work, neither side of a change on disc is overwritten without asking") {
    User user;
    const std::string path = startSavedProject(user);
    drawDot(user, {1, 1});
    QString question;
    user.answerWith("Keep Mine", &question);
    retitleOnDisk(path, "THEIRS");
    REQUIRE(QTest::qWaitFor([&] { return !question.isEmpty(); }));
    CHECK(penAt(user.project(), {1, 1}) != 0);

    user.answerWith("Cancel");
    user.press("Ctrl+S");
    CHECK(required(loadProject(path)).title == "THEIRS");
    CHECK(user.document().isModified());
    user.answerWith("Overwrite");
    user.press("Ctrl+S");
    CHECK(required(loadProject(path)) == user.project());
}

TEST_CASE("A file from a newer version is refused by name, and never saved over") {
    User user;
    const std::string path = startSavedProject(user);
    const std::string_view newer = R"({"format": 999, "novelty": true})";
    required(writeFile(path, asBytes(newer)));
    REQUIRE(QTest::qWaitFor([&] { return user.document().isModified(); }));
    QString message;
    user.answerWith("OK", &message);
    user.press("Ctrl+S");
    CHECK((message.contains("game.lutin") && message.contains("newer")));
    CHECK(asText(required(readFile(path))) == newer);

    user.restart();
    message.clear();
    user.answerWith("OK", &message);
    user.click("game");
    CHECK((message.contains("game.lutin") && message.contains("999")));
    CHECK(user.window->files().document() == nullptr);
}

TEST_CASE("A project whose folder vanishes is marked as changed at once") {
    User user;
    QDir().mkpath(user.path("gone"));
    user.press("Ctrl+N");
    user.answerWithFile("gone/game.lutin");
    user.press("Ctrl+S");
    QDir(user.path("gone")).removeRecursively();
    REQUIRE(QTest::qWaitFor([&] { return user.document().isModified(); }));
    QString message;
    user.answerWith("OK", &message);
    user.press("Ctrl+S");
    CHECK(message.contains("game.lutin: cannot be written"));
    CHECK(user.document().isModified());
}
