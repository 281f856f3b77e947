#pragma once

#include <QToolBar>

namespace lutin::gui {

/// A tool bar whose buttons have names and are reached by Tab, as Qt's own are not.
class ButtonBar : public QToolBar {
public:
    ButtonBar(const QString& name, int iconSide, QWidget* parent = nullptr);

    /// Shows its text as well as its icon.
    void addLabelled(QAction* action);

protected:
    void actionEvent(QActionEvent* event) override;
};

} // namespace lutin::gui
