#include "app/gui/level/map_canvas.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/tiles/tile_workspace.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/paint/inks.hpp"
#include "model/project/level_edits.hpp"
#include "model/project/tile_edits.hpp"

#include <QPainter>

namespace lutin::gui {

Result<> removeMazeObject(MazeLevel& level, int object) {
    if (object == playerObject)
        return failure("{}", MapCanvas::tr("the start can be moved, but not deleted").toStdString());
    level.spawnPoints.erase(level.spawnPoints.begin() + object - 1);
    return {};
}

Point keptOnMap(const MazeLevel& level, Point cell) {
    return {std::clamp(cell.x, 0, level.map.width() - 1), std::clamp(cell.y, 0, level.map.height() - 1)};
}

MapCanvas::MapCanvas(Document& document, ToolBox& tools) : PaintCanvas(tr("Level canvas"), document, tools) {
    connect(&document, &Document::problemsChanged, this, qOverload<>(&QWidget::update));
    connect(this, &Canvas::described, this, [this, &document] {
        if (hovered())
            document.setCursorCell(*hovered());
    });
}

void MapCanvas::refresh() {
    tiles_.update(document().msx());
    setCellLayout({.cells = {level().map.width(), level().map.height()}, .naturalZoom = tileSide});
}

Result<> MapCanvas::paint(Project& project, const Patch& patch) const {
    lutin::paintCells(project.msx.levels[document().level()].map, patch);
    return {};
}

void MapCanvas::pick(std::uint8_t value, Qt::MouseButton) {
    document().select(&Selection::tile, value);
}

void MapCanvas::paintCells(QPainter& painter, QRect cells) {
    painter.drawImage(rectOf(cells).topLeft(), tiles_.map(level().map, cells, cellSize().width()));
}

void MapCanvas::paintMarks(QPainter& painter) {
    if (const auto cell = hovered()) {
        if (!isDragging() && !isObjectTool() && tool() != Tool::Picker)
            painter.drawImage(rectOf(*cell), tiles_.tile(tool() == Tool::Eraser ? blank() : pen(Qt::LeftButton)));
        outline(painter, rectOf(*cell), Qt::white);
    }
    for (int object = sizeOf(level().spawnPoints); object >= 0; --object)
        paintObject(painter, object);
    for (const Problem& problem : document().problems())
        if (problem.level == document().level() && problem.cell)
            outline(painter, rectOf(*problem.cell), problem.severity == Severity::Error ? errorColour : warningColour);
    if (const int object = document().selection().object; object != noObject)
        outline(painter, rectOf(objectCell(level(), object)).adjusted(-2, -2, 2, 2), Qt::white);
}

void MapCanvas::paintObject(QPainter& painter, int object) const {
    static const std::array typeColours{QColor(0xFF, 0xFF, 0xFF), QColor(0xFF, 0xD8, 0x4A), QColor(0xFF, 0x8A, 0xD8)};
    const QRectF cell = rectOf(objectCell(level(), object));
    // A marker stays large enough to find on a map that is zoomed far out.
    const double radius = std::max(cell.width() / 2, 7.5 * devicePixelRatio());
    const QRect badge = QRectF(cell.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toRect();
    if (!badge.intersects(QRect(QPoint(), size() * devicePixelRatio())))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(object > usedSpawnPoints(level()) ? 0.45 : 1);
    painter.setPen(QPen(Qt::black, devicePixelRatio()));
    painter.setBrush(object == playerObject ? markColour : typeColours[level().spawnPoints[object - 1].type]);
    painter.drawEllipse(badge);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(radius * (object < 10 ? 1.35 : 1.1)));
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip,
                     object == playerObject ? tr("S", "start") : QString::number(object));
    painter.restore();
}

QString MapCanvas::describe(Point cell) const {
    const int tile = level().map.at(cell);
    QString text = tr("x %1, y %2 · tile %3 (%4)")
                       .arg(cell.x)
                       .arg(cell.y)
                       .arg(tile)
                       .arg(roleNames()[roleOf(document().msx(), tile)]);
    if (const int object = objectAt(cell); object != noObject)
        text += " · " + (object == playerObject ? tr("the start") : tr("spawn point %1").arg(object));
    return text;
}

bool MapCanvas::isObjectTool() const {
    return tool() == Tool::Move || tool() == Tool::PlaceEnemy || tool() == Tool::PlacePlayer;
}

int MapCanvas::objectAt(Point cell) const {
    for (int object = 0; object <= sizeOf(level().spawnPoints); ++object)
        if (objectCell(level(), object) == cell)
            return object;
    return noObject;
}

void MapCanvas::pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    held_ = noObject;
    if (!isObjectTool()) {
        // The right button picks, as in Tiled.
        PaintCanvas::pressed(
            cell, button,
            modifiers.setFlag(Qt::AltModifier, button == Qt::RightButton || modifiers.testFlag(Qt::AltModifier)));
        return;
    }
    const int object = objectAt(cell);
    if (button == Qt::RightButton) {
        if (object != noObject)
            document().tryEdit(tr("Delete Object"), [object](Project& project, Selection& selection) {
                selection.object = noObject;
                return removeMazeObject(project.msx.levels[selection.level], object);
            });
        return;
    }
    document().select(&Selection::object, object);
    if (object == noObject && (tool() == Tool::Move || !level().map.contains(cell)))
        return;
    const bool adds = tool() == Tool::PlaceEnemy && object == noObject;
    held_ = adds ? sizeOf(level().spawnPoints) + 1 : object;
    if (tool() == Tool::PlacePlayer)
        held_ = playerObject;
    document().beginGesture(adds ? tr("Place Spawn Point") : tr("Move Object"));
    dragged(cell);
}

void MapCanvas::dragged(Point cell) {
    if (held_ == noObject) {
        PaintCanvas::dragged(cell);
        return;
    }
    document().updateGesture([&](Project& project, Selection& selection) {
        MazeLevel& edited = project.msx.levels[selection.level];
        if (held_ > sizeOf(edited.spawnPoints))
            edited.spawnPoints.emplace_back();
        setObjectCell(edited, held_, keptOnMap(edited, cell));
        selection.object = held_;
        return Result<>();
    });
}

} // namespace lutin::gui
