#pragma once

#include "app/gui/canvas/paint_canvas.hpp"

namespace lutin::gui {

/// A picture of the project, and the ink that keeps it within its hardware's rule.
struct Surface {
    std::function<Display()> display;
    std::function<Result<>(Project&, const Patch&)> paint;
    std::function<QString(Point, int pen)> describe;
    QSize block;            ///< pixels between the stronger grid lines
    std::uint8_t blank = 0; ///< what the eraser leaves
};

/// Draws on any surface, with a pen for each mouse button.
class PixelCanvas : public PaintCanvas {
    Q_OBJECT

public:
    PixelCanvas(const QString& name, Document& document, ToolBox& tools);

    /// Nothing shows the hint.
    void setSurface(std::optional<Surface> surface);
    Display display() const;

    std::uint8_t pen(Qt::MouseButton button) const override { return pens_[button == Qt::RightButton ? 1 : 0]; }
    void pick(std::uint8_t value, Qt::MouseButton button) override;
    void setPenCount(int count);
    /// Swapping and stepping through pens.
    QList<QAction*> makePenActions();

signals:
    void pensChanged();

protected:
    Grid cells() const override { return display().pixels; }
    Result<> paint(Project& project, const Patch& patch) const override;
    std::uint8_t blank() const override { return surface_->blank; }
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;

private:
    std::optional<Surface> surface_;
    std::array<std::uint8_t, 2> pens_{1, 0};
    int penCount_ = 16;
};

/// A canvas's picture at 1×, 2× and 4×, as far as they fit, following each stroke.
class Preview : public QWidget {
    Q_OBJECT

public:
    Preview(const PixelCanvas& canvas, const Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PixelCanvas& canvas_;
};

} // namespace lutin::gui
