#pragma once

#include "app/gui/play/playtest.hpp"
#include "tests/gui/user.hpp"

namespace lutin::test {

/// A user who plays, and who can look into the game.
class Player : public User {
public:
    Player() = default;
    /// Opens one of the examples.
    explicit Player(const QString& example) { click(example); }

    const gui::PlayTest& play() const;
    const Game& game() const { return *play().game(); }
    const ArenaState& arena() const { return *game().arenaState(); }
    const MazeState& maze() const { return *game().mazeState(); }
    QString text(const QString& label) { return find<QLabel>(label).text(); }
    bool hasProblem(const QString& words);

    /// Fails the test if that does not come about.
    static void waitUntil(const std::function<bool()>& done);
    void waitTicks(int count);
    void hold(Qt::Key key) { QTest::keyPress(window->windowHandle(), key); }
    void release(Qt::Key key) { QTest::keyRelease(window->windowHandle(), key); }
    void holdUntil(Qt::Key key, const std::function<bool()>& done);
    /// Shows the Play workspace, and steps the game to a tick without running it.
    void stepTo(int tick);
    void type(const QString& control, const QString& text);
    void chooseFromMenu(const QString& title, const QString& entry);
    void showPanel(const QString& title);
    /// Dismisses the next message box, and leaves its text in `text`.
    void readMessage(QString& text);
};

} // namespace lutin::test
