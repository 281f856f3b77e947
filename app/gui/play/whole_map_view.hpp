#pragma once

#include "app/gui/look/images.hpp"
#include "app/gui/look/tile_set.hpp"
#include "app/gui/play/play_canvas.hpp"

namespace lutin::gui {

/// The maze engine's work map, with the part that the screen shows. A cell is a tile.
class WholeMapView : public PlayCanvas {
    Q_OBJECT

public:
    WholeMapView(const Document& document, PlayTest& play, Overlays& overlays);

protected:
    Layout wantedLayout() override;
    std::optional<QPoint> placeOf(Point cell) const override { return QPoint(cell.x * 2, cell.y * 2); }
    QRect rectOfPlace(QRect place) const override;
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;

private:
    const Document& document_;
    TileSet tiles_;
    bool tilesStale_ = true;
};

} // namespace lutin::gui
