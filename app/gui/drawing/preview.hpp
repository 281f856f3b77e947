#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"

#include <QTimer>

namespace lutin::gui {

/// A canvas's picture at 1× and 2×, and at 4× if that fits, following each stroke. Of a large picture it shows the
/// part under the mouse. A sprite's frames play in it.
class Preview : public QWidget {
    Q_OBJECT

public:
    Preview(const PixelCanvas& canvas, const Document& document);

    void setPlaying(bool playing);
    /// The frame that is being played; nothing while the canvas's own picture is shown.
    std::optional<int> playedFrame() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Sprite* animation() const;
    void advance();

    const PixelCanvas& canvas_;
    const Document& document_;
    QTimer timer_;
    bool playing_ = true;
    bool drawing_ = false;
    int step_ = 0;
    Point centre_;
};

} // namespace lutin::gui
