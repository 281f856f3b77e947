#pragma once

#include "app/gui/drawing/drawing_workspace.hpp"
#include "app/gui/sprites/layers_panel.hpp"
#include "app/gui/widgets/form.hpp"

namespace lutin::gui {

/// Drawing sprites and their frames; on the CPC also the missile and the mine, and on the MSX the player's poses.
class SpriteWorkspace : public DrawingWorkspace {
    Q_OBJECT

public:
    explicit SpriteWorkspace(Document& document);

    void refresh() override;

private:
    QString pictureTitle() const;
    Surface surface() const;
    Surface msxSurface(const std::function<Grid(const Project&)>& colours) const;
    void stepFrame(int step);
    void trim();
    void addSpriteFields();
    void addSizeFields();
    void addTableFields();

    Form* spriteForm_;
    Form* sizeForm_;
    Form* tableForm_ = nullptr;
    LayersPanel* layers_ = nullptr;
    QLabel* title_;
    QWidget* frames_;
    QAction* trim_;
};

} // namespace lutin::gui
