#include "app/gui/look/theme.hpp"
#include "app/gui/look/tile_set.hpp"
#include "app/gui/shell/editor.hpp"
#include "model/project/maze_generator.hpp"
#include "model/project/starter.hpp"
#include "tests/bench/bench.hpp"

#include <QApplication>
#include <QTest>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace lutin;
using namespace lutin::test;

namespace {

constexpr int hugeSide = 1024;

/// A maze with hundreds of keys and doors in it.
Project hugeMaze() {
    Project project = starterMsxProject();
    Grid& map = project.msx.levels[0].map;
    map = Grid(hugeSide, hugeSide);
    required(generateLevel(project, 0, {.corridor = 2, .loops = 10}));
    for (int index = 1; index < 1000; ++index)
        if (const Point cell{index * 389 % hugeSide, index * 683 % hugeSide}; map.at(cell) == RoleFloor)
            map.set(cell, index % 2 == 0 ? RoleKey : RoleDoor);
    return project;
}

/// The whole editor at 1280 by 720, worked with mouse events. Each step ends when the window has been painted.
class MapSession {
public:
    MapSession() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application_ = std::make_unique<QApplication>(argumentCount_, nullptr);
        gui::applyTheme(gui::Theme::Dark);
        document = std::make_unique<gui::Document>(hugeMaze(), QString(), "huge");
        editor_ = std::make_unique<gui::Editor>(*document);
        editor_->resize(1280, 720);
        editor_->show();
        REQUIRE(QTest::qWaitForWindowActive(editor_.get()));
        for (auto* found : editor_->findChildren<gui::Canvas*>())
            if (found->isVisible())
                canvas = found;
        QTest::qWait(300);
    }

    void mouse(QEvent::Type type, QPoint place, Qt::MouseButton button = Qt::LeftButton) const {
        QMouseEvent event(type, place, canvas->mapToGlobal(place), type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(canvas, &event);
        QApplication::processEvents();
    }
    void click(QPoint from, QPoint to) const {
        mouse(QEvent::MouseButtonPress, from);
        mouse(QEvent::MouseMove, to);
        mouse(QEvent::MouseButtonRelease, to);
    }
    void zoom(int steps) const {
        canvas->zoomBy(steps);
        QApplication::processEvents();
    }
    std::vector<double> timeDrag(Qt::MouseButton button) const {
        mouse(QEvent::MouseButtonPress, {100, 100}, button);
        int step = 0;
        auto times = bench::timeRuns(100, [&] {
            ++step;
            mouse(QEvent::MouseMove, {100 + step % 20 * 20, 100 + step * 3}, button);
        });
        mouse(QEvent::MouseButtonRelease, {100, 400}, button);
        return times;
    }

private:
    int argumentCount_ = 0;
    std::unique_ptr<QApplication> application_;

public:
    std::unique_ptr<gui::Document> document;
    gui::Canvas* canvas = nullptr;

private:
    std::unique_ptr<gui::Editor> editor_;
};

} // namespace

TEST_CASE("Map of 1024x1024: frames") {
    const MapSession session;
    for (int steps : {0, 3, 4}) {
        session.zoom(steps);
        const std::string zoom = fmt::format(" at {}%, 95% of frames", session.canvas->zoomPercent());
        bench::reportAtMost("painting" + zoom, bench::percentile(session.timeDrag(Qt::LeftButton), 0.95), "ms", 8);
        bench::reportAtMost("panning" + zoom, bench::percentile(session.timeDrag(Qt::MiddleButton), 0.95), "ms", 8);
    }
    int step = 0;
    const auto zooms = bench::timeRuns(140, [&] { session.zoom(step++ / 7 % 2 == 0 ? -1 : 1); });
    bench::reportAtMost("zooming, 95% of frames", bench::percentile(zooms, 0.95), "ms", 8);
    std::vector<double> ends;
    for (int stroke = 0; stroke < 40; ++stroke) {
        const QPoint place(20 + stroke * 16, 50);
        session.mouse(QEvent::MouseButtonPress, place);
        ends.push_back(bench::timeRuns(1, [&] { session.mouse(QEvent::MouseButtonRelease, place); })[0]);
    }
    bench::reportAtMost("the frame that ends a stroke", bench::percentile(ends, 0.5), "ms", 8);
}

TEST_CASE("Map of 1024x1024: fills") {
    const MapSession session;
    const QPoint place = session.canvas->centreOf({511, 511});
    for (auto* tools : session.canvas->window()->findChildren<gui::ToolBox*>())
        tools->setTool(gui::Tool::Fill);
    int turn = 0;
    const auto timeFills = [&](const std::string& what) {
        std::vector<double> times;
        for (int run = 0; run < 9; ++run) {
            session.document->select(&gui::Selection::tile, 6 + ++turn % 2);
            QApplication::processEvents();
            times.push_back(bench::timeRuns(1, [&] { session.click(place, place); })[0]);
            REQUIRE(session.document->msx().levels[0].map.at(511, 511) == 6 + turn % 2);
        }
        bench::reportAtMost(what, bench::percentile(times, 0.5), "ms", 50);
    };
    timeFills("filling every corridor of a maze");
    session.document->edit("Clear", [](Project& project) { project.msx.levels[0].map = Grid(hugeSide, hugeSide); });
    timeFills("filling an empty map");
}

#ifdef __GLIBC__
TEST_CASE("Map of 1024x1024: undo history") {
    const MapSession session;
    const auto heapMebibytes = [] {
        QTest::qWait(500); // for the checker's thread
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
    };
    const double before = heapMebibytes();
    for (int stroke = 0; stroke < 1000; ++stroke) {
        const QPoint place(10 + stroke * 37 % 500, 10 + stroke * 53 % 450);
        session.document->select(&gui::Selection::tile, 6 + stroke % 5);
        session.click(place, place + QPoint(5, 3));
    }
    REQUIRE(session.document->history().count() == 1000);
    bench::reportAtMost("1,000 strokes of 6 tiles", heapMebibytes() - before, "MiB", 20);
}
#endif

TEST_CASE("Map of 1024x1024: the checker and a thumbnail") {
    const Project project = hugeMaze();
    bench::report("checking it, off the window's thread", bench::medianMilliseconds(9, [&] { check(project); }), "ms");
    bench::report("its thumbnail",
                  bench::medianMilliseconds(9, [&] { gui::levelThumbnail(project, 0, tms9918::defaultPalette()); }),
                  "ms");
}
