#pragma once

#include "app/gui/widgets/button_bar.hpp"
#include "model/paint/stroke.hpp"

#include <QComboBox>
#include <QSpinBox>

namespace lutin::gui {

/// The bar above a canvas that says how the paint tools draw. A workspace may add controls of its own.
class ToolOptions : public ButtonBar {
    Q_OBJECT

public:
    explicit ToolOptions(QWidget* parent);

    StrokeOptions strokeOptions() const;
    const std::optional<Clip>& brush() const { return brush_; }
    /// Many cells to draw with in place of the pen, until it is set to nothing.
    void setBrush(std::optional<Clip> brush);
    /// For the Tools menu.
    const QList<QAction*>& commands() const { return commands_; }

signals:
    void changed();

private:
    QAction* addSwitch(const QString& text, const QString& iconName, const QKeySequence& shortcut);

    QSpinBox* size_;
    QComboBox* dither_;
    QAction* pixelPerfect_;
    QAction* mirrorX_;
    QAction* mirrorY_;
    QAction* dropBrush_;
    QAction* dropBrushButton_;
    QList<QAction*> commands_;
    std::optional<Clip> brush_;
};

} // namespace lutin::gui
