#include "tests/gui/player.hpp"

#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"
#include "model/project/starter.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Shows the source, writes it, saves, closes and opens the project again.
void exportSaveAndReopen(User& user, const QString& label) {
    user.answerWithFile("game.lutin");
    user.press("Ctrl+S");
    user.press("Ctrl+E");
    const auto& view = user.find<QPlainTextEdit>("Export preview");
    REQUIRE(QTest::qWaitFor([&] { return view.toPlainText().contains(label); }));
    const QString preview = view.toPlainText();
    CHECK_FALSE(QFile::exists(user.path("game.asm")));
    user.press("Ctrl+E");
    CHECK(asText(required(readFile(user.path("game.asm").toStdString()))) == preview.toStdString());

    user.press("Ctrl+S");
    const Project saved = user.project();
    REQUIRE_FALSE(user.window->isWindowModified());
    user.press("Ctrl+W");
    REQUIRE(user.window->files().document() == nullptr);
    user.click("game");
    CHECK((user.project() == saved));
}

} // namespace

TEST_CASE("A sprite is drawn, placed, played, exported, saved and reopened") {
    Player user;
    user.press("Ctrl+N");
    user.drag("Sprite canvas", {0, 0}, {7, 7});
    for (int step = 0; step < 8; ++step)
        CHECK(user.project().cpc.sprites[0].frames[0].pens.at(step, step) == 1);
    CHECK(user.document().history().count() == 1);

    user.press("Ctrl+2");
    user.press("T");
    user.drag("Level canvas", {84, 188}, {84, 188});
    user.press("B");
    user.drag("Level canvas", {60, 60}, {6, 8});
    const ArenaLevel level = user.project().cpc.levels[0];
    CHECK((level.ship == Spawn{1, cpc::screenAddress({40, 180})}));
    CHECK((level.invaders == std::vector{Spawn{1, 0xC001}}));

    auto& table = user.find<QTableView>("Objects");
    const QModelIndex address = table.model()->index(1, 1);
    CHECK(address.data().toString() == "#C001");
    QTest::mouseClick(user.window->windowHandle(), Qt::LeftButton, {},
                      table.viewport()->mapTo(user.window.get(), table.visualRect(address).center()));
    // A click on the selected row opens the cell, once it is clear that no second click follows.
    REQUIRE(QTest::qWaitFor([] { return QApplication::focusWidget()->inherits("QLineEdit"); }));
    QTest::keyClicks(QApplication::focusWidget(), "&c050");
    user.press("Return");
    QApplication::processEvents();
    CHECK(user.project().cpc.levels[0].invaders[0].address == 0xC050);

    user.press("F5");
    user.holdUntil(Qt::Key_Left, [&] { return user.arena().ship.x < 40; });
    CHECK(user.arena().usedBlocks == 1);
    exportSaveAndReopen(user, "TABLESP");
}

TEST_CASE("A wall is painted and a spawn point moved, and undo shows what it changes") {
    Player user;
    user.click("New MSX Project");
    auto& tiles = user.find<QListView>("Tiles");
    QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.visualRect(tiles.model()->index(1, 0)).center());
    user.drag("Level canvas", {3, 5}, {9, 5});
    user.press("O");
    user.drag("Level canvas", {10, 12}, {10, 12});
    user.press("V");
    user.drag("Level canvas", {10, 12}, {20, 7});
    user.press("Right");
    CHECK(user.project().msx.levels[0].map.at(6, 5) == 1);
    CHECK((user.project().msx.levels[0].spawnPoints == std::vector{SpawnPoint{{21, 7}}}));

    const Project edited = user.project();
    user.press("Ctrl+1");
    for (int step = 0; step < 4; ++step)
        user.press("Ctrl+Z");
    CHECK(isStarter(user.project()));
    CHECK(user.document().selection().view == gui::View::Level);
    for (int step = 0; step < 4; ++step)
        user.press("Ctrl+Y");
    CHECK((user.project() == edited));

    user.press("F5");
    user.holdUntil(Qt::Key_Down, [&] { return user.maze().playerY > 2; });
    CHECK(user.maze().map[5 * user.maze().width + 6] == 1);
    CHECK(user.maze().enemies[0].spawnX == 21);
    exportSaveAndReopen(user, "ENEMY_SPAWN_POS");
}

TEST_CASE("Closing with unsaved changes asks first") {
    User user;
    user.press("Ctrl+N");
    user.drag("Sprite canvas", {1, 1}, {2, 2});
    for (const auto choice : {QMessageBox::Cancel, QMessageBox::Discard}) {
        user.answer(
            [=](QWidget& box) { QTest::mouseClick(static_cast<QMessageBox&>(box).button(choice), Qt::LeftButton); });
        user.press("Ctrl+W");
        CHECK((user.window->files().document() == nullptr) == (choice == QMessageBox::Discard));
    }
}

TEST_CASE("Every workspace of both examples fits 1280 by 720, and changes nothing by being shown") {
    User user;
    user.click(GENERATE("invaders", "dungeon"));
    for (int tab = 1; tab <= user.find<QTabBar>("Workspaces").count(); ++tab) {
        user.press(QString("Ctrl+%1").arg(tab));
        CHECK(user.window->grab().size() == QSize(1280, 720));
    }
    CHECK(user.document().history().count() == 0);
}
