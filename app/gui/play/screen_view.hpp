#pragma once

#include "app/gui/play/play_canvas.hpp"

namespace lutin::gui {

/// The machine's screen. A cell is one of its pixels.
class ScreenView : public PlayCanvas {
    Q_OBJECT

public:
    using PlayCanvas::PlayCanvas;

protected:
    Layout wantedLayout() override;
    std::optional<QPoint> placeOf(Point cell) const override;
    QRect rectOfPlace(QRect place) const override;
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;

private:
    int pixelsPerByte() const;
    void paintHits(QPainter& painter) const;
};

} // namespace lutin::gui
