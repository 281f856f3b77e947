#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/canvas/tool_box.hpp"
#include "app/gui/document/document.hpp"
#include "model/paint/stroke.hpp"

namespace lutin::gui {

/// A canvas on which the paint tools work. Each drag is one undo step; a subclass says what the cells are.
class PaintCanvas : public Canvas {
    Q_OBJECT

public:
    PaintCanvas(const QString& name, Document& document, ToolBox& tools);

protected:
    virtual Grid cells() const = 0;
    virtual Result<> paint(Project& project, const Shape& shape, std::uint8_t value) const = 0;
    virtual std::uint8_t pen(Qt::MouseButton button) const = 0;
    virtual void pick(std::uint8_t value, Qt::MouseButton button) = 0;
    /// What the eraser leaves.
    virtual std::uint8_t blank() const { return 0; }

    Document& document() const { return document_; }
    Tool tool() const { return tools_.tool(); }
    ToolBox& tools() const { return tools_; }

    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point cell) override;
    void released() override;
    void cancelled() override;

private:
    Document& document_;
    ToolBox& tools_;
    std::optional<Stroke> stroke_;
    std::uint8_t value_ = 0;
    std::optional<Point> lastPainted_;
};

} // namespace lutin::gui
