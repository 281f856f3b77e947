#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/play/overlays.hpp"
#include "app/gui/play/playtest.hpp"

namespace lutin::gui {

/// A view of the game. With the focus it steers, and a click inspects an object.
class PlayCanvas : public Canvas {
    Q_OBJECT

public:
    PlayCanvas(const QString& name, PlayTest& play, Overlays& overlays);

protected:
    /// Empty when there is nothing to show.
    virtual Layout wantedLayout() = 0;
    /// A cell of this view in the units of PlacedObject, if it is part of the level.
    virtual std::optional<QPoint> placeOf(Point cell) const = 0;
    /// The other way, in device pixels.
    virtual QRect rectOfPlace(QRect place) const = 0;

    /// The danger map and the objects' marks.
    void paintLevelMarks(QPainter& painter) const;
    /// Text on a dark plate, centred above `anchor` and kept within the view.
    void paintTag(QPainter& painter, QRect anchor, const QString& text, const QColor& colour) const;

    QString describe(Point cell) const override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point) override {}
    void released() override {}
    void cancelled() override {}
    bool event(QEvent* event) override;

    PlayTest& play_;
    Overlays& overlays_;

private:
    void follow();
    void paintBlock(QPainter& painter, const PlacedObject& placed) const;
    void paintEnemy(QPainter& painter, const PlacedObject& placed) const;
};

} // namespace lutin::gui
