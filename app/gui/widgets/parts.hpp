#pragma once

// Small parts that every panel is made of.

#include "model/base/result.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

#include <functional>
#include <string_view>

namespace lutin::gui {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// "#C050"
QString hexText(int value, int digits);

/// Its tooltip names the first shortcut. `iconName` may be empty.
QAction* makeAction(QObject* owner, const QString& text, const QString& iconName, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& triggered);
QAction* makeSeparator(QObject* owner);
QToolButton* makeButton(QAction* action);
QToolButton* makeTextButton(QAction* action);

/// A panel's title, with a button for each action at its right.
QWidget* makeHeading(const QString& title, const QList<QAction*>& actions = {});
/// Plain, wrapped text in the quieter colour.
QLabel* makeNote(const QString& text = {});
QFrame* makeRule(Qt::Orientation orientation);

/// No margins and no spacing. Nested layouts are given by their widgets.
QBoxLayout* packInto(QWidget* parent, Qt::Orientation orientation, const QList<QWidget*>& widgets,
                     QWidget* stretching = nullptr);
QWidget* packed(Qt::Orientation orientation, const QList<QWidget*>& widgets, QWidget* stretching = nullptr);
/// A side panel's column, which scrolls when the window is too low for it.
QScrollArea* makeColumn(const QList<QWidget*>& widgets, QWidget* stretching = nullptr);

QFont fixedFont();
/// True when a text control would keep Undo or Redo for itself, although they belong to the project's one history.
bool isUndoOverride(const QEvent& event);
/// Takes in a number that is still being typed, before the project is saved or left.
void finishTyping();
void showError(QWidget* parent, const QString& outcome, const Error& error);

} // namespace lutin::gui
