#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"
#include "app/gui/widgets/picker.hpp"

#include <QLabel>

namespace lutin::gui {

/// The names of TileRole's values.
QStringList roleNames();

/// Drawing the MSX's 2×2 tiles and single characters.
class TileWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit TileWorkspace(Document& document);

    void refresh() override;

private:
    Surface tileSurface() const;
    Surface characterSurface(int code) const;
    void addTileFields();
    void addEnemyFields();
    void showSharing();
    void showCharacters();

    PixelCanvas* canvas_;
    Picker* colours_;
    Picker* characters_;
    Form* tileForm_;
    Form* enemyForm_;
    QLabel* sharing_;
    QLabel* freeCodes_;
    QAction* unshare_;
};

} // namespace lutin::gui
