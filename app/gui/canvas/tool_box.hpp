#pragma once

#include <QActionGroup>
#include <QGridLayout>
#include <QWidget>

namespace lutin::gui {

enum class Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
    Fill,
    Replace,
    Picker,
    SelectRectangle,
    Lasso,
    Wand,
    Move,
    PlaceEnemy,
    PlacePlayer,
    PlaceObject,
};

/// The two columns of tools beside a canvas, of which one is in use.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    ToolBox();

    /// The first tool that is added is in use. `hint` is for the status bar.
    void addTool(Tool tool, const QString& name, const QString& iconName, const QList<QKeySequence>& shortcuts,
                 const QString& hint);
    void addSeparator();
    /// The tools that a PaintCanvas knows, with the keys of both Aseprite and Tiled.
    void addPaintTools();

    Tool tool() const;
    void setTool(Tool tool);
    QString hint() const;

signals:
    void toolChanged();

private:
    QActionGroup tools_{this};
    QGridLayout* grid_;
    int places_ = 0;
};

} // namespace lutin::gui
