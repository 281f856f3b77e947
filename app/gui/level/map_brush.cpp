#include "app/gui/level/map_brush.hpp"

#include "app/gui/widgets/switches.hpp"
#include "model/paint/inks.hpp"
#include "model/project/terrain.hpp"

#include <QScopedValueRollback>

namespace lutin::gui {

MapBrush::MapBrush(ToolOptions& options) : QObject(&options), options_(options), density_(new QSpinBox) {
    const auto add = [this](Mode mode, const QString& name, const QString& iconName, const QKeySequence& key) {
        QAction* action =
            makeSwitch(this, name, iconName, {key}, mode == Mode::Stamp, [this](bool) { setStamp(stamp_); });
        modes_.addAction(action)->setData(static_cast<int>(mode));
    };
    add(Mode::Stamp, tr("Stamp"), "tiles", Qt::Key_1);
    add(Mode::Terrain, tr("Terrain"), "map-terrain", Qt::Key_2);
    add(Mode::Scatter, tr("Scatter"), "map-scatter", Qt::Key_3);
    density_->setAccessibleName(tr("Density"));
    density_->setToolTip(tr("The share of cells that get one of the stamp's tiles, at random"));
    density_->setRange(1, 100);
    density_->setValue(30);
    density_->setSuffix("%");
    density_->setEnabled(false);
    connect(&options, &ToolOptions::changed, this, &MapBrush::followOptions);
}

QList<QAction*> MapBrush::addControls(ButtonBar& bar) {
    for (QAction* action : modes_.actions())
        bar.addLabelled(action);
    bar.addWidget(density_);
    return modes_.actions();
}

void MapBrush::setMode(Mode mode) {
    for (QAction* action : modes_.actions())
        if (action->data() == static_cast<int>(mode))
            action->trigger();
}

void MapBrush::setStamp(Grid stamp) {
    const QScopedValueRollback setting(setting_, true);
    stamp_ = std::move(stamp);
    const bool isBlock = mode() == Mode::Stamp && stamp_.width() * stamp_.height() > 1;
    options_.setBrush(isBlock ? std::optional(wholeClip(stamp_)) : std::nullopt);
    density_->setEnabled(mode() == Mode::Scatter);
    emit changed();
}

/// The shared commands make, turn and drop brushes too.
void MapBrush::followOptions() {
    if (setting_ || (mode() != Mode::Stamp && !options_.brush()))
        return;
    stamp_ = options_.brush() ? options_.brush()->values : stamp_.cut({}, 1, 1);
    if (mode() != Mode::Stamp)
        setStamp(stamp_);
    emit changed();
}

bool MapBrush::lacksTerrain() const {
    return mode() == Mode::Terrain && (terrain_() == nullptr || !hasTiles(*terrain_()));
}

void MapBrush::apply(Grid& map, const Patch& patch, bool erasing) const {
    if (mode() == Mode::Terrain && !lacksTerrain())
        paintTerrain(map, patch.shape, *terrain_(), erasing ? std::optional(patch.at(0, 0)) : std::nullopt);
    else if (mode() == Mode::Stamp || erasing)
        paintCells(map, patch);
    else if (mode() == Mode::Scatter)
        scatterTiles(map, patch.shape, stamp_.cells(), density_->value(), seed_);
}

} // namespace lutin::gui
