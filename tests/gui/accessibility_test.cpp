#include "tests/gui/tour.hpp"

#include <QtWidgets>

using namespace lutin::test;

namespace {

/// Parts such as a spin box's line or a list's header are worked through the control that holds them.
bool isPartOfAControl(const QWidget& widget) {
    for (const QWidget* holder = widget.parentWidget(); holder != nullptr; holder = holder->parentWidget())
        for (const char* kind :
             {"QAbstractSpinBox", "QComboBox", "QAbstractItemView", "QLineEdit", "QTabBar", "QMenuBar"})
            if (holder->inherits(kind))
                return true;
    return widget.inherits("QScrollBar");
}

bool isControl(const QWidget& widget) {
    const auto kinds = {"QAbstractButton",    "QAbstractSpinBox",  "QComboBox", "QAbstractItemView",
                        "QAbstractSlider",    "QLineEdit",         "QTabBar",   "QPlainTextEdit",
                        "lutin::gui::Canvas", "lutin::gui::Picker"};
    return !isPartOfAControl(widget) &&
           std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
}

/// What takes the focus as Tab is pressed again and again.
QSet<const QWidget*> reachedByTab(QWidget& window) {
    QSet<const QWidget*> reached;
    do
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
    while (!reached.contains(QApplication::focusWidget()) && *reached.insert(QApplication::focusWidget()) != nullptr);
    return reached;
}

bool isInAMenu(const QWidget& widget) {
    const auto* button = qobject_cast<const QToolButton*>(&widget);
    return button != nullptr && button->defaultAction() != nullptr &&
           std::ranges::any_of(button->defaultAction()->associatedObjects(),
                               [](const QObject* user) { return user->inherits("QMenu"); });
}

} // namespace

TEST_CASE("Every control has an accessible name, and can be reached by keyboard") {
    User user;
    std::set<std::string> nameless;
    std::set<std::string> outOfReach;
    int controls = 0;
    tourTheWindow(user, [&] {
        const QSet<const QWidget*> reached = reachedByTab(*user.window);
        for (QWidget* widget : visibleWidgets(*user.window)) {
            if (!isControl(*widget) && !reached.contains(widget))
                continue;
            ++controls;
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.insert(whereIs(*widget));
            if (widget->isEnabled() && !reached.contains(widget) && !isInAMenu(*widget))
                outOfReach.insert(whereIs(*widget));
        }
    });
    CHECK(controls > 500);
    CAPTURE(nameless, outOfReach);
    CHECK(nameless.empty());
    CHECK(outOfReach.empty());
}
