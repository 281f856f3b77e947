#pragma once

#include "app/gui/document/document.hpp"
#include "model/project/level_edits.hpp"

#include <QCoreApplication>
#include <QRect>

namespace lutin::gui {

/// In ascending order.
Objects selectedObjects(const Selection& selection);
/// The last becomes the current one.
void selectObjects(Selection& selection, Objects objects);
void selectObjects(Document& document, Objects objects);

/// Selects a level's objects by clicks and by a rubber band, and drags them. It works in a canvas's cells.
class ObjectDrag {
    Q_DECLARE_TR_FUNCTIONS(ObjectDrag)

public:
    /// Empty for an object that is not shown.
    using RectOf = std::function<QRect(int object)>;
    using Move = std::function<void(Project&, const Objects&, Point from, Point to)>;

    ObjectDrag(Document& document, RectOf rectOf, Move move)
        : document_(document), rectOf_(std::move(rectOf)), move_(std::move(move)) {}

    /// The uppermost, or `noObject`.
    int objectAt(Point cell) const;
    /// Shift or Ctrl adds to the selection.
    void press(Point cell, Qt::KeyboardModifiers modifiers);
    /// Puts an object where the mouse is, for as long as it is dragged. `place` gives its number.
    void pressToPlace(const QString& name, Point cell, std::function<int(Project&, Point)> place);
    void removeAt(Point cell);
    void drag(Point cell);
    void release();
    void cancel();

    bool isActive() const { return follow_ != nullptr; }
    QRect band() const { return band_; }

private:
    void startBand(Point corner, const Objects& kept);

    Document& document_;
    RectOf rectOf_;
    Move move_;
    std::function<void(Point)> follow_;
    int clicked_ = noObject; ///< until the mouse moves
    QRect band_;
};

} // namespace lutin::gui
