#pragma once

#include "app/gui/look/tile_set.hpp"
#include "app/gui/widgets/form.hpp"
#include "app/gui/widgets/picker.hpp"

#include <QLabel>

namespace lutin::gui {

/// The terrains of one tile set. A click on a slot gives it the stamp's tile, or a block of slots the whole stamp.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    TerrainPanel(Document& document, const TileSet& tiles, std::function<Grid()> stamp);

    void refresh(bool ofCharacters);
    /// Nothing if the tile set has no terrain.
    const Terrain* terrain() const;

signals:
    void chosen();

private:
    void assign(int place, Qt::MouseButton button);
    QString slotText(int place) const;
    void paintSlot(QPainter& painter, QRect rect, int place) const;

    Document& document_;
    const TileSet& tiles_;
    std::function<Grid()> stamp_;
    QComboBox* list_;
    Form* form_;
    Picker* slots_;
    QLabel* note_;
    QAction* remove_;
    bool ofCharacters_ = false;
    int index_ = -1; ///< among all the project's terrains
};

} // namespace lutin::gui
