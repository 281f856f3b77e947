#pragma once

#include <QActionGroup>
#include <QToolBar>

namespace lutin::gui {

enum class Tool { Pencil, Eraser, Line, Rectangle, FilledRectangle, Fill, Picker, Move, PlaceEnemy, PlacePlayer };

/// The column of tools beside a canvas, of which one is in use.
class ToolBox : public QToolBar {
    Q_OBJECT

public:
    ToolBox();

    /// The first tool that is added is in use. `hint` is for the status bar.
    void addTool(Tool tool, const QString& name, const QString& iconName, const QList<QKeySequence>& shortcuts,
                 const QString& hint);
    /// The tools that a PaintCanvas knows, with the keys of both Aseprite and Tiled.
    void addPaintTools();

    Tool tool() const;
    void setTool(Tool tool);
    QString hint() const;

signals:
    void toolChanged();

private:
    QActionGroup tools_{this};
};

} // namespace lutin::gui
