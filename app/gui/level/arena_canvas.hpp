#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/canvas/tool_box.hpp"
#include "app/gui/level/object_drag.hpp"

namespace lutin::gui {

/// The CPC's screen, on which the ship and the invaders are placed and moved.
class ArenaCanvas : public Canvas {
    Q_OBJECT

public:
    ArenaCanvas(Document& document, ToolBox& tools);

    void refresh();

protected:
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point cell) override;
    void released() override;
    void cancelled() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const ArenaLevel& level() const { return document_.cpc().levels[document_.level()]; }
    Point placeOf(Point pixel) const;
    void paintProblems(QPainter& painter);
    QRect rectOfObject(int object) const;
    /// The selected sprite, centred on a pixel.
    Spawn newSpawnAt(Point pixel) const;
    void startPlacing(Tool tool, Point pixel);

    Document& document_;
    ToolBox& tools_;
    ObjectDrag drag_;
};

} // namespace lutin::gui
