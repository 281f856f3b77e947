#include "app/gui/widgets/parts.hpp"

#include "app/gui/look/theme.hpp"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>

namespace lutin::gui {

QString hexText(int value, int digits) {
    return '#' + QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

QAction* makeAction(QObject* owner, const QString& text, const QString& iconName, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& triggered) {
    auto* action = new QAction(text, owner);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    action->setShortcuts(shortcuts);
    if (!shortcuts.isEmpty())
        action->setToolTip(
            QObject::tr("%1 (%2)").arg(action->iconText(), shortcuts.front().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeTextButton(QAction* action) {
    QToolButton* button = makeButton(action);
    button->setObjectName("main");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget* makeHeading(const QString& title, const QList<QAction*>& actions) {
    auto* label = new QLabel(title);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setMinimumHeight(26);
    QList<QWidget*> widgets{label};
    for (QAction* action : actions)
        widgets.append(makeButton(action));
    QWidget* heading = packed(Qt::Horizontal, widgets, label);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return heading;
}

QLabel* makeNote(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QFrame* makeRule(Qt::Orientation orientation) {
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::Plain | (orientation == Qt::Horizontal ? QFrame::HLine : QFrame::VLine));
    rule->setForegroundRole(QPalette::Mid);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    rule->setLineWidth(0);
    if (orientation == Qt::Horizontal)
        rule->setFixedHeight(1);
    else
        rule->setFixedWidth(1);
    return rule;
}

QBoxLayout* packInto(QWidget* parent, Qt::Orientation orientation, const QList<QWidget*>& widgets,
                     QWidget* stretching) {
    auto* layout =
        new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    return layout;
}

QWidget* packed(Qt::Orientation orientation, const QList<QWidget*>& widgets, QWidget* stretching) {
    auto* parent = new QWidget;
    packInto(parent, orientation, widgets, stretching);
    return parent;
}

QScrollArea* makeColumn(const QList<QWidget*>& widgets, QWidget* stretching) {
    auto* column = new QWidget;
    QBoxLayout* layout = packInto(column, Qt::Vertical, widgets, stretching);
    layout->setContentsMargins(10, 4, 10, 8);
    layout->setSpacing(5);
    if (stretching == nullptr)
        layout->addStretch(1);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(column);
    return area;
}

QFont fixedFont() {
    QFont font("monospace", QApplication::font().pointSize());
    font.setStyleHint(QFont::TypeWriter);
    return font;
}

bool isUndoOverride(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

void finishTyping() {
    if (auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget()))
        box->interpretText();
}

void showError(QWidget* parent, const QString& outcome, const Error& error) {
    QMessageBox box(QMessageBox::Warning, "Lutin", outcome + "\n\n" + toQt(error.text()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace lutin::gui
