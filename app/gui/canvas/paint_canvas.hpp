#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/canvas/marquee.hpp"
#include "app/gui/canvas/tool_box.hpp"
#include "app/gui/canvas/tool_options.hpp"

namespace lutin::gui {

/// A canvas on which the paint and selection tools work. Each drag is one undo step; a subclass says what the cells
/// are.
class PaintCanvas : public Canvas, protected PaintTarget {
    Q_OBJECT

public:
    PaintCanvas(const QString& name, Document& document, ToolBox& tools);

    ToolOptions& options() const { return *options_; }
    Marquee& marquee() { return marquee_; }
    /// Copying, pasting, selecting, flipping and so on, for the Edit menu.
    QList<QAction*> makeEditActions();

protected:
    virtual std::uint8_t pen(Qt::MouseButton button) const = 0;
    virtual void pick(std::uint8_t value, Qt::MouseButton button) = 0;
    /// What a drag of the present tool draws. A tool that a subclass has added draws freehand.
    virtual StrokeKind strokeKind() const;

    Document& document() const { return document_; }
    Tool tool() const { return tools_.tool(); }
    ToolBox& tools() const { return tools_; }
    bool isSelecting() const;
    /// The size of the shape that is being dragged out, or else of the selection. May be empty.
    QString extentText() const;
    /// What a click of the left button would paint now, for a preview. A fill is only worked out if `withFills`.
    std::optional<Patch> hoverPatch(bool withFills = false) const;

    void paintOverlay(QPainter& painter) override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point cell) override;
    void released() override;
    void cancelled() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Stroke startStroke(Point cell) const;
    Patch patchOf(const Stroke& stroke, Qt::MouseButton button) const;
    /// Whether the key is for the selection or the brush, rather than for the window's shortcuts.
    bool wantsKey(const QKeyEvent& event) const;
    void turn(Turn turn);
    void useAsBrush();

    Document& document_;
    ToolBox& tools_;
    ToolOptions* options_;
    Marquee marquee_;
    std::optional<Stroke> stroke_;
    Qt::MouseButton strokeButton_ = Qt::LeftButton;
    std::optional<Point> lastPainted_;
};

} // namespace lutin::gui
