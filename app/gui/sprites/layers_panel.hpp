#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/widgets/picker.hpp"
#include "model/paint/hardware_sprites.hpp"

#include <QLabel>

namespace lutin::gui {

/// The hardware sprites that the MSX's picture is split into, and their cost against the four that a line shows.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    LayersPanel(PixelCanvas& canvas, Document& document);

    QAction* dropEmptyAction() const { return dropEmpty_; }
    void refresh();

private:
    bool showsPlayer() const { return document_.selection().picture == Part::Player; }
    void choose(int layer, Qt::MouseButton button);

    PixelCanvas& canvas_;
    Document& document_;
    Picker* layers_;
    QLabel* cost_;
    QAction* dropEmpty_;
    std::vector<HardwareSprite> sprites_;
};

} // namespace lutin::gui
