#include "tests/gui/player.hpp"

#include "app/gui/play/play_workspace.hpp"

#include <QtWidgets>

namespace lutin::test {

const gui::PlayTest& Player::play() const {
    return window->findChild<gui::PlayWorkspace*>()->playTest();
}

bool Player::hasProblem(const QString& words) {
    return !find<QListWidget>("Problems").findItems(words, Qt::MatchContains).isEmpty();
}

void Player::waitUntil(const std::function<bool()>& done) {
    REQUIRE(QTest::qWaitFor(done, 60000));
}

void Player::waitTicks(int count) {
    const int end = game().ticks() + count;
    waitUntil([&] { return game().ticks() >= end; });
}

void Player::holdUntil(Qt::Key key, const std::function<bool()>& done) {
    hold(key);
    waitUntil(done);
    release(key);
}

void Player::stepTo(int tick) {
    if (document().selection().view != gui::View::Play)
        press(document().isCpc() ? "Ctrl+3" : "Ctrl+4");
    for (int steps = tick - game().ticks(); steps > 0; --steps)
        QTest::keyClick(window->windowHandle(), Qt::Key_F8);
    REQUIRE(game().ticks() == tick);
}

void Player::type(const QString& control, const QString& text) {
    click(control);
    press("Ctrl+A");
    QTest::keyClicks(QApplication::focusWidget(), text + '\r');
}

void Player::chooseFromMenu(const QString& title, const QString& entry) {
    QMenuBar* bar = window->menuBar();
    const auto named = [](const QList<QAction*>& actions, const QString& text) {
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        REQUIRE(found != actions.end());
        return *found;
    };
    QAction* heading = named(bar->actions(), title);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(heading).center());
    QMenu* menu = heading->menu();
    QAction* action = named(menu->actions(), entry);
    REQUIRE(action->isEnabled());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
}

void Player::showPanel(const QString& title) {
    QTabBar* tabs = find<QTabWidget>("Play panels").tabBar();
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab) == title)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
}

void Player::readMessage(QString& text) {
    answer([this, &text](QWidget& dialog) {
        if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            text = box->text();
            QTest::keyClick(box, Qt::Key_Escape);
        } else {
            readMessage(text);
        }
    });
}

} // namespace lutin::test
