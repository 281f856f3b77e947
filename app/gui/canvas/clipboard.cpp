#include "app/gui/canvas/clipboard.hpp"

#include "model/base/limits.hpp"
#include "model/paint/inks.hpp"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace lutin::gui {
namespace {

constexpr const char* cellsMimeType = "application/x-lutin-cells";

QByteArray clipBytes(const Grid& grid) {
    const Bytes cells = grid.cells();
    return {reinterpret_cast<const char*>(cells.data()), sizeOf(cells)};
}

std::optional<CopiedClip> decodeClip(const QByteArray& data, const PaintTarget& target) {
    QByteArray kind;
    QRect place;
    QByteArray values;
    QByteArray held;
    QDataStream stream(data);
    stream >> kind >> place >> values >> held;
    const auto fits = [&](const QByteArray& cells) { return cells.size() == qint64{place.width()} * place.height(); };
    if (kind != target.clipKind() || place.isEmpty() || !fits(values) || !fits(held) ||
        std::ranges::any_of(values, [&](char value) { return lowByte(value) >= target.valueCount(); }))
        return std::nullopt;
    const auto grid = [&](const QByteArray& cells) {
        return Grid(place.width(), place.height(),
                    ByteView(reinterpret_cast<const std::uint8_t*>(cells.data()), cells.size()));
    };
    return CopiedClip{{grid(values), valueShape(grid(held), 1)}, {place.x(), place.y()}};
}

} // namespace

void copyToClipboard(const PaintTarget& target, const CopiedClip& copied) {
    const Grid& values = copied.clip.values;
    Grid held(values.width(), values.height());
    paintCells(held, copied.clip.mask, 1);
    QByteArray cells;
    QDataStream stream(&cells, QIODevice::WriteOnly);
    stream << target.clipKind() << QRect(copied.corner.x, copied.corner.y, values.width(), values.height())
           << clipBytes(values) << clipBytes(held);
    auto* data = new QMimeData;
    data->setData(cellsMimeType, cells);
    if (const QImage picture = target.toPicture(copied.clip); !picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<CopiedClip> readClipboard(const PaintTarget& target) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const QMimeData* data = clipboard.mimeData())
        if (auto copied = decodeClip(data->data(cellsMimeType), target))
            return std::move(*copied);
    const QImage picture = clipboard.image();
    if (std::max(picture.width(), picture.height()) > limits::imageSide)
        return failure("the picture on the clipboard is larger than the limit of {0}x{0}", limits::imageSide);
    if (auto clip = picture.isNull() ? std::nullopt : target.fromPicture(picture))
        return CopiedClip{std::move(*clip)};
    return failure("{}", QObject::tr("the clipboard holds nothing that can be pasted here").toStdString());
}

} // namespace lutin::gui
