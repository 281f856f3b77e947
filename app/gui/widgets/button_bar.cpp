#include "app/gui/widgets/button_bar.hpp"

#include <QActionEvent>
#include <QToolButton>

namespace lutin::gui {

ButtonBar::ButtonBar(const QString& name, int iconSide, QWidget* parent) : QToolBar(parent) {
    setAccessibleName(name);
    setIconSize({iconSide, iconSide});
    // So far the only button is the one that shows what does not fit.
    for (QToolButton* more : findChildren<QToolButton*>())
        more->setAccessibleName(QObject::tr("More buttons"));
}

void ButtonBar::addLabelled(QAction* action) {
    addAction(action);
    static_cast<QToolButton*>(widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void ButtonBar::actionEvent(QActionEvent* event) {
    QToolBar::actionEvent(event);
    auto* button = qobject_cast<QToolButton*>(widgetForAction(event->action()));
    if (event->type() != QEvent::ActionAdded || button == nullptr || button->defaultAction() != event->action())
        return;
    button->setAccessibleName(event->action()->text());
    button->setFocusPolicy(Qt::TabFocus);
}

} // namespace lutin::gui
