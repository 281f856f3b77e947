#pragma once

#include "app/gui/look/tile_set.hpp"

#include <QWidget>

namespace lutin::gui {

/// The tile set as a sheet, from which a drag picks a block of tiles as a stamp.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    explicit TilePalette(const TileSet& tiles);

    /// After the tile set has changed.
    void refresh();
    /// Marks the block that the stamp is, if it is one.
    void showStamp(const Grid& stamp);
    QRect tileRect(int tile) const;

signals:
    void picked(const lutin::Grid& stamp);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const { return tiles_.tileSize().width() <= 8 ? 16 : 8; }
    QPoint placeAt(QPoint position) const;
    Grid block(QRect places) const;

    const TileSet& tiles_;
    QSize cell_{1, 1};
    QPoint grip_;
    QRect chosen_;
};

} // namespace lutin::gui
