#include "tests/gui/tour.hpp"

#include <QtWidgets>

namespace lutin::test {
namespace {

void clickTab(QTabBar& tabs, int index) {
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
    QApplication::processEvents();
}

void tourTheEditor(User& user, const std::function<void()>& visit) {
    auto* workspaces = user.window->findChild<QTabBar*>("workspaces");
    REQUIRE(workspaces != nullptr);
    for (int workspace = 0; workspace < workspaces->count(); ++workspace) {
        clickTab(*workspaces, workspace);
        visit();
        for (QTabBar* tabs : user.window->findChildren<QTabBar*>())
            for (int tab = 1; tabs != workspaces && tabs->isVisible() && tab < tabs->count(); ++tab) {
                clickTab(*tabs, tab);
                visit();
            }
    }
}

} // namespace

void tourTheWindow(User& user, const std::function<void()>& visit) {
    visit();
    for (const char* example : {"invaders", "dungeon"}) {
        user.window->files().openExample(example);
        REQUIRE(QTest::qWaitFor([&] { return user.window->windowTitle().startsWith(example); }));
        QApplication::processEvents();
        tourTheEditor(user, visit);
    }
}

QList<QWidget*> visibleWidgets(const QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

std::string whereIs(const QWidget& widget) {
    QStringList steps;
    for (const QWidget* step = &widget; step != nullptr && steps.size() < 4; step = step->parentWidget())
        if (step->metaObject() != &QWidget::staticMetaObject || step == &widget)
            steps.append(step->metaObject()->className() + (' ' + step->accessibleName()));
    return steps.join(" in ").toStdString();
}

} // namespace lutin::test
