#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/shell/main_window.hpp"
#include "tests/support/testing.hpp"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace lutin::test {

/// The real window, worked with mouse and key events. Its settings and files are in a temporary folder.
class User {
public:
    User();
    /// A new window, with the same settings and files.
    void restart();

    gui::Document& document() { return *window->files().document(); }
    const Project& project() { return document().project(); }
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// The visible control with this accessible name.
    template <class Control = QWidget>
    Control& find(const QString& name) {
        settle();
        const auto controls = window->findChildren<Control*>();
        const auto found = std::ranges::find_if(
            controls, [&](Control* control) { return control->isVisible() && control->accessibleName() == name; });
        INFO(name.toStdString());
        REQUIRE(found != controls.end());
        return **found;
    }

    void click(const QString& name) { QTest::mouseClick(&find(name), Qt::LeftButton); }
    void press(const QString& keys);
    /// Presses on the first cell of a canvas and lets go on the second.
    void drag(const QString& canvas, Point from, Point to);
    void drop(const QStringList& paths);
    /// Runs `respond` on the next modal dialog that opens, other than one that only shows progress.
    void answer(const std::function<void(QWidget&)>& respond);
    void answerWithFile(const QString& name);
    /// Clicks a button of the next message box, and keeps that box's text.
    void answerWith(const QString& button, QString* text = nullptr);

private:
    /// Lets the window catch up with what has been done.
    static void settle();

    QTemporaryDir folder_;
    int argumentCount_ = 0;
    std::unique_ptr<QApplication> application_;

public:
    std::unique_ptr<gui::MainWindow> window;
};

} // namespace lutin::test
