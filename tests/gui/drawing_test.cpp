#include "tests/gui/user.hpp"

#include "app/gui/drawing/bytes_view.hpp"
#include "app/gui/drawing/mode_dialog.hpp"
#include "app/gui/drawing/preview.hpp"
#include "app/gui/tidy/tidy_dialog.hpp"
#include "app/gui/widgets/picker.hpp"
#include "exporters/examples.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/paint/inks.hpp"
#include "model/project/starter.hpp"

#include <QtWidgets>

#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

/// A user who draws on whichever canvas is shown.
class Artist : public User {
public:
    explicit Artist(Project project) { window->files().start(std::move(project)); }

    gui::PixelCanvas& canvas() {
        QApplication::processEvents();
        const auto canvases = window->findChildren<gui::PixelCanvas*>();
        return **std::ranges::find_if(canvases, &QWidget::isVisible);
    }
    void stroke(Point from, Point to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        gui::PixelCanvas& shown = canvas();
        sweep(shown, shown.centreOf(from), shown.centreOf(to), keys, button);
    }
    void dot(Point cell) { stroke(cell, cell); }
    void hover(Point cell) {
        QTest::mouseMove(window->windowHandle(), canvas().mapTo(window.get(), canvas().centreOf(cell)));
    }
    void dragItem(const QString& name, int from, int to) {
        auto& picker = find<gui::Picker>(name);
        sweep(picker, picker.itemRect(from).center(), picker.itemRect(to).center(), {}, Qt::LeftButton);
    }
    void choose(const QString& name, int index) { dragItem(name, index, index); }
    void command(const QString& words) {
        answer([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        press("Ctrl+K");
    }
    Bytes row(int y) { return canvas().cells().cut({0, y}, 8, 1).cells(); }

private:
    void sweep(QWidget& on, QPoint from, QPoint to, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
        QTest::mousePress(window->windowHandle(), button, keys, on.mapTo(window.get(), from));
        // QTest's own moves hold no keys.
        QMouseEvent move(QEvent::MouseMove, to, on.mapToGlobal(to), Qt::NoButton, button, keys);
        QApplication::sendEvent(&on, &move);
        QTest::mouseRelease(window->windowHandle(), button, keys, on.mapTo(window.get(), to));
    }
};

void collectEdits(const QList<QAction*>& actions, QList<QAction*>& edits) {
    for (QAction* action : actions) {
        if (action->menu() != nullptr)
            collectEdits(action->menu()->actions(), edits);
        else if (action->isEnabled() && !action->isSeparator() &&
                 !action->text().contains(QRegularExpression("…|Undo|Redo|Rename")))
            edits << action;
    }
}

} // namespace

TEST_CASE("Shift draws a circle that is round in mode 0, as one undo step") {
    Artist user(starterCpcProject(0));
    user.press("Shift+P");
    user.stroke({0, 0}, {2, 15}, Qt::ShiftModifier);
    CHECK((boundsOf(valueShape(user.canvas().cells(), 1)) == Box{{}, 8, 16}));
    CHECK(user.document().history().count() == 1);
    user.stroke({0, 7}, {7, 7}, {}, Qt::RightButton);
    CHECK(user.row(7) == Bytes(8, 0));
}

TEST_CASE("A selection is moved twice without losing what it passed over") {
    Artist user(starterCpcProject(0));
    user.stroke({0, 0}, {1, 0});
    user.choose("Pens", 2);
    user.dot({1, 0});
    user.choose("Pens", 3);
    user.dot({3, 0});
    user.press("M");
    user.stroke({0, 0}, {1, 1});
    user.stroke({0, 0}, {3, 0});
    CHECK(user.row(0) == Bytes{0, 0, 0, 1, 2, 0, 0, 0});
    user.press("Right");
    user.press("Shift+H");
    CHECK(user.row(0) == Bytes{0, 0, 0, 3, 2, 1, 0, 0});

    user.press("Ctrl+B");
    user.dot({1, 5});
    CHECK(user.row(4) == Bytes{2, 1, 0, 0, 0, 0, 0, 0});
    user.press("Escape");
    user.press("Alt+Left");
    CHECK(user.row(4) == Bytes{1, 0, 0, 0, 0, 0, 0, 2});
    user.press("W");
    user.dot({0, 4});
    user.press("Delete");
    CHECK(user.row(4) == Bytes{0, 0, 0, 0, 0, 0, 0, 2});
}

TEST_CASE("Pixels go to other programs as a picture, and come back") {
    Artist user(starterCpcProject(0));
    user.choose("Pens", 3);
    user.stroke({1, 0}, {2, 0});
    user.press("Ctrl+C");
    QImage picture = QApplication::clipboard()->image();
    REQUIRE(picture.size() == QSize(16, 16));
    CHECK(picture.pixel(2, 0) == qRgb(255, 0, 0));

    for (int x : {14, 15})
        picture.setPixel(x, 0, qRgb(250, 245, 10));
    QApplication::clipboard()->setImage(picture);
    user.press("Alt+B");
    user.press("Ctrl+V");
    CHECK(user.row(0) == Bytes{0, 3, 3, 0, 0, 0, 0, 6});
    CHECK(user.project().cpc.sprites[0].frames.size() == 2);
}

TEST_CASE("The byte under the mouse is marked, and the preview plays back and forth") {
    Artist user(starterCpcProject(0));
    user.dot({2, 3});
    user.hover({3, 3});
    CHECK(user.find<gui::BytesView>("Bytes").marked() == Bytes{0x80});

    user.press("Alt+N");
    user.press("Alt+N");
    auto& preview = user.find<gui::Preview>("Preview");
    CHECK_FALSE(preview.playedFrame());
    user.dot({0, 0});
    QTest::keyClick(&user.find<QCheckBox>("Play frames back and forth"), Qt::Key_Space);
    REQUIRE(QTest::qWaitFor([&] { return preview.playedFrame() == 2; }));
    REQUIRE(QTest::qWaitFor([&] { return preview.playedFrame() != 2; }));
    CHECK(preview.playedFrame() == 1);
}

TEST_CASE("A mode 0 sprite keeps its proportions when it is rotated, and comes back whole") {
    Artist user(starterCpcProject(0));
    user.stroke({0, 0}, {7, 0});
    const Grid before = user.canvas().cells();
    user.press("Z");
    CHECK((boundsOf(valueShape(user.canvas().cells(), 1)) == Box{{7, 0}, 1, 16}));
    user.press("Shift+Z");
    CHECK((user.canvas().cells() == before));
}

TEST_CASE("A sprite's frames become the explosion with one click") {
    Artist user(starterCpcProject(0));
    user.click("New Sprite");
    user.press("Alt+N");
    QTest::keyClick(&user.find("Use as the explosion"), Qt::Key_Space);
    CHECK(user.project().cpc.explosion == std::vector{2, 3});
}

TEST_CASE("The picture to trace comes back with its project, until it is removed") {
    Artist user(starterCpcProject(0));
    QImage sketch(5, 3, QImage::Format_RGB32);
    sketch.fill(Qt::red);
    REQUIRE(sketch.save(user.path("sketch.png")));
    const auto trigger = [&](const QString& text) {
        for (QAction* action : user.canvas().findChildren<QAction*>())
            if (action->text() == text)
                action->trigger();
    };
    const auto isTraced = [&] { return user.canvas().aids().reference.size() == sketch.size(); };
    user.answerWithFile("sketch.png");
    trigger("Picture to Trace…");
    REQUIRE(QTest::qWaitFor(isTraced));
    user.answerWithFile("game.lutin");
    user.press("Ctrl+S");
    REQUIRE(QTest::qWaitFor([&] { return !user.document().path().isEmpty(); }));

    user.restart();
    user.window->files().open(user.path("game.lutin"));
    REQUIRE(QTest::qWaitFor([&] { return user.window->files().document() != nullptr && isTraced(); }));
    trigger("Remove the Picture to Trace");
    CHECK(!isTraced());
    CHECK(QSettings().allKeys().filter("traced").isEmpty());
}

TEST_CASE("A third colour's effect on a screen's row shows before the click") {
    Artist user(starterMsxProject());
    user.command("view screens");
    user.click("New Screen");
    user.stroke({0, 100}, {1, 100});
    user.choose("Colours", 8);
    user.hover({6, 100});
    CHECK((user.canvas().sideEffects() == Shape{{100, 0, 1}}));
    user.dot({6, 100});
    CHECK(user.row(100) == Bytes{8, 8, 1, 1, 1, 1, 8, 1});
}

TEST_CASE("A change of mode says what it loses first, and undo takes it back") {
    Artist user(required(exampleProject("invaders")));
    const Project before = user.project();
    user.answer([&](QWidget& dialog) {
        const auto labels = dialog.findChildren<QLabel*>();
        const auto warns = [](QLabel* label) { return label->text().contains("no room for pens"); };
        CHECK(QTest::qWaitFor([&] { return std::ranges::any_of(labels, warns); }));
        CHECK((user.project() == before));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    user.click("Change Mode…");
    CHECK(user.project().cpc.mode == 1);
    user.press("Ctrl+Z");
    user.dragItem("Pens", 1, 2);
    CHECK(user.project().cpc.inks[2] == before.cpc.inks[1]);
    user.press("Ctrl+Z");
    CHECK((user.project() == before));
}

TEST_CASE("Reordered tiles keep the map's look, in one undo step") {
    Project project = starterMsxProject();
    project.msx.levels[0].map = Grid(3, 1, Bytes{1, 2, 1});
    Artist user(project);
    user.find<QListView>("Tiles").setFocus();
    user.press("Ctrl+Down");
    CHECK(user.project().msx.levels[0].map.cells() == Bytes{2, 1, 2});
    CHECK((user.project().msx.tiles[2] == project.msx.tiles[1]));
    user.press("Ctrl+Z");
    CHECK((user.project() == project));
}

TEST_CASE("An import is undone and redone like a stroke") {
    Artist user(starterMsxProject());
    user.press("Ctrl+2");
    const std::string original = projectText(user.project());
    user.stroke({0, 0}, {9, 9});
    QFile source(user.path("tiles.asm"));
    REQUIRE(source.open(QFile::WriteOnly));
    source.write("CHAR_TILES:\n defb 200,201,202,203\n defb 204,205,206,207\n");
    source.close();
    user.answer([&](QWidget&) { user.click("Accept the import"); });
    user.drop({source.fileName()});
    REQUIRE(QTest::qWaitFor([&] { return user.document().history().count() == 2; }));
    const std::string imported = projectText(user.project());
    user.press("Ctrl+Z");
    user.press("Ctrl+Z");
    CHECK((projectText(user.project()) == original));
    user.press("Ctrl+Y");
    user.press("Ctrl+Y");
    CHECK((projectText(user.project()) == imported));
}

TEST_CASE("Undo changes the sprite that was drawn on, not the one that is shown") {
    const Project project = required(exampleProject("invaders"));
    Artist user(project);
    user.stroke({0, 0}, {7, 0});
    REQUIRE((user.project().cpc.sprites[0] != project.cpc.sprites[0]));
    auto& sprites = user.find<QListView>("Sprites");
    QTest::mouseClick(sprites.viewport(), Qt::LeftButton, {},
                      sprites.visualRect(sprites.model()->index(1, 0)).center());
    REQUIRE(user.document().selection().sprite == 1);
    user.press("Ctrl+Z");
    CHECK((user.project() == project));
}

TEST_CASE("At any scale a click paints the pixel under it, and all pixels are one size") {
    const double scale = GENERATE(1.0, 1.25, 1.5, 2.0);
    qputenv("QT_SCALE_FACTOR", QByteArray::number(scale));
    const auto restore = qScopeGuard([] { qunsetenv("QT_SCALE_FACTOR"); });
    Artist user(starterCpcProject(1));
    REQUIRE(user.window->devicePixelRatio() == scale);
    user.dot({15, 15});
    CHECK((valueShape(user.canvas().cells(), 1) == Shape{{15, 15, 15}}));

    for (const char* keys : {"D", "D", "G", "Ctrl+G"})
        user.press(keys);
    user.dot({0, 0});
    QTest::mouseMove(user.window->windowHandle(), {1, 1});
    const QImage shot = user.canvas().grab().toImage();
    const QPoint first = user.canvas().centreOf({0, 0}) * scale;
    const QPoint last = user.canvas().centreOf({15, 15}) * scale;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        std::vector<int> edges;
        for (QPoint at = first; at.x() < last.x() && at.y() < last.y(); at += step)
            if (shot.pixel(at) != shot.pixel(at + step))
                edges.push_back(at.manhattanLength());
        REQUIRE(edges.size() == 15);
        for (int edge = 2; edge < 15; ++edge)
            CHECK(edges[edge] - edges[edge - 1] == edges[1] - edges[0]);
    }
}

TEST_CASE("Random edits can always be saved, and undoing and redoing them restores the file byte for byte") {
    const int seed = GENERATE(range(1, 5));
    CAPTURE(seed);
    std::mt19937 random(seed + qEnvironmentVariableIntValue("LUTIN_SEED"));
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    const bool cpc = seed % 2 == 0;
    Artist user(cpc ? required(exampleProject("invaders")) : starterMsxProject());
    const auto savedFile = [&] {
        required(saveProject(user.path("random.lutin").toStdString(), user.project()));
        return required(readFile(user.path("random.lutin").toStdString()));
    };
    const Bytes original = savedFile();
    const QStringList menus{"&Edit", "&Tools", "&Sprite", "T&ile"};
    user.press("Ctrl+1");
    for (int step = 0; step < 150; ++step) {
        const Grid cells = user.canvas().cells();
        const auto anywhere = [&] { return Point{below(cells.width() + 2) - 1, below(cells.height() + 2) - 1}; };
        QList<QAction*> edits;
        for (const QAction* heading : user.window->menuBar()->actions())
            if (menus.contains(heading->text()))
                collectEdits(heading->menu()->actions(), edits);
        if (const int dice = below(40); dice < 18) {
            edits[below(sizeOf(edits))]->trigger();
        } else if (dice < 32) {
            user.stroke(anywhere(), anywhere(), below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (dice < 35) {
            user.choose(cpc ? "Pens" : "Colours", below(user.canvas().valueCount()));
        } else if (dice < 39) {
            user.press(QStringList{"Ctrl+1", "Ctrl+9", cpc ? "Ctrl+1" : "Ctrl+2"}[below(3)]);
        } else if (cpc && below(2) == 0) {
            gui::ModeDialog dialog(user.document(), nullptr);
            dialog.findChild<QComboBox*>()->setCurrentIndex(below(3));
            dialog.accept();
        } else {
            gui::TidyDialog(user.document(), nullptr).accept();
        }
        if (step % 25 == 0)
            savedFile();
    }
    const Bytes edited = savedFile();
    QUndoStack& history = user.document().history();
    REQUIRE(history.count() > 10);
    while (history.canUndo())
        history.undo();
    CHECK((savedFile() == original));
    while (history.canRedo())
        history.redo();
    CHECK((savedFile() == edited));
}
