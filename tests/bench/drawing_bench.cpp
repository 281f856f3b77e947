#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/shell/main_window.hpp"
#include "exporters/examples.hpp"
#include "model/project/art_edits.hpp"
#include "model/project/pen_edits.hpp"
#include "tests/bench/bench.hpp"

#include <QApplication>
#include <QTest>

#include <cmath>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Times every mouse event of ten long strokes with each of four tools, until the window has been painted.
void timeDrawing(const std::string& picture, Project project, gui::View view) {
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    gui::applyTheme(gui::Theme::Dark);
    gui::MainWindow window;
    window.resize(1280, 720);
    window.show();
    window.files().start(std::move(project));
    window.files().document()->select(&gui::Selection::view, view);
    QTest::qWait(300);
    const auto canvases = window.findChildren<gui::PixelCanvas*>();
    gui::PixelCanvas& canvas = **std::ranges::find_if(canvases, &QWidget::isVisible);
    const Grid cells = canvas.cells();

    std::vector<double> times;
    const auto mouse = [&](QEvent::Type type, int step, Qt::MouseButtons held) {
        const auto along = [](int size, double turn) { return static_cast<int>(size * (0.5 + 0.49 * std::sin(turn))); };
        const QPoint place = canvas.centreOf({along(cells.width(), step * 0.19), along(cells.height(), step * 0.13)});
        QMouseEvent event(type, place, canvas.mapToGlobal(place),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        times.push_back(bench::medianMilliseconds(1, [&] {
            QApplication::sendEvent(&canvas, &event);
            QApplication::processEvents();
        }));
    };
    int step = 0;
    for (const gui::Tool tool : {gui::Tool::Pencil, gui::Tool::Line, gui::Tool::FilledEllipse, gui::Tool::Fill}) {
        for (auto* tools : window.findChildren<gui::ToolBox*>())
            tools->setTool(tool);
        for (int stroke = 0; stroke < 10; ++stroke) {
            canvas.pick(lowByte((stroke + 1) % canvas.valueCount()), Qt::LeftButton);
            QApplication::processEvents();
            for (int move = 0; move < 20; ++move)
                mouse(QEvent::MouseMove, ++step, Qt::NoButton);
            mouse(QEvent::MouseButtonPress, step, Qt::LeftButton);
            for (int move = 0; move < 40; ++move)
                mouse(QEvent::MouseMove, ++step, Qt::LeftButton);
            mouse(QEvent::MouseButtonRelease, step, Qt::NoButton);
        }
    }
    REQUIRE(window.files().document()->history().count() > 20);
    bench::report("Mouse to canvas, " + picture + ", median", bench::percentile(times, 0.5), "ms");
    bench::reportAtMost("Mouse to canvas, " + picture + ", 99%", bench::percentile(times, 0.99), "ms", 4);
}

Project withScreen(Project project) {
    required(appendScreen(project, "title", std::nullopt));
    return project;
}

} // namespace

TEST_CASE("Drawing") {
    const Project invaders = required(exampleProject("invaders"));
    const Project dungeon = required(exampleProject("dungeon"));
    Project fine = invaders;
    fine.cpc = changedMode(invaders, 2).content;
    timeDrawing("CPC sprite", invaders, gui::View::Sprites);
    timeDrawing("MSX tile", dungeon, gui::View::Tiles);
    timeDrawing("mode 0 screen", withScreen(invaders), gui::View::Screens);
    timeDrawing("mode 2 screen", withScreen(fine), gui::View::Screens);
    timeDrawing("SCREEN 2 picture", withScreen(dungeon), gui::View::Screens);
}
