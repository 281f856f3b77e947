#pragma once

#include "app/gui/canvas/paint_canvas.hpp"
#include "app/gui/canvas/surface.hpp"

namespace lutin::gui {

/// Draws on any surface, with a pen for each mouse button.
class PixelCanvas : public PaintCanvas {
    Q_OBJECT

public:
    /// What is shown besides the picture.
    struct Aids {
        bool byteGrid = false;
        bool characterGrid = false;
        bool tiled = false;
        bool onionSkin = false;
        QImage reference; ///< stretched over the picture
    };

    PixelCanvas(const QString& name, Document& document, ToolBox& tools);

    /// Nothing shows the hint.
    void setSurface(std::optional<Surface> surface);
    const std::optional<Surface>& surface() const { return surface_; }
    Grid cells() const override;
    const Aids& aids() const { return aids_; }
    void setAids(Aids aids);

    std::uint8_t pen(Qt::MouseButton button) const override { return pens_[button == Qt::RightButton ? 1 : 0]; }
    void pick(std::uint8_t value, Qt::MouseButton button) override;
    int valueCount() const override;
    /// Swapping and stepping through pens.
    QList<QAction*> makePenActions();

    /// The pixels that a click would change although the tool does not cover them.
    Shape sideEffects() const { return foresee().sideEffects; }

signals:
    void pensChanged();
    /// Also after each edit.
    void surfaceChanged();

protected:
    Result<> paint(Project& project, const Patch& patch) const override;
    std::uint8_t blank() const override { return surface_->blank; }
    std::optional<std::uint8_t> seeThrough() const override;
    Point cellShape() const override { return {cellLayout().cellShape.width(), cellLayout().cellShape.height()}; }
    QByteArray clipKind() const override;
    QImage toPicture(const Clip& clip) const override;
    std::optional<Clip> fromPicture(const QImage& picture) const override;

    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;

private:
    struct Foresight {
        Grid pixels;
        Shape sideEffects;
    };

    /// The picture as a click would leave it.
    Foresight foresee() const;
    QImage render(const Grid& pixels, QRect cells) const;
    void layOut();

    std::optional<Surface> surface_;
    Aids aids_;
    std::array<std::uint8_t, 2> pens_{1, 0};
    int penCount_ = 0;
    Shape paintedSideEffects_;
};

} // namespace lutin::gui
