#include "app/gui/drawing/preview.hpp"

#include "app/gui/look/images.hpp"
#include "model/project/pictures.hpp"

#include <QPainter>

namespace lutin::gui {

Preview::Preview(const PixelCanvas& canvas, const Document& document) : canvas_(canvas), document_(document) {
    setAccessibleName(tr("Preview"));
    setFixedHeight(76);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Preview::advance);
    for (const auto signal : {&Document::previewed, &Document::changed, &Document::selectionChanged}) {
        connect(&document, signal, this, [this, signal] {
            drawing_ = signal == &Document::previewed;
            update();
        });
    }
    connect(&canvas, &Canvas::described, this, [this] {
        if (const auto cell = canvas_.hoveredCell(); cell && std::exchange(centre_, *cell) != *cell)
            update();
    });
}

void Preview::setPlaying(bool playing) {
    playing_ = playing;
    update();
}

const Sprite* Preview::animation() const {
    const auto& surface = canvas_.surface();
    const bool plays = playing_ && !drawing_ && isVisible() && surface && surface->sprite;
    if (!plays)
        return nullptr;
    // Frames that are all alike need no timer.
    const auto& frames = surface->sprite().frames;
    return std::ranges::adjacent_find(frames, std::not_equal_to(), &Frame::pens) != frames.end() ? &surface->sprite()
                                                                                                 : nullptr;
}

std::optional<int> Preview::playedFrame() const {
    if (animation() == nullptr)
        return std::nullopt;
    const auto order = animationOrder(*animation());
    return order[step_ % order.size()];
}

void Preview::advance() {
    ++step_;
    update();
}

void Preview::paintEvent(QPaintEvent*) {
    constexpr int passMilliseconds = 40;
    const auto frame = playedFrame();
    if (frame && !timer_.isActive())
        timer_.start(animation()->frames[*frame].duration * passMilliseconds);
    const Display display = document_.display(frame ? animation()->frames[*frame].pens : canvas_.cells());
    const Grid& pixels = display.pixels;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(display.palette[0]));
    painter.drawRoundedRect(rect(), 5, 5);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    const int gap = qRound(6 * devicePixelRatio());
    const QSize room = size() * devicePixelRatio() - QSize(2 * gap, gap);
    int left = gap;
    for (int zoom : {1, 2, 4}) {
        const QSize cell = pixelShape(display.pixelAspect) * zoom * qRound(devicePixelRatio());
        const int width = zoom == 1 ? room.width() / 2 - gap : room.width() + gap - left;
        const QSize whole(pixels.width(), pixels.height());
        const QSize seen = whole.boundedTo({width / cell.width(), room.height() / cell.height()});
        if (seen.isEmpty() || (zoom == 4 && seen != whole))
            break;
        const Point corner{std::clamp(centre_.x - seen.width() / 2, 0, whole.width() - seen.width()),
                           std::clamp(centre_.y - seen.height() / 2, 0, whole.height() - seen.height())};
        const QSize box(seen.width() * cell.width(), seen.height() * cell.height());
        painter.drawImage(QRect(QPoint(left, (room.height() + gap - box.height()) / 2), box),
                          toImage({pixels.cut(corner, seen.width(), seen.height()), display.palette}));
        left += box.width() + 2 * gap;
    }
}

} // namespace lutin::gui
