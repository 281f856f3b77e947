#pragma once

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

/// An action that is on or off. `switched` hears only the user's changes. Menus show its tick, and buttons its icon.
inline QAction* makeSwitch(QObject* owner, const QString& text, const QString& iconName,
                           const QList<QKeySequence>& shortcuts, bool on, const std::function<void(bool)>& switched) {
    QAction* action = makeAction(owner, text, iconName, shortcuts, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, owner, switched);
    return action;
}

} // namespace lutin::gui
