#include "app/gui/document/progress.hpp"
#include "tests/gui/user.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

QList<QList<int>> shownSplits(const QWidget& window) {
    QApplication::processEvents();
    QList<QList<int>> sizes;
    for (const QSplitter* splitter : window.findChildren<QSplitter*>())
        if (splitter->isVisible())
            sizes.append(splitter->sizes());
    return sizes;
}

/// Does something to the progress dialog once it has come up.
void whenProgressShows(const std::function<void(QWidget&)>& act) {
    QTimer::singleShot(10, qApp, [act] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            act(*dialog);
        else
            whenProgressShows(act);
    });
}

} // namespace

TEST_CASE("Splitters and panels are as they were left after a restart") {
    User user;
    const auto showPlay = [&] {
        user.click("dungeon");
        user.press("Ctrl+4");
    };
    showPlay();
    user.press("Ctrl+H");
    const auto usual = shownSplits(*user.window);
    for (const QSplitter* splitter : user.window->findChildren<QSplitter*>()) {
        QSplitterHandle* handle = splitter->handle(1);
        if (!handle->isVisible())
            continue;
        const QPoint grip = handle->mapTo(user.window.get(), handle->rect().center());
        const QPoint to = grip + (splitter->objectName() == "assets" ? QPoint(20, 0) : QPoint(-20, -20));
        QTest::mousePress(user.window->windowHandle(), Qt::LeftButton, {}, grip);
        QTest::mouseMove(user.window->windowHandle(), to);
        QTest::mouseRelease(user.window->windowHandle(), Qt::LeftButton, {}, to);
    }
    const auto moved = shownSplits(*user.window);
    REQUIRE(moved.size() >= 6);
    for (int index = 0; index < moved.size(); ++index)
        CHECK(moved[index] != usual[index]);

    user.restart();
    showPlay();
    CHECK(user.find("History").isVisible());
    const auto restored = shownSplits(*user.window);
    REQUIRE(restored.size() == moved.size());
    for (int index = 0; index < moved.size(); ++index)
        CHECK(std::abs(restored[index][0] - moved[index][0]) <= 2);
}

TEST_CASE("A workspace's View switches are as they were left after a restart") {
    User user;
    user.click("invaders");
    const QImage plain = user.find("Sprite canvas").grab().toImage();
    user.press("T");
    const QImage tiled = user.find("Sprite canvas").grab().toImage();
    REQUIRE(tiled != plain);
    user.restart();
    user.click("invaders");
    CHECK(user.find("Sprite canvas").grab().toImage() == tiled);
}

TEST_CASE("Recent projects are offered after a restart, whatever their language") {
    User user;
    const QStringList names{"Forêt & cœur", "El niño ¿dónde?", "迷宮の冒険"};
    for (const QString& name : names) {
        user.press("Ctrl+N");
        user.document().edit("Retitle", [&](Project& project) { project.budget = static_cast<int>(name.size()); });
        user.answerWithFile(name + ".lutin");
        user.press("Ctrl+S");
    }
    for (const QString& name : names) {
        user.restart();
        user.click(name);
        CHECK(user.document().path() == user.path(name + ".lutin"));
        CHECK(user.project().budget == name.size());
    }
}

TEST_CASE("Long work shows its progress, and Cancel gives the window back while the work still runs") {
    User user;
    const auto gate = std::make_shared<QSemaphore>();
    QString shown;
    whenProgressShows([&](QWidget& dialog) {
        shown = dialog.findChild<QLabel*>()->text();
        QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
    });
    CHECK_FALSE(gui::runWithProgress(*user.window, "Waiting", [gate] { return gate->tryAcquire(1, 60'000); }));
    CHECK(shown == "Waiting");
    CHECK_FALSE(gui::isWaitingForJob());
    gate->release();
}

TEST_CASE("Work that replaces files cannot be cancelled") {
    User user;
    QSemaphore gate;
    whenProgressShows([&](QWidget& dialog) {
        QTest::keyClick(&dialog, Qt::Key_Escape);
        dialog.close();
        CHECK(dialog.isVisible());
        gate.release();
    });
    const auto work = [&] { return gate.tryAcquire(1, 60'000); };
    CHECK(gui::runWithProgress(*user.window, "Writing", work, gui::Cancelling::Refused) == true);
}
