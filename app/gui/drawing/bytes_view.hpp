#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"

namespace lutin::gui {

/// A canvas's picture as the machine holds it. The bytes under the mouse are marked, and are kept in sight.
class BytesView : public QWidget {
    Q_OBJECT

public:
    BytesView(const PixelCanvas& canvas, const Document& document);

    /// The bytes that hold the pixel under the mouse.
    Bytes marked() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont titleFont() const;

    const PixelCanvas& canvas_;
    const Document& document_;
    std::optional<Point> group_; ///< under the mouse
    Point first_;                ///< the group at the top left
};

} // namespace lutin::gui
