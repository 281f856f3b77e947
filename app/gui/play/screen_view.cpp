#include "app/gui/play/screen_view.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/play/facts.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

constexpr int characterPixels = 8;
constexpr QPoint windowCorner(MazeWindowLeft, MazeWindowTop);

} // namespace

Canvas::Layout ScreenView::wantedLayout() {
    if (play_.game()->mazeState() != nullptr)
        return {.cells = {tms9918::screenWidth, tms9918::screenHeight}};
    const int mode = play_.game()->image().table(SlotScreenMode)[0];
    return {.cells = {cpc::screenWidth(mode), cpc::screenLines}, .cellShape = pixelShape(cpc::pixelAspect(mode))};
}

int ScreenView::pixelsPerByte() const {
    return cpc::pixelsPerByte(play_.game()->image().table(SlotScreenMode)[0]);
}

std::optional<QPoint> ScreenView::placeOf(Point cell) const {
    const MazeState* state = play_.game()->mazeState();
    if (state == nullptr)
        return QPoint(cell.x / pixelsPerByte(), cell.y);
    const QRect window = windowOf(*state);
    const QPoint place = QPoint(cell.x / characterPixels, cell.y / characterPixels) - windowCorner + window.topLeft();
    return window.contains(place) ? std::optional(place) : std::nullopt;
}

QRect ScreenView::rectOfPlace(QRect place) const {
    if (const MazeState* state = play_.game()->mazeState())
        return rectOf(QRect((place.topLeft() - windowOf(*state).topLeft() + windowCorner) * characterPixels,
                            place.size() * characterPixels));
    return rectOf(QRect(place.x() * pixelsPerByte(), place.y(), place.width() * pixelsPerByte(), place.height()));
}

void ScreenView::paintCells(QPainter& painter, QRect cells) {
    painter.drawImage(rectOf(cells), play_.picture(), cells);
}

void ScreenView::paintMarks(QPainter& painter) {
    if (const MazeState* state = play_.game()->mazeState())
        painter.setClipRect(rectOfPlace(windowOf(*state)));
    paintLevelMarks(painter);
    if (overlays_.showsMarks() && showsLevel(&play_.game()->progress()))
        paintHits(painter);
}

void ScreenView::paintHits(QPainter& painter) const {
    // Invaders jostle all the time. Naming each of those would bury the screen.
    const auto isInvader = [](int number) { return number != ShipObject && number <= ArenaMaxInvaders; };
    const int inspected = overlays_.inspected().kind == GameObject::Kind::Enemy ? overlays_.inspected().index + 1 : -1;
    QRegion tagged;
    std::vector<PlayTest::Hit> newestFirst = play_.recentHits();
    std::ranges::reverse(newestFirst);
    for (const auto& [collision, tick] : newestFirst) {
        const QRect byte = rectOfPlace({collision.place.x, collision.place.y, 1, 1});
        painter.setOpacity(1 - 0.5 * (play_.game()->ticks() - tick) / PlayTest::hitLingerTicks);
        painter.fillRect(byte, Qt::white);
        outline(painter, byte + QMargins(1, 1, 1, 1), errorColour);
        const bool jostle = isInvader(collision.mover) && collision.owner != ShipObject &&
                            collision.owner != MissileObject && collision.mover != inspected &&
                            collision.owner != inspected;
        if (jostle || collision.owner == ExplosionObject || tagged.intersects(byte))
            continue;
        tagged += byte + QMargins(190, 16, 190, 16) * devicePixelRatio();
        // Above the explosion that it has probably led to.
        painter.setOpacity(1);
        paintTag(painter, byte.translated(0, -12 * byte.height()),
                 describeCollision(collision) + " · POSCOL " + hexText(cpc::screenAddress(collision.place), 4),
                 errorColour.lighter(135));
    }
}

} // namespace lutin::gui
