#include "model/paint/stroke.hpp"

namespace lutin {

Stroke::Stroke(StrokeKind kind, const Grid& cells, Point start)
    : kind_(kind), start_(start), last_(start),
      shape_(kind == StrokeKind::Flood ? floodShape(cells, start) : lineShape(start, start)) {}

void Stroke::moveTo(Point cell) {
    switch (kind_) {
    case StrokeKind::Freehand:
        for (const Run& run : lineShape(last_, cell))
            shape_.push_back(run);
        break;
    case StrokeKind::Line:
        shape_ = lineShape(start_, cell);
        break;
    case StrokeKind::Rectangle:
    case StrokeKind::FilledRectangle:
        shape_ = rectangleShape(start_, cell, kind_ == StrokeKind::FilledRectangle);
        break;
    case StrokeKind::Flood:
        break;
    }
    last_ = cell;
}

} // namespace lutin
