#include "exporters/files/file_io.hpp"
#include "tests/gui/user.hpp"
#include "tests/support/scratch.hpp"

#include <QtWidgets>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace lutin;
using namespace lutin::test;

namespace {

enum class Trouble { FullDisc, ReadOnlyFolder, VanishedFolder };

/// Keeps files in a folder from being written, for as long as it lives.
class TroubledFolder {
public:
    TroubledFolder(Trouble trouble, QString folder) : trouble_(trouble), folder_(std::move(folder)) {
        getrlimit(RLIMIT_FSIZE, &usualLimit_);
        if (trouble == Trouble::FullDisc) {
            // A write then stops part of the way, as it does on a full disc.
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit small{2000, usualLimit_.rlim_max};
            REQUIRE(setrlimit(RLIMIT_FSIZE, &small) == 0);
        } else if (trouble == Trouble::ReadOnlyFolder) {
            QFile::setPermissions(QFileInfo(folder_).path(), QFile::Permissions(0x7755));
            QFile::setPermissions(folder_, QFile::Permissions(0x5555));
            // Permissions do not bind root.
            constexpr uid_t nobody = 65534;
            REQUIRE((getuid() != 0 || seteuid(nobody) == 0));
        } else {
            REQUIRE(QDir().rename(folder_, folder_ + " moved"));
        }
    }

    ~TroubledFolder() {
        setrlimit(RLIMIT_FSIZE, &usualLimit_);
        CHECK(seteuid(getuid()) == 0);
        if (trouble_ == Trouble::VanishedFolder)
            QDir().rename(folder_ + " moved", folder_);
        QFile::setPermissions(folder_, QFile::Permissions(0x7755));
    }

private:
    Trouble trouble_;
    QString folder_;
    rlimit usualLimit_{};
};

QMap<QString, Bytes> filesIn(const QString& folder) {
    QMap<QString, Bytes> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
        files[file.fileName()] = required(readFile(file.filePath().toStdString()));
    return files;
}

} // namespace

TEST_CASE("A save, an export or a build that cannot be written says so, keeps the old file, and can be tried again") {
    const Trouble trouble = GENERATE(Trouble::FullDisc, Trouble::ReadOnlyFolder, Trouble::VanishedFolder);
    User user;
    const QString folder = user.path("été año ゲーム");
    QDir().mkpath(folder);
    user.click("dungeon");
    user.answerWithFile("été año ゲーム/迷路.lutin");
    user.press("Ctrl+S");
    user.press("Ctrl+Shift+E");
    user.answerWithFile("été año ゲーム/迷路.rom");
    user.press("Ctrl+Shift+B");
    const auto before = filesIn(folder);
    REQUIRE(before.size() == 3);
    user.document().edit("Change", [](Project& project) { project.title = "ANOTHER"; });

    for (const auto& [keys, name] : {std::pair<QString, QString>{"Ctrl+Shift+E", "迷路.asm"},
                                     {"Ctrl+Shift+B", "迷路.rom"},
                                     {"Ctrl+S", "迷路.lutin"}}) {
        CAPTURE(trouble, name.toStdString());
        QString message;
        {
            const TroubledFolder troubled(trouble, folder);
            // A build goes on to ask for another place.
            const bool asksAgain = trouble == Trouble::VanishedFolder && name.endsWith("rom");
            user.answer([&](QWidget& box) {
                message = dynamic_cast<QMessageBox&>(box).text();
                if (asksAgain)
                    user.answer([](QWidget& dialog) { dialog.close(); });
                box.close();
            });
            user.press(keys);
        }
        CHECK(message.contains(name));
        CHECK_FALSE(message.contains("Unknown"));
        CHECK((filesIn(folder).value(name) == before[name]));
        CHECK(filesIn(folder).keys() == before.keys());
        CHECK(user.window->isWindowModified());
        user.press(keys);
        CHECK((filesIn(folder).value(name) != before[name]));
    }
    CHECK_FALSE(user.window->isWindowModified());
}

TEST_CASE("A full disc is named as the cause, whatever the size of the file") {
    const Scratch scratch;
    const Bytes content(GENERATE(3000, 300'000));
    std::string message;
    {
        const TroubledFolder troubled(Trouble::FullDisc, QString::fromStdString(scratch.path("")));
        if (const auto written = writeFile(scratch.path("a.bin"), content); !written)
            message = written.error().text();
    }
    CHECK(mentions(message, std::strerror(EFBIG)));
}

TEST_CASE("The window stays open when the save that closing offers fails") {
    User user;
    QDir().mkpath(user.path("game"));
    user.click("invaders");
    user.answerWithFile("game/game.lutin");
    user.press("Ctrl+S");
    user.document().edit("Change", [](Project& project) { project.title = "ANOTHER"; });
    const TroubledFolder troubled(Trouble::FullDisc, user.path("game"));
    user.answer([&](QWidget& box) {
        user.answerWith("OK");
        QTest::mouseClick(dynamic_cast<QMessageBox&>(box).button(QMessageBox::Save), Qt::LeftButton);
    });
    user.press("Ctrl+Q");
    CHECK(user.window->isVisible());
    CHECK(user.project().title == "ANOTHER");
}
#endif
