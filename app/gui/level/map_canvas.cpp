#include "app/gui/level/map_canvas.hpp"

#include "app/gui/level/map_marks.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/tiles/role_names.hpp"
#include "model/engine/maze_rules.h"
#include "model/paint/inks.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/reach.hpp"

#include <numeric>

namespace lutin::gui {

MapCanvas::MapCanvas(Document& document, ToolBox& tools)
    : PaintCanvas(tr("Level canvas"), document, tools), brush_(new MapBrush(options())), minimap_(new Minimap(this)),
      drag_(
          document, [this](int object) { return rectOfObject(object); },
          [&document](Project& project, const Objects& objects, Point from, Point to) {
              moveMapObjects(project, document.level(), objects, {to.x - from.x, to.y - from.y});
          }) {
    connect(&document, &Document::problemsChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this] {
        reachIsStale_ = true;
        if (isVisible())
            refreshReach();
    });
    pointing_.setSingleShot(true);
    pointing_.setInterval(1500);
    connect(&pointing_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(minimap_, &Minimap::pointed, this, &Canvas::centreOn);
    connect(&tools, &ToolBox::toolChanged, this, [this] {
        if (isObjectTool())
            marquee().deselect();
    });
    connect(this, &Canvas::described, this, [this, &document] {
        if (hovered() && !showsScreen())
            document.setCursorCell(*hovered());
    });
}

void MapCanvas::refresh() {
    const Project& project = document().project();
    kind_ = showsScreen() ? MapKind::Characters : mapKind(project, document().level()).value_or(MapKind::Pictures);
    if (const std::pair now{document().level(), showsScreen()}; std::exchange(shownGrid_, now) != now) {
        marquee().deselect();
        reached_ = {};
        reachIsStale_ = true;
    }
    const Palette colours = document().display({}).palette;
    tiles_.update(project, kind_, colours, overlays_.roles);
    const Grid map = cells();
    const QSize tile = tiles_.tileSize();
    const int common = std::gcd(tile.width(), tile.height());
    setCellLayout({.cells = {map.width(), map.height()}, .cellShape = tile / common, .naturalZoom = common});
    minimap_->setMap(project, kind_, colours, map);
    placeMinimap();
    refreshReach();
}

void MapCanvas::pointOut(Point cell) {
    constexpr int legibleCell = 8;
    while (std::min(cellSize().width(), cellSize().height()) < legibleCell * devicePixelRatio())
        zoomBy(1);
    reveal(cell);
    pointed_ = cell;
    pointing_.start();
    update();
}

void MapCanvas::setOverlays(const Overlays& overlays) {
    overlays_ = overlays;
    refresh();
}

void MapCanvas::refreshReach() {
    if (!overlays_.reach || kind_ != MapKind::Maze || !std::exchange(reachIsStale_, false))
        return;
    const MsxContent content{.tiles = document().msx().tiles};
    reaching_.start(
        [content, level = document().msx().levels[document().level()]] { return reachableCells(content, level); },
        [this](const Grid& reached) {
            reached_ = reached;
            update();
        });
}

void MapCanvas::placeMinimap() {
    constexpr int margin = 8;
    const QRect all(QPoint(), cellLayout().cells);
    minimap_->move(width() - minimap_->width() - margin, height() - minimap_->height() - margin);
    minimap_->setView(view_);
    minimap_->setVisible(overlays_.minimap && !view_.isEmpty() && !view_.contains(all));
}

void MapCanvas::resizeEvent(QResizeEvent* event) {
    PaintCanvas::resizeEvent(event);
    placeMinimap();
}

/// The page is not refreshed while it is hidden, and a hidden page's level may not be a map.
bool MapCanvas::isShown() const {
    const Grid map = cells();
    return QSize(map.width(), map.height()) == cellLayout().cells;
}

Grid MapCanvas::cells() const {
    return showsScreen() ? document().msx().screen : levelMap(document().project(), document().level());
}

QByteArray MapCanvas::clipKind() const {
    if (kind_ == MapKind::Characters)
        return "character map";
    return kind_ == MapKind::Pictures ? "picture map" : "tile map";
}

Result<> MapCanvas::paint(Project& project, const Patch& patch) const {
    Grid& map = showsScreen() ? project.msx.screen : levelMap(project, document().level());
    if (stroking_)
        brush_->apply(map, patch, tool() == Tool::Eraser);
    else
        lutin::paintCells(map, patch);
    return {};
}

std::optional<Patch> MapCanvas::preview() const {
    return isObjectTool() ? std::nullopt : hoverPatch();
}

void MapCanvas::paintCells(QPainter& painter, QRect area) {
    if (!isShown())
        return;
    Grid map = cells();
    if (const auto patch = preview())
        brush_->apply(map, *patch, tool() == Tool::Eraser);
    const bool showsReach = overlays_.reach && kind_ == MapKind::Maze && reached_.width() == map.width() &&
                            reached_.height() == map.height();
    painter.drawImage(rectOf(area).topLeft(), tiles_.render(map, area, cellSize(), showsReach ? &reached_ : nullptr));
    if (std::exchange(view_, area) != area)
        QMetaObject::invokeMethod(this, &MapCanvas::placeMinimap, Qt::QueuedConnection);
}

void MapCanvas::paintMarks(QPainter& painter) {
    if (!isShown())
        return;
    QFont font = painter.font();
    font.setPixelSize(qRound(12 * devicePixelRatio()));
    painter.setFont(font);
    paintWindow(painter);
    if (const auto patch = preview(); patch && !patch->shape.empty()) {
        const Box box = boundsOf(patch->shape);
        outline(painter, rectOf(QRect(box.corner.x, box.corner.y, box.width, box.height)), Qt::white);
    } else if (hovered()) {
        outline(painter, rectOf(*hovered()), Qt::white);
    }
    for (const QRect& band : {picked_, drag_.band()})
        if (!band.isEmpty())
            outline(painter, rectOf(band), markColour);
    if (!showsScreen())
        paintObjects(painter);
    if (overlays_.roles && (kind_ == MapKind::Maze || kind_ == MapKind::Tiles))
        for (int role = RoleWall; role <= RoleFlame; ++role)
            paintCaption(painter, {6, 6 + (role - RoleWall) * (painter.fontMetrics().height() + 4)}, roleNames()[role],
                         roleColour(static_cast<TileRole>(role)));
}

/// On the screen, where the map will show. On a maze, what the player sees from the selected object or the start.
void MapCanvas::paintWindow(QPainter& painter) const {
    constexpr int tiles = MazeWindowSize / 2;
    if (showsScreen()) {
        const auto reserve = [&](QRect characters, const QString& text) {
            painter.fillRect(rectOf(characters), QColor(128, 128, 140, 50));
            outline(painter, rectOf(characters), markColour);
            paintCaption(painter, rectOf(characters).topLeft(), text);
        };
        reserve({MazeWindowLeft, MazeWindowTop, MazeWindowSize, MazeWindowSize}, tr("The game draws the map here"));
        if (document().msx().levels[document().level()].rules.goal != 0)
            reserve({MazePanelLeft, MazePanelTop, MazePanelWidth, MazePanelHeight}, tr("Life, keys and score"));
    } else if (overlays_.window && kind_ == MapKind::Maze) {
        const Point centre =
            objectCell(document().project(), document().level(), std::max(document().selection().object, playerObject));
        const auto halfTiles = [](int middle, int side) {
            return std::max(std::min(2 * middle + 1 - tiles, 2 * (side - tiles)), 0);
        };
        const QSize size = cellLayout().cells;
        outline(painter,
                rectOf(QRect(0, 0, tiles, tiles))
                    .translated(halfTiles(centre.x, size.width()) * cellSize().width() / 2,
                                halfTiles(centre.y, size.height()) * cellSize().height() / 2),
                QColor(255, 255, 255, 170));
    }
}

/// A marker stays large enough to find on a map that is zoomed far out.
QRect MapCanvas::badgeAt(Point cell) const {
    const QRectF area = rectOf(cell);
    const double radius = std::max(std::min(area.width(), area.height()) / 2, 7.5 * devicePixelRatio());
    return QRectF(area.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toRect();
}

void MapCanvas::paintObjects(QPainter& painter) const {
    const Project& project = document().project();
    const int level = document().level();
    const QRect seen(QPoint(), size() * devicePixelRatio());
    const auto badgeOf = [&](int object) { return badgeAt(objectCell(project, level, object)); };
    for (int object = 0; object < objectCount(project, level); ++object)
        if (objectExists(project, level, object) && badgeOf(object).intersects(seen))
            paintMapObject(painter, badgeOf(object), project, level, object);
    for (const Problem& problem : document().problems())
        if (problem.level == level && problem.cell)
            outline(painter, badgeAt(*problem.cell).adjusted(-3, -3, 3, 3),
                    problem.severity == Severity::Error ? errorColour : warningColour);
    for (int object : selectedObjects(document().selection()))
        outline(painter, badgeOf(object), markColour);
    if (const int gap = qRound(14 * devicePixelRatio()); pointing_.isActive())
        outline(painter, badgeAt(pointed_).adjusted(-gap, -gap, gap, gap), Qt::white);
    const int captioned = hovered() && !isDragging() ? drag_.objectAt(*hovered()) : noObject;
    if (captioned != noObject && isObjectTool())
        paintCaption(painter, badgeOf(captioned).topRight() + QPoint(8, 0),
                     describeMapObject(project, level, captioned));
}

QString MapCanvas::describe(Point cell) const {
    if (!isShown())
        return {};
    const int tile = cells().at(cell);
    QString text = tr("x %1, y %2 · %3").arg(cell.x).arg(cell.y).arg(tiles_.name(tile));
    if (kind_ == MapKind::Maze || kind_ == MapKind::Tiles)
        if (const QString role = roleNames()[roleOf(document().msx(), tile)]; !text.endsWith(role))
            text += " (" + role + ')';
    if (const int object = drag_.objectAt(cell); object != noObject)
        text += " · " + describeMapObject(document().project(), document().level(), object);
    if (const QString extent = extentText(); !extent.isEmpty())
        text += " · " + extent;
    return text;
}

bool MapCanvas::isObjectTool() const {
    return tool() == Tool::Move || tool() == Tool::PlaceEnemy || tool() == Tool::PlacePlayer ||
           tool() == Tool::PlaceObject;
}

QRect MapCanvas::rectOfObject(int object) const {
    if (showsScreen() || !objectExists(document().project(), document().level(), object))
        return {};
    const Point cell = objectCell(document().project(), document().level(), object);
    return {cell.x, cell.y, 1, 1};
}

void MapCanvas::pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (isObjectTool())
        return pressWithObjectTool(cell, button, modifiers);
    if (!isSelecting() && (button == Qt::RightButton || tool() == Tool::Picker)) {
        pickCorner_ = cell;
        return dragged(cell);
    }
    stroking_ = !isSelecting();
    if (stroking_ && tool() != Tool::Eraser && brush_->lacksTerrain())
        emit document().refused(tr("add a terrain on the Tiles tab, and give it tiles"));
    PaintCanvas::pressed(cell, button, modifiers);
}

void MapCanvas::pressWithObjectTool(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    // A marker is larger than its cell on a map that is zoomed out, and all of it can be grabbed.
    const Project& project = document().project();
    if (drag_.objectAt(cell) == noObject && tool() == Tool::Move)
        for (int object = 0; object < objectCount(project, document().level()); ++object)
            if (const QRect place = rectOfObject(object);
                !place.isEmpty() && badgeAt({place.x(), place.y()}).contains(rectOf(cell).center()))
                return pressWithObjectTool({place.x(), place.y()}, button, modifiers);
    if (button == Qt::RightButton)
        drag_.removeAt(cell);
    else if (tool() == Tool::Move || !hovered() || (tool() != Tool::PlacePlayer && drag_.objectAt(cell) != noObject))
        drag_.press(cell, modifiers);
    else if (tool() == Tool::PlaceObject && project.objectTypes.empty())
        emit document().refused(tr("define a type of object on the Types tab first"));
    else
        drag_.pressToPlace(tool() == Tool::PlacePlayer ? tr("Place the Start") : tr("Place Object"), cell,
                           [this](Project& edited, Point to) { return placeObject(edited, to); });
}

int MapCanvas::placeObject(Project& project, Point cell) const {
    const int level = document().level();
    int object = playerObject;
    if (tool() == Tool::PlaceObject) {
        object = objectCount(project, level);
        levelObjects(project, level).push_back(newObject(project, document().selection().objectType, {}));
    } else if (tool() == Tool::PlaceEnemy) {
        auto& points = project.msx.levels[level].spawnPoints;
        points.push_back(points.empty() ? SpawnPoint() : points.back());
        object = sizeOf(points);
    }
    setObjectCell(project, level, object, {});
    moveMapObjects(project, level, {object}, cell);
    return object;
}

void MapCanvas::dragged(Point cell) {
    if (pickCorner_)
        picked_ = QRect::span({pickCorner_->x, pickCorner_->y}, {cell.x, cell.y}) & QRect(QPoint(), cellLayout().cells);
    else if (drag_.isActive())
        drag_.drag(cell);
    else
        PaintCanvas::dragged(cell);
    update();
}

void MapCanvas::released() {
    if (!picked_.isEmpty()) {
        brush_->setStamp(cells().cut({picked_.x(), picked_.y()}, picked_.width(), picked_.height()));
        if (tool() == Tool::Picker || tool() == Tool::Eraser)
            tools().setTool(Tool::Pencil);
    }
    PaintCanvas::released();
    drag_.release();
    brush_->shuffle();
    cancelled();
}

void MapCanvas::cancelled() {
    PaintCanvas::cancelled();
    drag_.cancel();
    stroking_ = false;
    pickCorner_.reset();
    picked_ = {};
    update();
}

} // namespace lutin::gui
