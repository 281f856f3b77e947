#pragma once

#include "app/gui/canvas/paint_canvas.hpp"
#include "app/gui/document/background.hpp"
#include "app/gui/level/map_brush.hpp"
#include "app/gui/level/minimap.hpp"
#include "app/gui/level/object_drag.hpp"

namespace lutin::gui {

/// A level's map with the objects that stand on it, or the MSX's screen around the map window.
class MapCanvas : public PaintCanvas {
    Q_OBJECT

public:
    struct Overlays {
        bool roles = false;
        bool reach = false;
        bool window = true;
        bool minimap = true;
    };

    MapCanvas(Document& document, ToolBox& tools);

    void refresh();
    /// Brings a cell into view, large enough to see, and rings it for a moment.
    void pointOut(Point cell);
    const Overlays& overlays() const { return overlays_; }
    void setOverlays(const Overlays& overlays);
    MapBrush& brush() const { return *brush_; }
    const TileSet& tiles() const { return tiles_; }
    /// Of the cells that are shown.
    MapKind kind() const { return kind_; }
    bool showsScreen() const { return document().selection().aroundMap && !document().isCpc(); }
    bool isObjectTool() const;

protected:
    Grid cells() const override;
    Result<> paint(Project& project, const Patch& patch) const override;
    std::uint8_t blank() const override { return blankTile(kind_); }
    QByteArray clipKind() const override;
    std::uint8_t pen(Qt::MouseButton) const override { return brush_->stamp().at(0, 0); }
    void pick(std::uint8_t value, Qt::MouseButton) override { brush_->setStamp(Grid(1, 1, value)); }

    void paintCells(QPainter& painter, QRect area) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point cell) override;
    void released() override;
    void cancelled() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isShown() const;
    void refreshReach();
    void placeMinimap();
    std::optional<Patch> preview() const;
    QRect rectOfObject(int object) const;
    QRect badgeAt(Point cell) const;
    void paintWindow(QPainter& painter) const;
    void paintObjects(QPainter& painter) const;
    void pressWithObjectTool(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    int placeObject(Project& project, Point cell) const;

    MapBrush* brush_;
    Minimap* minimap_;
    ObjectDrag drag_;
    TileSet tiles_;
    MapKind kind_ = MapKind::Maze;
    Overlays overlays_;
    QRect view_;
    std::pair<int, bool> shownGrid_; ///< the level, and whether it is the screen
    bool stroking_ = false;
    std::optional<Point> pickCorner_; ///< while the right button picks a stamp
    QRect picked_;
    Point pointed_;
    QTimer pointing_;
    Grid reached_;
    bool reachIsStale_ = true;
    Background reaching_;
};

} // namespace lutin::gui
