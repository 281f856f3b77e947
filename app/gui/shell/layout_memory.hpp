#pragma once

#include <QAction>
#include <QWidget>

namespace lutin::gui {

/// Puts every splitter in and below `widget` where the user last left it, and keeps where they move it. Call it again
/// after adding widgets: splitters that it has met are left alone. `scope` starts their keys in the settings.
void rememberSplitters(QWidget& widget, const QString& scope);

/// The same for those of the actions that switch something on and off.
void rememberSwitches(const QList<QAction*>& actions, const QString& scope);

} // namespace lutin::gui
