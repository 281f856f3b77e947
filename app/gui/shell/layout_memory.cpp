#include "app/gui/shell/layout_memory.hpp"

#include <QEvent>
#include <QSettings>
#include <QSplitter>

namespace lutin::gui {
namespace {

/// Writes its file when it goes, and not at each step of a drag.
class LazySettings : public QSettings {
public:
    using QSettings::QSettings;

protected:
    bool event(QEvent* event) override { return event->type() == QEvent::UpdateRequest || QSettings::event(event); }
};

bool isFirstMeeting(QObject& object) {
    constexpr const char* mark = "remembered";
    const bool met = object.property(mark).toBool();
    object.setProperty(mark, true);
    return !met;
}

QString classOf(const QObject& object) {
    return QString(object.metaObject()->className()).section(':', -1);
}

/// A splitter is known by the kinds of its panes, and of the nearest widget of ours around it.
QString nameOf(const QSplitter& splitter) {
    const QWidget* owner = &splitter;
    while (classOf(*owner).startsWith('Q') && owner->parentWidget() != nullptr)
        owner = owner->parentWidget();
    QString name = classOf(*owner);
    for (int pane = 0; pane < splitter.count(); ++pane)
        name += '-' + classOf(*splitter.widget(pane));
    return splitter.objectName().isEmpty() ? name : splitter.objectName();
}

} // namespace

void rememberSplitters(QWidget& widget, const QString& scope) {
    for (QSplitter* splitter : widget.findChildren<QSplitter*>()) {
        if (!isFirstMeeting(*splitter))
            continue;
        const QString key = scope + '/' + nameOf(*splitter);
        auto* settings = new LazySettings(splitter);
        splitter->restoreState(settings->value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, [=] { settings->setValue(key, splitter->saveState()); });
    }
}

void rememberSwitches(const QList<QAction*>& actions, const QString& scope) {
    for (int index = 0; index < actions.size(); ++index) {
        QAction* action = actions[index];
        if (!action->isCheckable() || !isFirstMeeting(*action))
            continue;
        // Its text would change with the language.
        const QString shortcut = action->shortcut().toString();
        const QString key = scope + "/switch " + (shortcut.isEmpty() ? QString::number(index) : shortcut);
        if (QSettings().value(key, action->isChecked()).toBool() != action->isChecked())
            action->trigger();
        QObject::connect(action, &QAction::toggled, action, [key](bool on) { QSettings().setValue(key, on); });
    }
}

} // namespace lutin::gui
