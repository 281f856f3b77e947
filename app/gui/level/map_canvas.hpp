#pragma once

#include "app/gui/canvas/paint_canvas.hpp"
#include "app/gui/look/images.hpp"

namespace lutin::gui {

/// Fails for the start, which every level has.
Result<> removeMazeObject(MazeLevel& level, int object);
/// The nearest cell of the map.
Point keptOnMap(const MazeLevel& level, Point cell);

/// A maze's map, painted with the selected tile, and the start and spawn points that stand on it.
class MapCanvas : public PaintCanvas {
    Q_OBJECT

public:
    MapCanvas(Document& document, ToolBox& tools);

    void refresh();

protected:
    Grid cells() const override { return level().map; }
    Result<> paint(Project& project, const Patch& patch) const override;
    std::uint8_t pen(Qt::MouseButton) const override { return lowByte(document().selection().tile); }
    void pick(std::uint8_t value, Qt::MouseButton button) override;
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point cell) override;

private:
    const MazeLevel& level() const { return document().msx().levels[document().level()]; }
    bool isObjectTool() const;
    int objectAt(Point cell) const;
    void paintObject(QPainter& painter, int object) const;

    TileImages tiles_;
    int held_ = noObject; ///< by the mouse; one past the last object stands for a new spawn point
};

} // namespace lutin::gui
