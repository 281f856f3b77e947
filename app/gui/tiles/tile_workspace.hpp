#pragma once

#include "app/gui/drawing/drawing_workspace.hpp"
#include "app/gui/widgets/form.hpp"
#include "model/project/blocks.hpp"

#include <QLabel>

namespace lutin::gui {

/// Drawing the MSX's 2×2 tiles and single characters, alone or in blocks.
class TileWorkspace : public DrawingWorkspace {
    Q_OBJECT

public:
    explicit TileWorkspace(Document& document);

    void refresh() override;

private:
    TileBlock block() const;
    Surface surface() const;
    QWidget* makeBlockFields();
    void addTileFields();
    void addEnemyFields();
    void showSharing();
    void showCharacters();

    QSpinBox* columns_;
    QSpinBox* rows_;
    Picker* sharers_;
    std::vector<int> sharingTiles_;
    Picker* characters_;
    Form* tileForm_;
    Form* enemyForm_;
    QLabel* sharing_;
    QLabel* freeCodes_;
    QAction* unshare_;
};

} // namespace lutin::gui
