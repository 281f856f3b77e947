#pragma once

#include "model/paint/shapes.hpp"

namespace lutin {

enum class StrokeKind { Freehand, Line, Rectangle, FilledRectangle, Flood };

/// One drag of a tool over any grid. Its shape is always the whole of it so far, to be painted on the grid as it was
/// before the drag.
class Stroke {
public:
    Stroke(StrokeKind kind, const Grid& cells, Point start);

    void moveTo(Point cell);
    const Shape& shape() const { return shape_; }

private:
    StrokeKind kind_;
    Point start_;
    Point last_;
    Shape shape_;
};

} // namespace lutin
