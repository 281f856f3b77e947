#include "app/gui/play/play_canvas.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/play/facts.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/play/arena_inspection.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

constexpr QColor enemyMarkColour(0x5C, 0xC8, 0xFF);
constexpr QColor testedColour(0xFF, 0xE1, 0x4D, 150);

} // namespace

PlayCanvas::PlayCanvas(const QString& name, PlayTest& play, Overlays& overlays)
    : Canvas(name), play_(play), overlays_(overlays) {
    setGridShown(false);
    setAccessibleDescription(tr("Cursor keys or WASD steer and Space fires."));
    connect(&play, &PlayTest::moved, this, &PlayCanvas::follow);
    connect(&overlays, &Overlays::changed, this, qOverload<>(&QWidget::update));
}

void PlayCanvas::follow() {
    if (isVisible())
        setCellLayout(play_.game() != nullptr ? wantedLayout() : Layout());
}

void PlayCanvas::paintLevelMarks(QPainter& painter) const {
    const Game& game = *play_.game();
    const bool isArena = game.arenaState() != nullptr;
    if (const QImage& danger = overlays_.danger(); !danger.isNull() && showsLevel(&game.progress()))
        painter.drawImage(rectOfPlace({QPoint(), danger.size() * (isArena ? 1 : 2)}), danger);
    for (const PlacedObject& placed : objectsOf(game)) {
        if (overlays_.showsMarks() && isArena)
            paintBlock(painter, placed);
        else if (overlays_.showsMarks() && placed.object.kind == GameObject::Kind::Enemy)
            paintEnemy(painter, placed);
        if (overlays_.hasChosen() && placed.object == overlays_.inspected())
            outline(painter, rectOfPlace(placed.place) + QMargins(2, 2, 2, 2), Qt::white);
    }
}

void PlayCanvas::paintBlock(QPainter& painter, const PlacedObject& placed) const {
    const Game& game = *play_.game();
    const Block* block = blockOf(*game.arenaState(), placed.object);
    if (block != nullptr)
        for (Point byte : testedBytes(game, *block))
            painter.fillRect(rectOfPlace({byte.x, byte.y, 1, 1}), testedColour);
    const bool isEnemy = placed.object.kind == GameObject::Kind::Enemy;
    outline(painter, rectOfPlace(placed.place),
            block == nullptr ? warningColour
            : isEnemy        ? enemyMarkColour
                             : markColour);
}

void PlayCanvas::paintEnemy(QPainter& painter, const PlacedObject& placed) const {
    const Enemy& enemy = play_.game()->mazeState()->enemies[placed.object.index];
    const QRect tile = rectOfPlace(placed.place);
    if (!tile.intersects(QRect(QPoint(), size() * devicePixelRatio())))
        return;
    // On a small tile the arrow stands for the enemy; on a large one it leads it.
    const bool roomy = tile.width() >= 16 * devicePixelRatio();
    const double reach = roomy ? tile.width() / 5.0 : tile.width() * 0.8;
    const QPointF way(stepAcross[enemy.direction], stepDown[enemy.direction]);
    const QPointF side = QPointF(-way.y(), way.x()) * reach * 0.8;
    const QPointF base = QRectF(tile).center() + way * (roomy ? tile.width() / 2.0 : -reach / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roomy ? QPen(Qt::black) : QPen(Qt::NoPen));
    painter.setBrush(QColor(testedColour.rgb()));
    painter.drawConvexPolygon(QPolygonF{base + side, base + way * reach * 1.3, base - side});
    painter.restore();
    if (roomy)
        paintTag(painter, tile.translated(0, tile.height()), QString::number(enemy.counter), Qt::white);
}

void PlayCanvas::paintTag(QPainter& painter, QRect anchor, const QString& text, const QColor& colour) const {
    QFont small = font();
    small.setPixelSize(qRound(11 * devicePixelRatio()));
    QRect plate(QPoint(), QFontMetrics(small).size(0, text) + QSize(6, 0) * devicePixelRatio());
    plate.moveCenter(anchor.center());
    plate.moveBottom(anchor.top() - 1);
    plate.moveLeft(std::max(std::min(plate.left(), qRound(width() * devicePixelRatio()) - plate.width()), 0));
    plate.moveTop(std::max(plate.top(), 0));
    painter.fillRect(plate, QColor(0, 0, 0, 190));
    painter.setFont(small);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QString PlayCanvas::describe(Point cell) const {
    const auto place = play_.game() != nullptr ? placeOf(cell) : std::nullopt;
    if (!place)
        return {};
    const Game& game = *play_.game();
    QString text = game.arenaState() != nullptr ? tr("column %1, line %2 · %3")
                                                      .arg(place->x())
                                                      .arg(place->y())
                                                      .arg(hexText(cpc::screenAddress({place->x(), place->y()}), 4))
                                                : tr("x %1, y %2").arg(place->x() / 2).arg(place->y() / 2);
    if (const auto object = objectAt(game, *place))
        text += " · " + tr("%1: click to inspect it").arg(nameOf(game, *object));
    return text;
}

void PlayCanvas::pressed(Point cell, Qt::MouseButton, Qt::KeyboardModifiers) {
    const auto place = play_.game() != nullptr ? placeOf(cell) : std::nullopt;
    overlays_.inspect(place ? objectAt(*play_.game(), *place) : std::nullopt);
}

bool PlayCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Over another workspace, these are the shortcuts of its tools.
        event->setAccepted(Keys::steers(*static_cast<QKeyEvent*>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool starts = play_.state() == PlayTest::State::Stopped && key.key() == Qt::Key_Space;
        if (starts && event->type() == QEvent::KeyPress)
            play_.setPaused(false);
        play_.keys().take(key);
        if (Keys::steers(key))
            return true;
        break;
    }
    case QEvent::FocusOut:
        play_.keys().releaseAll();
        break;
    case QEvent::Show:
        follow();
        break;
    default:
        break;
    }
    return Canvas::event(event);
}

} // namespace lutin::gui
