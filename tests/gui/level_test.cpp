#include "tests/gui/user.hpp"

#include "app/gui/level/tile_palette.hpp"
#include "app/gui/shell/problems_panel.hpp"
#include "app/gui/widgets/picker.hpp"
#include "model/project/maps.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

class Designer : public User {
public:
    const Grid& map() { return levelMap(project(), document().level()); }

    void dragOver(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {}) {
        QWindow* handle = window->windowHandle();
        QTest::mousePress(handle, button, modifiers, widget.mapTo(window.get(), from));
        QTest::mouseMove(handle, widget.mapTo(window.get(), to));
        QTest::mouseRelease(handle, button, modifiers, widget.mapTo(window.get(), to));
    }
    void clickAt(QWidget& widget, QRect rect) { dragOver(widget, rect.center(), rect.center()); }
    void stroke(Point from, Point to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        auto& canvas = find<gui::Canvas>("Level canvas");
        dragOver(canvas, canvas.centreOf(from), canvas.centreOf(to), button, modifiers);
    }
    void pickTiles(int first, int last) {
        auto& palette = find<gui::TilePalette>("Tile set");
        dragOver(palette, palette.tileRect(first).center(), palette.tileRect(last).center());
    }
    void openTab(const QString& title) {
        QTabBar& bar = *find<QTabWidget>("Level settings").tabBar();
        for (int tab = 0; tab < bar.count(); ++tab)
            if (bar.tabText(tab) == title)
                clickAt(bar, bar.tabRect(tab));
    }
    void type(const QString& control, const QString& text) {
        QWidget& found = find(control);
        found.setFocus();
        QTest::keyClick(&found, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&found, text);
        QTest::keyClick(&found, Qt::Key_Tab);
    }
    void pressOnCanvas(const QString& keys) {
        find("Level canvas").setFocus();
        press(keys);
    }
    void awaitProblems(int count) {
        REQUIRE(QTest::qWaitFor([&] { return document().problems() == check(project()); }));
        REQUIRE(sizeOf(document().problems()) == count);
    }
};

} // namespace

TEST_CASE("A map is resized, stamped, scattered and painted with a terrain") {
    Designer user;
    user.click("New MSX Project");
    user.openTab("Map");
    user.type("Width", "30");
    user.type("Height", "20");
    auto& anchor = user.find<gui::Picker>("Anchor");
    user.clickAt(anchor, anchor.itemRect(8));
    user.click("Resize");
    REQUIRE((user.map().width() == 30 && user.map().height() == 20));
    CHECK((user.map().at(29, 5) == 1 && user.map().at(0, 5) == 0));

    user.openTab("Tiles");
    user.pickTiles(1, 10);
    user.stroke({5, 3}, {5, 3});
    CHECK(user.map().cut({4, 2}, 2, 2).cells() == Bytes{1, 2, 9, 10});
    user.stroke({4, 3}, {6, 3}, Qt::RightButton);
    user.stroke({12, 8}, {12, 8});
    CHECK(user.map().cut({11, 8}, 3, 1).cells() == Bytes{9, 10, 0});

    user.pickTiles(6, 7);
    user.click("Scatter");
    user.pressOnCanvas("P");
    user.stroke({15, 1}, {28, 8});
    const Bytes scattered = user.map().cut({15, 1}, 14, 8).cells();
    CHECK(std::set(scattered.begin(), scattered.end()) == std::set<std::uint8_t>{0, 6, 7});

    user.click("New Terrain");
    user.pickTiles(8, 18);
    auto& places = user.find<gui::Picker>("Terrain slots");
    user.clickAt(places, places.itemRect(0));
    user.stroke({2, 12}, {6, 15});
    CHECK(user.map().cut({2, 12}, 5, 2).cells() == Bytes{8, 9, 9, 9, 10, 16, 17, 17, 17, 18});

    const Grid map = user.map();
    user.click("Screen Around the Map");
    user.pickTiles('Z', 'Z');
    user.stroke({24, 20}, {26, 20});
    CHECK(user.project().msx.screen.cut({24, 20}, 3, 1) == Grid(3, 1, 'Z'));
    CHECK(user.map() == map);
}

TEST_CASE("Spawn points are selected together, and a problem is found and fixed by clicks") {
    Designer user;
    user.click("New MSX Project");
    const auto points = [&] { return user.project().msx.levels[0].spawnPoints; };
    user.press("O");
    user.stroke({10, 5}, {10, 5});
    user.stroke({14, 7}, {14, 7});
    user.press("V");
    user.stroke({7, 3}, {17, 10});
    user.stroke({14, 7}, {16, 2});
    CHECK((points() == std::vector{SpawnPoint{{12, 0}}, SpawnPoint{{16, 2}}}));
    CHECK(user.find<QTableView>("Objects").selectionModel()->selectedRows().size() == 2);
    CHECK(user.find<QTableView>("Objects").model()->index(2, 3).data().toString() == "5 enemies: 5–9");

    user.awaitProblems(1);
    auto& problems = user.find<gui::ProblemsPanel>("Problems");
    user.clickAt(*problems.viewport(), {40, 0, 20, 16});
    CHECK((user.document().selection().object == 1 && user.document().selection().otherObjects.empty()));
    user.clickAt(*problems.viewport(), problems.fixButton(0));
    CHECK((points()[0].cell == Point{12, 1}));
    user.awaitProblems(0);
}

TEST_CASE("A slow double click on a spawn point's type leaves its list open, and readable") {
    Designer user;
    user.click("New MSX Project");
    user.press("O");
    user.stroke({10, 5}, {10, 5});
    user.stroke({14, 7}, {14, 7});
    auto& table = user.find<QTableView>("Objects");
    const QPoint cell = table.visualRect(table.model()->index(1, 2)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, cell);
    QApplication::processEvents();
    CHECK(QApplication::activePopupWidget() == nullptr);
    QTest::mouseRelease(table.viewport(), Qt::LeftButton, {}, cell);
    REQUIRE(QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; }));
    const auto* box = table.findChild<QComboBox*>();
    CHECK(box->width() >= box->sizeHint().width());
    QTest::keyClick(box->view(), Qt::Key_End);
    QTest::keyClick(box->view(), Qt::Key_Return);
    CHECK(user.project().msx.levels[0].spawnPoints[0].type == 2);
}

TEST_CASE("The mine pen is one of the mode's pens") {
    Designer user;
    user.click("New CPC Project, 4 Colours");
    user.press("Ctrl+2");
    user.openTab("Game");
    CHECK(user.find<QSpinBox>("Mine pen").maximum() == 3);
}

TEST_CASE("An invader becomes a formation, and entries are copied and pasted as text") {
    Designer user;
    user.press("Ctrl+N");
    user.press("Ctrl+2");
    const auto invaders = [&] { return user.project().cpc.levels[0].invaders; };
    user.press("B");
    user.stroke({80, 60}, {80, 60});
    user.type("Invaders in a formation", "5");
    user.click("Form a Row");
    user.pressOnCanvas("Down");
    user.press("Ctrl+D");
    REQUIRE(invaders().size() == 10);
    CHECK(invaders()[4].address == cpc::screenAddress({50, 53}));
    CHECK(invaders()[9].address == cpc::screenAddress({50, 69}));
    CHECK(user.project().cpc.sprites.size() == 1);

    auto& table = user.find<QTableView>("Objects");
    user.clickAt(*table.viewport(), table.visualRect(table.model()->index(7, 3)));
    QTest::keyClicks(QApplication::focusWidget(), "120");
    user.press("Return");
    QApplication::processEvents();
    CHECK((invaders()[5].address == cpc::screenAddress({26, 120}) &&
           invaders()[9].address == cpc::screenAddress({50, 120})));

    QApplication::clipboard()->setText("TABLESP: DEFB 1,&C0,&01 ; first\r\n db 1,0xC0,$10\r\n");
    user.press("Ctrl+V");
    CHECK((invaders().size() == 12 && invaders()[11] == Spawn{1, 0xC010}));
    user.openTab("Kinds");
    user.click("New Kind");
    user.click("Give to the Selected Invaders");
    user.pressOnCanvas("Ctrl+X");
    user.press("Ctrl+V");
    CHECK((invaders()[9].kind == 0 && invaders()[11] == Spawn{1, 0xC010, 1}));
    user.press("Ctrl+X");
    CHECK(QApplication::clipboard()->text() == "\tdefb 1,#C0,#01\n\tdefb 1,#C0,#10\n");
    QApplication::clipboard()->setText("defb 1,#C0");
    user.press("Ctrl+V");
    CHECK(invaders().size() == 10);
}

TEST_CASE("A CPC level becomes a map with objects of the user's own type, within a budget") {
    Designer user;
    user.press("Ctrl+N");
    user.press("Ctrl+2");
    QTest::keyClick(&user.find("Kind of level"), Qt::Key_Down);
    user.stroke({2, 3}, {17, 3});
    CHECK(user.map().cut({1, 3}, 2, 1).cells() == Bytes{0, 1});

    user.pressOnCanvas("N");
    user.click("New Object Type");
    user.click("New Field");
    user.type("Maximum", "9");
    user.click("Move Field Up");
    user.stroke({15, 4}, {15, 4});
    user.openTab("Objects");
    user.type("field 3", "7");
    CHECK((levelObjects(user.project(), 0) == std::vector{MapObject{0, {15, 4}, {0, 7, 0}}}));
    user.awaitProblems(0);

    user.click("Budget");
    user.type("Limit", "100");
    CHECK(QTest::qWaitFor([&] { return user.find<QToolButton>("Budget").text().endsWith("over"); }));
    CHECK(user.find<QTreeWidget>("Table sizes").findItems("OBJECTS", Qt::MatchExactly).at(0)->text(1) == "5");
}

TEST_CASE("Choosing a level while playing stays in the Play workspace") {
    Designer user;
    user.click("New MSX Project");
    user.press("Ctrl+Shift+L");
    user.press("F5");
    auto& levels = user.find<QListView>("Levels");
    user.clickAt(*levels.viewport(), levels.visualRect(levels.model()->index(0, 0)));
    CHECK((user.document().level() == 0 && user.document().selection().view == gui::View::Play));
}
