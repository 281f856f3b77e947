#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/widgets/picker.hpp"

#include <QLabel>
#include <QMenu>

namespace lutin::gui {

/// What a canvas's two buttons draw with: the CPC's pens and their inks, or the MSX's colours.
class PenPanel : public QWidget {
    Q_OBJECT

public:
    PenPanel(PixelCanvas& canvas, Document& document);

    QMenu* menu() const { return menu_; }
    void refresh();

private:
    QList<QAction*> addCpcCommands();
    void swapEverywhere(int a, int b);
    void mergeEverywhere(int from, int into);
    QString penText(int pen) const;

    PixelCanvas& canvas_;
    Document& document_;
    QMenu* menu_;
    Picker* pens_;
    Picker* inks_ = nullptr;
    QLabel* chosen_;
    QAction* mode_ = nullptr;
    QAction* transparent_ = nullptr;
};

} // namespace lutin::gui
