#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"
#include "app/gui/widgets/picker.hpp"

namespace lutin::gui {

/// Drawing the CPC's sprites, missile and mine.
class SpriteWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SpriteWorkspace(Document& document);

    void refresh() override;

private:
    Surface surface() const;
    void addSpriteFields();
    void addSizeFields();
    void addTableFields();
    void showPens();

    PixelCanvas* canvas_;
    Picker* pens_;
    Picker* inks_;
    Form* spriteForm_;
    Form* sizeForm_;
    Form* tableForm_;
    QWidget* frames_;
};

} // namespace lutin::gui
