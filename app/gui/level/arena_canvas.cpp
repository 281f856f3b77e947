#include "app/gui/level/arena_canvas.hpp"

#include "app/gui/assets/asset_kinds.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/arena_edits.hpp"
#include "model/project/pictures.hpp"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace lutin::gui {
namespace {

/// Only what is not the background's pen is drawn.
QImage withClearBackground(Display display) {
    // Alpha is the one thing that a palette lacks, so pen 0 is found by a colour that no ink has.
    constexpr QRgb key = 0xFF010203;
    display.palette[0] = key;
    QImage image = toImage(display).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace(pixels, pixels + image.width() * image.height(), key, QRgb{0});
    return image;
}

} // namespace

ArenaCanvas::ArenaCanvas(Document& document, ToolBox& tools)
    : Canvas(tr("Level canvas")), document_(document), tools_(tools),
      drag_(
          document, [this](int object) { return rectOfObject(object); },
          [this](Project& project, const Objects& objects, Point from, Point to) {
              moveSpawns(project.cpc, document_.level(), objects, {placeOf(to).x - placeOf(from).x, to.y - from.y});
          }) {
    setAcceptDrops(true);
    for (const auto signal : {&Document::previewed, &Document::problemsChanged})
        connect(&document, signal, this, qOverload<>(&QWidget::update));
    connect(&tools, &ToolBox::toolChanged, this, qOverload<>(&QWidget::update));
    connect(this, &Canvas::described, this, [this] {
        if (hovered())
            document_.setCursorCell(placeOf(*hovered()));
    });
}

void ArenaCanvas::refresh() {
    const int mode = document_.cpc().mode;
    setCellLayout(
        {.cells = {cpc::screenWidth(mode), cpc::screenLines}, .cellShape = pixelShape(cpc::pixelAspect(mode))});
}

void ArenaCanvas::paintCells(QPainter& painter, QRect cells) {
    const auto screen = [this](bool playing) {
        return document_.display(arenaDisplay(document_.cpc(), level(), playing).pixels);
    };
    painter.drawImage(rectOf(cells), toImage(screen(true)), cells);
    if (level().playingCount() < sizeOf(level().invaders)) {
        painter.setOpacity(0.35);
        painter.drawImage(rectOf(cells), withClearBackground(screen(false)), cells);
        painter.setOpacity(1);
    }
}

void ArenaCanvas::paintMarks(QPainter& painter) {
    const CpcContent& content = document_.cpc();
    const auto mark = [&](int object, const QColor& colour) {
        if (const QRect rect = rectOfObject(object); !rect.isEmpty())
            outline(painter, rectOf(rect), colour);
    };
    // A faint box keeps a sprite that is still blank in sight.
    for (int object = 0; object <= sizeOf(level().invaders); ++object)
        mark(object, QColor(128, 128, 140, 70));
    paintProblems(painter);
    if (const auto pixel = hovered(); pixel && !isDragging()) {
        const int object = drag_.objectAt(*pixel);
        mark(object, Qt::white);
        const bool places =
            tools_.tool() == Tool::PlacePlayer || (tools_.tool() == Tool::PlaceEnemy && object == noObject);
        if (places && !content.sprites.empty()) {
            const Selection& selection = document_.selection();
            painter.setOpacity(0.6);
            painter.drawImage(rectOf(spawnRect(content, newSpawnAt(*pixel))),
                              withClearBackground(document_.display(content.sprites[selection.sprite].frames[0].pens)));
            painter.setOpacity(1);
        }
    }
    for (int object : selectedObjects(document_.selection()))
        mark(object, markColour);
    if (!drag_.band().isEmpty())
        outline(painter, rectOf(drag_.band()), Qt::white);
    if (!level().ship && level().invaders.empty()) {
        painter.resetTransform();
        painter.setPen(QColor(150, 156, 174));
        painter.drawText(
            rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Drag sprites here from the list.\nThe first one is the ship, and the others are invaders."));
    }
}

void ArenaCanvas::paintProblems(QPainter& painter) {
    for (const Problem& problem : document_.problems()) {
        const QRect rect = problem.level == document_.level() ? rectOfObject(objectOf(problem)) : QRect();
        if (rect.isEmpty())
            continue;
        // It stands off, so that it shows round a selected object too.
        const int gap = qRound(3 * devicePixelRatio());
        outline(painter, rectOf(rect).adjusted(-gap, -gap, gap, gap),
                problem.severity == Severity::Error ? errorColour : warningColour);
    }
}

QString ArenaCanvas::describe(Point cell) const {
    const Point place = placeOf(cell);
    QString text = tr("byte %1, line %2 · %3").arg(place.x).arg(place.y).arg(hexText(cpc::screenAddress(place), 4));
    if (const int object = drag_.objectAt(cell); object != noObject)
        text += " · " + (object == playerObject ? tr("the ship") : tr("invader %1").arg(object));
    return text;
}

Point ArenaCanvas::placeOf(Point pixel) const {
    return {pixel.x / cpc::pixelsPerByte(document_.cpc().mode), pixel.y};
}

QRect ArenaCanvas::rectOfObject(int object) const {
    const Spawn* spawn = object == noObject || object > sizeOf(level().invaders) ? nullptr : findSpawn(level(), object);
    return spawn != nullptr ? spawnRect(document_.cpc(), *spawn) : QRect();
}

Spawn ArenaCanvas::newSpawnAt(Point pixel) const {
    const CpcContent& content = document_.cpc();
    const Sprite& sprite = content.sprites[document_.selection().sprite];
    Spawn spawn{.picture = pictureNumber(content, {document_.selection().sprite, 0})};
    spawn.address =
        addressOnScreen(content, spawn, placeOf({pixel.x - sprite.width() / 2, pixel.y - sprite.height() / 2}));
    spawn.kind = likelyKind(level(), spawn.picture);
    return spawn;
}

void ArenaCanvas::pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Tool tool = tools_.tool();
    if (tool == Tool::Eraser || button == Qt::RightButton)
        drag_.removeAt(cell);
    else if (tool == Tool::Move || !hovered() || (tool == Tool::PlaceEnemy && drag_.objectAt(cell) != noObject))
        drag_.press(cell, modifiers);
    else
        startPlacing(tool, cell);
}

void ArenaCanvas::startPlacing(Tool tool, Point pixel) {
    if (document_.cpc().sprites.empty()) {
        emit document_.refused(tr("draw or import a sprite first"));
        return;
    }
    const bool isShip = tool == Tool::PlacePlayer;
    drag_.pressToPlace(isShip ? tr("Place Ship") : tr("Place Invader"), pixel, [=, this](Project& project, Point to) {
        ArenaLevel& edited = project.cpc.levels[document_.level()];
        if (!isShip)
            edited.invaders.emplace_back();
        const int object = isShip ? playerObject : sizeOf(edited.invaders);
        setSpawn(edited, object, newSpawnAt(to));
        return object;
    });
}

void ArenaCanvas::dragged(Point cell) {
    drag_.drag(cell);
    update();
}

void ArenaCanvas::released() {
    drag_.release();
    update();
}

void ArenaCanvas::cancelled() {
    drag_.cancel();
    update();
}

void ArenaCanvas::dragEnterEvent(QDragEnterEvent* event) {
    if (!event->mimeData()->hasFormat(spriteMimeType))
        return;
    event->acceptProposedAction();
    document_.select(&Selection::sprite, event->mimeData()->data(spriteMimeType).toInt());
    const bool first = !level().ship && level().invaders.empty();
    startPlacing(first || tools_.tool() == Tool::PlacePlayer ? Tool::PlacePlayer : Tool::PlaceEnemy,
                 cellAt(event->position()));
}

void ArenaCanvas::dragMoveEvent(QDragMoveEvent* event) {
    dragged(cellAt(event->position()));
}

void ArenaCanvas::dragLeaveEvent(QDragLeaveEvent*) {
    cancelled();
}

void ArenaCanvas::dropEvent(QDropEvent* event) {
    dragged(cellAt(event->position()));
    released();
    event->acceptProposedAction();
    setFocus();
}

} // namespace lutin::gui
