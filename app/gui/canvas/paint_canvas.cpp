#include "app/gui/canvas/paint_canvas.hpp"

namespace lutin::gui {
namespace {

StrokeKind strokeKindOf(Tool tool) {
    switch (tool) {
    case Tool::Line:
        return StrokeKind::Line;
    case Tool::Rectangle:
        return StrokeKind::Rectangle;
    case Tool::FilledRectangle:
        return StrokeKind::FilledRectangle;
    case Tool::Fill:
        return StrokeKind::Flood;
    default:
        return StrokeKind::Freehand;
    }
}

} // namespace

PaintCanvas::PaintCanvas(const QString& name, Document& document, ToolBox& tools)
    : Canvas(name), document_(document), tools_(tools) {
    connect(&document, &Document::previewed, this, qOverload<>(&QWidget::update));
    connect(&tools, &ToolBox::toolChanged, this, qOverload<>(&QWidget::update));
}

void PaintCanvas::pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Grid grid = cells();
    if (tool() == Tool::Picker || modifiers.testFlag(Qt::AltModifier)) {
        if (grid.contains(cell))
            pick(grid.at(cell), button);
        return;
    }
    const StrokeKind kind = strokeKindOf(tool());
    const bool joined = kind == StrokeKind::Freehand && modifiers.testFlag(Qt::ShiftModifier);
    stroke_.emplace(kind, grid, joined ? lastPainted_.value_or(cell) : cell);
    value_ = tool() == Tool::Eraser ? blank() : pen(button);
    document_.beginGesture(tool() == Tool::Eraser ? tr("Erase") : tr("Draw"));
    PaintCanvas::dragged(cell);
}

void PaintCanvas::dragged(Point cell) {
    if (!stroke_)
        return;
    stroke_->moveTo(cell);
    lastPainted_ = cell;
    document_.updateGesture([this](Project& project, Selection&) { return paint(project, stroke_->shape(), value_); });
}

void PaintCanvas::released() {
    stroke_.reset();
    document_.endGesture();
}

void PaintCanvas::cancelled() {
    stroke_.reset();
    document_.cancelGesture();
}

} // namespace lutin::gui
