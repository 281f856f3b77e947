#pragma once

#include "tests/gui/user.hpp"

namespace lutin::test {

/// Calls `visit` with the welcome page on show, and then every tab of every workspace, for each machine.
void tourTheWindow(User& user, const std::function<void()>& visit);

QList<QWidget*> visibleWidgets(const QWidget& window);

/// Its class, its name and its ancestors', for the message of a failed check.
std::string whereIs(const QWidget& widget);

} // namespace lutin::test
