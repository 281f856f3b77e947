#include "app/gui/play/whole_map_view.hpp"

#include "app/gui/look/theme.hpp"

#include <QPainter>

namespace lutin::gui {

WholeMapView::WholeMapView(const Document& document, PlayTest& play, Overlays& overlays)
    : PlayCanvas(tr("Whole map"), play, overlays), document_(document) {
    setHint(tr("The whole map"));
    connect(&play, &PlayTest::changed, this, [this] { tilesStale_ = true; });
}

Canvas::Layout WholeMapView::wantedLayout() {
    const MazeState& state = *play_.game()->mazeState();
    return {.cells = {state.width, state.height}, .naturalZoom = 16};
}

QRect WholeMapView::rectOfPlace(QRect place) const {
    const QRect tile = rectOf(Point{});
    return {tile.topLeft() + place.topLeft() * tile.width() / 2, place.size() * tile.width() / 2};
}

void WholeMapView::paintCells(QPainter& painter, QRect cells) {
    if (std::exchange(tilesStale_, false))
        tiles_.update(document_.project(), MapKind::Maze, document_.display({}).palette);
    const MazeState& state = *play_.game()->mazeState();
    const Grid map(state.width, state.height, ByteView(state.map).first(state.width * state.height));
    painter.drawImage(rectOf(cells).topLeft(), tiles_.render(map, cells, cellSize()));
}

void WholeMapView::paintMarks(QPainter& painter) {
    if (!showsLevel(&play_.game()->progress()))
        return;
    const MazeState& state = *play_.game()->mazeState();
    paintLevelMarks(painter);
    outline(painter, rectOfPlace(windowOf(state)), markColour);
    const QRect player = rectOfPlace({state.playerX, state.playerY, 2, 2});
    painter.fillRect(player, markColour);
    outline(painter, player, Qt::white);
}

} // namespace lutin::gui
