#pragma once

#include "model/paint/clip.hpp"

namespace lutin {

enum class StrokeKind { Freehand, Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse, Flood, Replace, Lasso };

/// Which of a shape's cells are painted. The others are left as they are.
enum class Dither { Solid, ThreeQuarters, Half, Quarter, Eighth, Rows, Columns };
bool ditherPaints(Dither dither, int x, int y);

struct StrokeOptions {
    int size = 1;              ///< of the nib, in the smaller of a cell's sides
    bool pixelPerfect = false; ///< a freehand line of size 1 has no doubled corners
    bool mirrorX = false;      ///< also draws at the other side of the upright middle line
    bool mirrorY = false;
    bool wraps = false; ///< what leaves the grid comes in at the other side
    Dither dither = Dither::Solid;
    Point cellShape{1, 1}; ///< a cell's width and height on the screen
    /// In place of the nib and the value. It is stamped along lines, and repeats as a pattern within other shapes.
    std::optional<Clip> brush;
};

/// One drag of a tool over any grid. Its shape is always the whole of it so far, to be painted on the grid as it was
/// before the drag.
class Stroke {
public:
    Stroke(StrokeKind kind, Grid cells, Point start, StrokeOptions options = {});

    /// `constrained` makes squares, circles and lines of even steps, as they look on the screen.
    void moveTo(Point cell, bool constrained = false);
    /// Tidy, and within the grid.
    const Shape& shape() const { return shape_; }
    /// `value` is not used with a brush.
    Patch patch(std::uint8_t value) const;

private:
    void extendPath(Point cell);
    void addAlong(const Shape& line);
    void stamp(Point cell);
    Shape figureTo(Point end) const;
    Shape floods() const;
    Shape withMirrors(Shape shape) const;
    Shape onGrid(const Shape& shape) const;
    Shape patterned(const Shape& shape) const;
    bool stamps() const { return options_.brush && (kind_ == StrokeKind::Freehand || kind_ == StrokeKind::Line); }

    StrokeKind kind_;
    Grid cells_;
    StrokeOptions options_;
    std::vector<Point> path_; ///< starts with the cell that was pressed
    int settled_ = 0;         ///< how much of a freehand path is in `drawn_`
    Shape drawn_;
    Grid stamped_;
    Shape shape_;
};

} // namespace lutin
