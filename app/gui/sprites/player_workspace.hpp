#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/picker.hpp"

#include <QLabel>

namespace lutin::gui {

/// Drawing the MSX player's poses, each as one picture whose pens are hardware sprites.
class PlayerWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PlayerWorkspace(Document& document);

    void refresh() override;

private:
    void addLayer();
    /// Of the left button's pen; -1 for the clear pen.
    int layer() const { return canvas_->pen(Qt::LeftButton) - 1; }

    PixelCanvas* canvas_;
    Picker* layers_;
    Picker* colours_;
    QLabel* cost_;
    QAction* removeLayer_;
};

} // namespace lutin::gui
