#pragma once

#include "app/gui/shell/main_window.hpp"
#include "tests/support/scratch.hpp"

#include <QApplication>
#include <QElapsedTimer>

namespace lutin::bench {

/// The real window at 1280 by 720, offscreen. It says yes to every dialog, and cancels work that lasts many seconds.
class WindowSession {
public:
    WindowSession();

    /// Saves the project for `open`, with a place for its build.
    void store(const Project& project);
    void open();
    /// Returns once the window has been painted.
    void press(const QString& keys);
    void choose(const QString& menuEntry);
    gui::Document& document() { return *window_->files().document(); }
    gui::ProjectFiles& files() { return window_->files(); }
    const test::Scratch& scratch() const { return scratch_; }

    /// The longest that the event loop stands still, in milliseconds, from `action` until all that follows from it has
    /// ended, and for at least `linger` milliseconds.
    double longestStall(const std::function<void()>& action, int linger = 100);

private:
    void answerDialog();

    test::Scratch scratch_;
    int argumentCount_ = 0;
    std::unique_ptr<QApplication> application_;
    std::unique_ptr<gui::MainWindow> window_;
    std::unique_ptr<QTimer> answering_;
    QElapsedTimer sinceAction_;
};

} // namespace lutin::bench
