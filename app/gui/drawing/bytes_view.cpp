#include "app/gui/drawing/bytes_view.hpp"

#include "app/gui/widgets/parts.hpp"

#include <QPainter>

namespace lutin::gui {

BytesView::BytesView(const PixelCanvas& canvas, const Document& document) : canvas_(canvas), document_(document) {
    setAccessibleName(tr("Bytes"));
    setMinimumSize(150, 100);
    setContentsMargins(8, 0, 8, 0);
    connect(&document, &Document::previewed, this, qOverload<>(&QWidget::update));
    connect(&canvas, &PixelCanvas::surfaceChanged, this, [this] {
        // It never narrows again, so that the canvas beside it stays put.
        if (const auto& surface = canvas_.surface())
            setMinimumWidth(std::max(minimumWidth(), QFontMetrics(titleFont()).horizontalAdvance(surface->bytesTitle) +
                                                         2 * contentsMargins().left()));
        update();
    });
    connect(&canvas, &Canvas::described, this, [this] {
        auto group = canvas_.hoveredCell();
        if (group)
            group->x /= groupWidth(document_.project());
        if (std::exchange(group_, group) != group)
            update();
    });
}

Bytes BytesView::marked() const {
    const auto& surface = canvas_.surface();
    if (!surface || !group_)
        return {};
    return surface->bytes().cut({group_->x * surface->bytesPerGroup, group_->y}, surface->bytesPerGroup, 1).cells();
}

QFont BytesView::titleFont() const {
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

void BytesView::paintEvent(QPaintEvent*) {
    const auto& surface = canvas_.surface();
    if (!surface)
        return;
    const int margin = contentsMargins().left();
    constexpr int top = 28;
    QPainter painter(this);
    painter.setFont(titleFont());
    painter.drawText(QRect(margin, 0, width(), top), Qt::AlignVCenter, surface->bytesTitle);
    QFont font = fixedFont();
    font.setPixelSize(11);
    painter.setFont(font);

    const Grid bytes = surface->bytes();
    const int each = surface->bytesPerGroup;
    const QFontMetricsF metrics(font);
    const double digit = metrics.horizontalAdvance('0');
    const QSizeF cell(digit * (3 * each + (each > 1 ? 1 : 0)), metrics.height() + 1);
    const Point whole{bytes.width() / each, bytes.height()};
    const Point seen{std::clamp(static_cast<int>((width() - 2 * margin + 2 * digit) / cell.width()), 1, whole.x),
                     std::clamp(static_cast<int>((height() - top) / cell.height()) - 1, 1, whole.y)};
    if (group_)
        first_ = {std::clamp(first_.x, group_->x - seen.x + 1, group_->x),
                  std::clamp(first_.y, group_->y - seen.y + 1, group_->y)};
    first_ = {std::clamp(first_.x, 0, whole.x - seen.x), std::clamp(first_.y, 0, whole.y - seen.y)};
    const auto cornerOf = [&](Point group) {
        return QPointF(margin + (group.x - first_.x) * cell.width(), top + (group.y - first_.y) * cell.height());
    };
    const auto write = [&](Point group, int groups, QPalette::ColorRole role) {
        QString text;
        for (int index = 0; index < groups * each; ++index)
            text += hexText(bytes.at(group.x * each + index, group.y), 2).mid(1) +
                    (each > 1 && index % each == each - 1 ? "  " : " ");
        painter.setPen(palette().color(role));
        painter.drawText(cornerOf(group) + QPointF(0, metrics.ascent()), text);
    };
    for (int y = first_.y; y < first_.y + seen.y; ++y)
        write({first_.x, y}, seen.x, group_ && group_->y == y ? QPalette::Text : QPalette::PlaceholderText);
    if (group_ && bytes.contains(group_->x * each, group_->y)) {
        painter.fillRect(QRectF(cornerOf(*group_) - QPointF(2, 0), QSizeF((3 * each - 1) * digit + 4, cell.height())),
                         palette().highlight());
        write(*group_, 1, QPalette::HighlightedText);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int total = bytes.width() * bytes.height();
    painter.drawText(cornerOf({first_.x, first_.y + seen.y}) + QPointF(0, metrics.ascent() + 3),
                     seen == whole ? tr("%1 bytes").arg(total) : tr("part of %1 bytes").arg(total));
}

} // namespace lutin::gui
