#include "app/gui/canvas/canvas.hpp"

#include "app/gui/look/theme.hpp"
#include "model/paint/regions.hpp"

#include <QPainter>

#include <array>
#include <cmath>

namespace lutin::gui {
namespace {

constexpr std::array zoomSteps{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};
constexpr int smallestGriddedCell = 6;

} // namespace

Canvas::Canvas(const QString& name) {
    setAccessibleName(name);
    setAccessibleDescription(tr("Arrows move the cursor, with Ctrl by 8. Return clicks, and drags while it is held."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 160);
    setSpaceHeld(false);
}

void Canvas::setCellLayout(const Layout& layout) {
    const Layout before = std::exchange(layout_, layout);
    if (before.cells != layout.cells || before.cellShape != layout.cellShape || before.tiled != layout.tiled) {
        hovered_.reset();
        lastCell_ = {layout.cells.width() / 2, layout.cells.height() / 2};
        zoomToFit();
    }
    if (before.cells != layout.cells)
        emit cellsResized();
    update();
}

void Canvas::setHint(const QString& hint) {
    hint_ = hint;
}

void Canvas::setGridShown(bool shown) {
    gridShown_ = shown;
    update();
}

int Canvas::zoomPercent() const {
    return static_cast<int>(100 * zoom_ / (layout_.naturalZoom * devicePixelRatio()));
}

void Canvas::zoomBy(int steps) {
    zoomAbout(steps, hovered_ ? centreOf(*hovered_) : rect().center());
}

void Canvas::zoomToFit() {
    const QSize room = deviceSize().shrunkBy(QMargins(1, 1, 1, 1) * margin_ * devicePixelRatio());
    const QSize cells = allCells().size().expandedTo({1, 1});
    const int largest = qRound(40 * devicePixelRatio());
    zoom_ = std::clamp(std::min(room.width() / (cells.width() * layout_.cellShape.width()),
                                room.height() / (cells.height() * layout_.cellShape.height())),
                       1, largest);
    const QSize spare = deviceSize() - rectOf(QRect(QPoint(), layout_.cells)).size();
    origin_ = {spare.width() / 2, spare.height() / 2};
    fitted_ = true;
    update();
    emit zoomChanged();
}

void Canvas::zoomAbout(int steps, QPointF position) {
    const int before = zoom_;
    for (; steps > 0 && zoom_ < zoomSteps.back(); --steps)
        zoom_ = *std::ranges::upper_bound(zoomSteps, zoom_);
    for (; steps < 0 && zoom_ > zoomSteps.front(); ++steps)
        zoom_ = *std::prev(std::ranges::lower_bound(zoomSteps, zoom_));
    const QPointF pivot = position * devicePixelRatio();
    moveOrigin((pivot - (pivot - origin_) * zoom_ / before).toPoint());
    emit zoomChanged();
}

/// The grid always reaches the middle third of the view, so it cannot be lost.
void Canvas::moveOrigin(QPoint origin) {
    const QSize view = deviceSize();
    const QRect whole = rectOf(allCells()).translated(-origin_);
    origin_ = {std::clamp(origin.x(), view.width() / 3 - whole.right(), view.width() * 2 / 3 - whole.left()),
               std::clamp(origin.y(), view.height() / 3 - whole.bottom(), view.height() * 2 / 3 - whole.top())};
    fitted_ = false;
    update();
}

void Canvas::reveal(Point cell) {
    if (!QRect(QPoint(), deviceSize()).contains(rectOf(cell)))
        centreOn(cell);
}

void Canvas::centreOn(Point cell) {
    const QPoint wanted = origin_ + QRect(QPoint(), deviceSize()).center() - rectOf(cell).center();
    const QSize spare = deviceSize() - rectOf(QRect(QPoint(), layout_.cells)).size();
    // Near an edge, the view stays full.
    const auto along = [this](int place, int room) {
        return room >= 0 ? room / 2 : std::clamp(place, room - margin_, margin_);
    };
    moveOrigin({along(wanted.x(), spare.width()), along(wanted.y(), spare.height())});
}

QPoint Canvas::centreOf(Point cell) const {
    const QPointF centre = QRectF(rectOf(cell)).center() / devicePixelRatio();
    return {static_cast<int>(centre.x()), static_cast<int>(centre.y())};
}

std::optional<Point> Canvas::hoveredCell() const {
    if (!hovered_)
        return std::nullopt;
    return Point{wrap(hovered_->x, layout_.cells.width()), wrap(hovered_->y, layout_.cells.height())};
}

QRect Canvas::allCells() const {
    const QSize size = layout_.cells;
    return layout_.tiled ? QRect(QPoint(-size.width(), -size.height()), 3 * size) : QRect(QPoint(), size);
}

QRect Canvas::rectOf(QRect cells) const {
    const QSize cell = cellSize();
    return {origin_.x() + cells.x() * cell.width(), origin_.y() + cells.y() * cell.height(),
            cells.width() * cell.width(), cells.height() * cell.height()};
}

Point Canvas::cellAt(QPointF position) const {
    const QPointF offset = position * devicePixelRatio() - origin_;
    return {static_cast<int>(std::floor(offset.x() / cellSize().width())),
            static_cast<int>(std::floor(offset.y() / cellSize().height()))};
}

void Canvas::outline(QPainter& painter, QRect rect, const QColor& colour) const {
    const int width = qRound(devicePixelRatio());
    const auto frame = [&](int outset, const QColor& ink) {
        const QRect outer = rect.adjusted(-outset, -outset, outset, outset);
        for (const QRect& side : QRegion(outer) - outer.adjusted(width, width, -width, -width))
            painter.fillRect(side, ink);
    };
    frame(2 * width, QColor(0, 0, 0, 150));
    frame(width, colour);
}

void Canvas::outline(QPainter& painter, const Shape& shape, const QColor& colour) const {
    if (shape.empty())
        return;
    const int width = qRound(devicePixelRatio());
    const int dash = 4 * width;
    QImage dashes(2 * dash, 2 * dash, QImage::Format_RGB32);
    for (int y = 0; y < dashes.height(); ++y)
        for (int x = 0; x < dashes.width(); ++x)
            dashes.setPixel(x, y, (x + y) / dash % 2 == 0 ? colour.rgb() : qRgb(0, 0, 0));
    const QBrush brush(dashes);
    const Point first = cellAt({-1.0 * cellSize().width(), -1.0 * cellSize().height()});
    const Point last = cellAt(QRectF(rect()).bottomRight());
    const Shape seen = translated(clipped(shape, first, last.x - first.x + 2, last.y - first.y + 2), first);
    const auto box = [this](const Run& run) { return rectOf(QRect(run.left, run.y, run.right - run.left + 1, 1)); };
    for (const Run& run : seen)
        for (int x : {box(run).left(), box(run).right() + 1 - width})
            painter.fillRect(x, box(run).y(), width, cellSize().height(), brush);
    for (const Run& run : subtracted(seen, translated(seen, {0, 1})))
        painter.fillRect(box(run).x(), box(run).y(), box(run).width(), width, brush);
    for (const Run& run : subtracted(seen, translated(seen, {0, -1})))
        painter.fillRect(box(run).x(), box(run).bottom() + 1 - width, box(run).width(), width, brush);
}

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.save();
    paintContent(painter);
    painter.restore();
    if (keyed_)
        paintFocus(painter);
}

void Canvas::paintFocus(QPainter& painter) const {
    painter.setPen(QPen(palette().link(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
    if (!hovered_)
        return;
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    outline(painter, rectOf(*hovered_) + QMargins(3, 3, 3, 3) * devicePixelRatio(), markColour);
}

void Canvas::paintContent(QPainter& painter) {
    if (layout_.cells.isEmpty()) {
        painter.fillRect(rect(), palette().dark());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, hint_);
        return;
    }
    const Point first = cellAt({0, 0});
    const Point last = cellAt(QRectF(rect()).bottomRight());
    const QRect visible = QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & allCells();
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    const QRect whole = rectOf(allCells());
    for (const QRect& part : QRegion(QRect(QPoint(), deviceSize() + QSize(1, 1))) - whole)
        painter.fillRect(part, palette().dark());
    painter.setPen(QPen(palette().color(QPalette::Mid), 0));
    painter.drawRect(whole.adjusted(-1, -1, 0, 0));
    if (visible.isEmpty())
        return;
    paintCells(painter, visible);
    // Lines over the copies of a tiled view would hide the seams that it is there to show.
    if (const QRect ruled = visible & QRect(QPoint(), layout_.cells); !ruled.isEmpty())
        paintGrid(painter, ruled);
    paintMarks(painter);
    paintOverlay(painter);
}

void Canvas::paintGrid(QPainter& painter, QRect cells) const {
    const QRect area = rectOf(cells);
    const auto rule = [&](QSize step, int alpha) {
        const int spacing = std::min(step.width() * cellSize().width(), step.height() * cellSize().height());
        if (spacing < smallestGriddedCell * devicePixelRatio())
            return;
        const QColor colour(128, 128, 140, alpha);
        // Blending whole rows is several times faster than filling each upright line.
        QImage row(area.width(), 1, QImage::Format_ARGB32_Premultiplied);
        row.fill(0);
        for (int x = std::max(cells.left(), 1); x <= cells.right(); ++x)
            if (x % step.width() == 0)
                row.setPixelColor(rectOf(Point{x, 0}).x() - area.x(), 0, colour);
        painter.drawImage(area, row);
        for (int y = std::max(cells.top(), 1); y <= cells.bottom(); ++y)
            if (y % step.height() == 0)
                painter.fillRect(area.x(), rectOf(Point{0, y}).y(), area.width(), 1, colour);
    };
    // A map's cells are pictures, which lines would hide when they are small.
    if (gridShown_ && zoom_ >= layout_.naturalZoom)
        rule({1, 1}, 56);
    if (!layout_.group.isEmpty())
        rule(layout_.group, 90);
    if (!layout_.block.isEmpty())
        rule(layout_.block, 150);
}

void Canvas::resizeEvent(QResizeEvent*) {
    if (fitted_)
        zoomToFit();
}

} // namespace lutin::gui
