#pragma once

#include "model/paint/shapes.hpp"

#include <QWidget>

#include <optional>

namespace lutin::gui {

std::optional<Point> arrowStep(int key);
bool isReturn(int key);

/// A zoomable view of a grid of cells: pixels or tiles. It turns the mouse into cell coordinates and asks a subclass
/// to paint the cells that are visible. A cell is always a whole number of device pixels, so it is crisp at any scale.
///
/// The arrows and Return stand in for the mouse, and a subclass need not tell the two apart.
class Canvas : public QWidget {
    Q_OBJECT

public:
    struct Layout {
        QSize cells;
        QSize cellShape{1, 1}; ///< in device pixels at the smallest zoom
        int naturalZoom = 1;   ///< the zoom that is called 100%
        QSize block;           ///< cells between the stronger grid lines, if any
        QSize group;           ///< cells between the middling grid lines, if any
        bool tiled = false;    ///< the grid is shown three times each way, and `paintCells` is asked for all of it

        bool operator==(const Layout&) const = default;
    };

    explicit Canvas(const QString& name);

    /// The view is fitted again when the layout changes.
    void setCellLayout(const Layout& layout);
    /// Shown in place of an empty grid.
    void setHint(const QString& hint);
    const Layout& cellLayout() const { return layout_; }
    /// The room that a fitted grid leaves round itself.
    void setMargin(int margin) { margin_ = margin; }
    /// The lines between single cells.
    void setGridShown(bool shown);

    /// In or out by a number of steps, about the mouse or else the centre.
    void zoomBy(int steps);
    void zoomToFit();
    /// The same on a screen of any density, as the window's other sizes are.
    int zoomPercent() const;
    /// Scrolls, if need be, so that the cell can be seen.
    void reveal(Point cell);
    void centreOn(Point cell);
    /// In the widget's coordinates.
    QPoint centreOf(Point cell) const;
    /// The cell of the grid that is under the mouse, whichever copy of a tiled view that is.
    std::optional<Point> hoveredCell() const;
    bool isDragging() const { return button_ != Qt::NoButton; }

signals:
    void zoomChanged();
    void cellsResized();
    /// What is under the mouse, for the status bar.
    void described(const QString& text);

protected:
    /// Painters work in device pixels: place things with `rectOf`.
    virtual void paintCells(QPainter& painter, QRect cells) = 0;
    /// Over the grid lines.
    virtual void paintMarks(QPainter& painter) = 0;
    /// Over the marks.
    virtual void paintOverlay(QPainter&) {}
    virtual QString describe(Point cell) const = 0;
    /// A drag may go outside the grid. It ends in `released` or, on Escape, in `cancelled`.
    virtual void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) = 0;
    virtual void dragged(Point cell) = 0;
    virtual void released() = 0;
    virtual void cancelled() = 0;

    QSize cellSize() const { return layout_.cellShape * zoom_; }
    QRect rectOf(QRect cells) const;
    QRect rectOf(Point cell) const { return rectOf(QRect(cell.x, cell.y, 1, 1)); }
    Point cellAt(QPointF position) const;
    /// The cell of the grid that is under the mouse.
    std::optional<Point> hovered() const { return hovered_; }
    /// Whether the cursor is shown, and is being moved by the keys.
    bool isKeyed() const { return keyed_ && hovered_; }
    /// The keys that were held at the latest mouse event.
    Qt::KeyboardModifiers modifiers() const { return modifiers_; }
    /// A frame just outside `rect` that shows on any colour.
    void outline(QPainter& painter, QRect rect, const QColor& colour) const;
    /// A dashed line around a tidy shape.
    void outline(QPainter& painter, const Shape& shape, const QColor& colour) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QSize deviceSize() const { return size() * devicePixelRatio(); }
    QRect allCells() const;
    void zoomAbout(int steps, QPointF position);
    void moveOrigin(QPoint origin);
    void press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void moveTo(Point cell, Qt::KeyboardModifiers modifiers);
    void release();
    void hover(Point cell);
    void steerCursor(const QKeyEvent& event);
    void setKeyed(bool keyed);
    void setSpaceHeld(bool held);
    void paintContent(QPainter& painter);
    void paintFocus(QPainter& painter) const;
    void paintGrid(QPainter& painter, QRect cells) const;

    Layout layout_;
    QString hint_;
    int margin_ = 12;
    int zoom_ = 1;
    QPoint origin_;      ///< of the top-left cell, in device pixels
    bool fitted_ = true; ///< until the user zooms or pans
    bool gridShown_ = true;
    bool spaceHeld_ = false;
    bool keyed_ = false; ///< the keyboard has been used since the mouse was
    int wheelRemainder_ = 0;
    Qt::MouseButton button_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
    Point lastCell_;
    std::optional<QPoint> panGrip_;
    std::optional<Point> hovered_;
};

} // namespace lutin::gui
