#pragma once

#include "app/gui/look/tile_set.hpp"

#include <QWidget>

namespace lutin::gui {

/// The whole map in a corner of the canvas, with the part that is in view. A click or a drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QWidget* canvas);

    void setMap(const Project& project, MapKind kind, const Palette& colours, const Grid& map);
    void setView(QRect cells);

signals:
    void pointed(lutin::Point cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    TileSet tiles_;
    QImage overview_;
    QSize cells_{1, 1};
    QRect view_;
};

} // namespace lutin::gui
