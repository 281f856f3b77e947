#pragma once

#include "app/gui/canvas/tool_options.hpp"
#include "model/project/map_content.hpp"

#include <QActionGroup>

namespace lutin::gui {

/// What the drawing tools put on a map: a stamp of one or more tiles, its tiles at random, or a terrain.
class MapBrush : public QObject {
    Q_OBJECT

public:
    enum class Mode { Stamp, Scatter, Terrain };

    explicit MapBrush(ToolOptions& options);

    /// Adds the choice of mode to a bar, and gives its actions.
    QList<QAction*> addControls(ButtonBar& bar);
    Mode mode() const { return static_cast<Mode>(modes_.checkedAction()->data().toInt()); }
    void setMode(Mode mode);

    const Grid& stamp() const { return stamp_; }
    void setStamp(Grid stamp);
    void setTerrainSource(std::function<const Terrain*()> source) { terrain_ = std::move(source); }
    bool lacksTerrain() const;
    /// Each stroke scatters differently.
    void shuffle() { ++seed_; }

    /// `erasing` says that the patch comes from the eraser.
    void apply(Grid& map, const Patch& patch, bool erasing) const;

signals:
    void changed();

private:
    void followOptions();

    ToolOptions& options_;
    QActionGroup modes_{this};
    QSpinBox* density_;
    Grid stamp_{1, 1, 1};
    std::function<const Terrain*()> terrain_;
    unsigned seed_ = 0;
    bool setting_ = false;
};

} // namespace lutin::gui
