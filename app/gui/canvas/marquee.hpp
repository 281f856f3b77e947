#pragma once

#include "app/gui/canvas/paint_target.hpp"
#include "app/gui/document/document.hpp"
#include "model/paint/rotation.hpp"
#include "model/paint/stroke.hpp"

namespace lutin::gui {

/// The selected cells of a canvas, and all that can be done to them. With none selected, commands take every cell.
///
/// Each move is an edit of the project at once. Until anything else happens the moved cells also float, so that a
/// further move uncovers what they hid.
class Marquee : public QObject {
    Q_OBJECT

public:
    Marquee(Document& document, const PaintTarget& target);

    /// Tidy. A floating selection may reach outside the grid.
    const Shape& shape() const { return shape_; }
    Clip selectedClip() const;

    /// Starts to move the selection or, from outside it, to select what `stroke` covers. Shift adds, Alt or the right
    /// button takes away, and Ctrl moves a copy. A plain click deselects unless `clickSelects`.
    void press(Stroke stroke, Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, bool clickSelects);
    void drag(Point cell);
    void release();
    void cancel();

    void select(Shape shape);
    void selectAll() { select(wholeOf(target_.cells())); }
    void deselect() { select({}); }
    void invert() { select(subtracted(wholeOf(target_.cells()), shape_)); }
    /// Ends the floating, and keeps the selection.
    void putDown();

    void copy();
    void cut();
    void paste();
    void clear();
    void nudge(Point by);
    void turn(Turn turn);
    void shift(Point by);

signals:
    void changed();

private:
    struct Floating {
        Project project; ///< and its cells, as they were when the clip was lifted
        Grid cells;
        FloatingClip clip;
    };
    struct Drag {
        std::optional<Stroke> stroke; ///< none while moving
        Point start;
        Shape before;
        bool adds = false;
        bool takes = false;
        bool selects = false;
        std::optional<Floating> floating;
    };

    Shape selectedOrAll() const { return shape_.empty() ? wholeOf(target_.cells()) : shape_; }
    Floating lifted() const;
    Document::Change placing(const Floating& floating) const;
    void place(const QString& name, Floating floating, const void* mergeKey = nullptr);
    void transform(const QString& name, const std::function<void(FloatingClip&)>& change, const void* mergeKey);
    void show(Shape shape);

    Document& document_;
    const PaintTarget& target_;
    Shape shape_;
    std::optional<Floating> floating_;
    std::optional<Drag> drag_;
    Turntable turntable_;
    bool editing_ = false;
};

} // namespace lutin::gui
