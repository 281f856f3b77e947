#include "app/gui/assets/asset_model.hpp"

#include "app/gui/look/images.hpp"

#include <QMimeData>
#include <QPainter>

namespace lutin::gui {
namespace {

constexpr int thumbnailPadding = 4;

} // namespace

AssetModel::AssetModel(Document& document, AssetKind kind, QWidget& view)
    : QAbstractListModel(&view), document_(document), kind_(std::move(kind)), view_(view) {}

/// Rows come and go at the end, because a reset would lose the view's scroll position.
void AssetModel::refresh(bool picturesChanged) {
    if (picturesChanged) {
        pictures_.clear();
        uses_.clear();
    }
    if (const int count = kind_.count(); count > count_) {
        beginInsertRows({}, count_, count - 1);
        count_ = count;
        endInsertRows();
    } else if (count < count_) {
        beginRemoveRows({}, count, count_ - 1);
        count_ = count;
        endRemoveRows();
    }
    if (picturesChanged && count_ > 0)
        emit dataChanged(index(0), index(count_ - 1));
}

void AssetModel::moveEntry(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= count_)
        return;
    document_.tryEdit(tr("Reorder %1").arg(kind_.title), [&](Project& project, Selection& selection) {
        kind_.move(project, from, to);
        kind_.choose(selection, to);
        return Result<>();
    });
}

QPixmap AssetModel::picture(int row, QSize box) const {
    QPixmap& picture = pictures_[row];
    if (picture.isNull() || picture.devicePixelRatio() != view_.devicePixelRatio())
        picture = thumbnail(kind_.image(row), box, view_.devicePixelRatio());
    return picture;
}

QString AssetModel::detail(int row) const {
    if (!kind_.uses)
        return kind_.detail(row);
    if (row >= sizeOf(uses_))
        uses_ = kind_.uses();
    return kind_.detail(row) + " · " + usesText(uses_[row]);
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    // While rows are being removed, the project has lost them already.
    if (index.row() >= kind_.count())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return kind_.name(index.row());
    case Qt::ToolTipRole:
        return QString("<b>%1</b><br>%2").arg(kind_.name(index.row()).toHtmlEscaped(), detail(index.row()));
    default:
        return {};
    }
}

bool AssetModel::setData(const QModelIndex& index, const QVariant& value, int) {
    document_.edit(tr("Rename"),
                   [&](Project& project) { kind_.rename(project, index.row(), value.toString().toStdString()); });
    return true;
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractListModel::flags(index);
    flags.setFlag(index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled, kind_.move != nullptr);
    flags.setFlag(Qt::ItemIsEditable, index.isValid() && kind_.rename != nullptr);
    return flags;
}

QMimeData* AssetModel::mimeData(const QModelIndexList& indices) const {
    auto* data = new QMimeData;
    data->setData(kind_.mimeType, QByteArray::number(indices.front().row()));
    return data;
}

bool AssetModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex&) {
    const int from = data->data(kind_.mimeType).toInt();
    const int before = row < 0 ? count_ : row;
    moveEntry(from, before > from ? before - 1 : before);
    return true;
}

AssetDelegate::AssetDelegate(AssetModel& model, int thumbnailSide, bool named)
    : QStyledItemDelegate(&model), model_(model), side_(thumbnailSide), named_(named) {}

void AssetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QPalette& palette = option.palette;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(selected && !named_ ? QPen(palette.link(), 2) : QPen(Qt::NoPen));
        painter->setBrush(selected ? palette.midlight() : palette.light());
        const QRect entry(option.rect.topLeft(), named_ ? option.rect.size() : sizeHint(option, index));
        painter->drawRoundedRect(entry.adjusted(1, 1, -1, -1), 5, 5);
        painter->setRenderHint(QPainter::Antialiasing, false);
    }
    if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        painter->setPen(QPen(palette.text(), 1, Qt::DotLine));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    const QRect box(option.rect.topLeft() + QPoint(thumbnailPadding, thumbnailPadding), QSize(side_, side_));
    painter->fillRect(box, Qt::black);
    painter->drawPixmap(box.topLeft(), model_.picture(index.row(), box.size()));
    if (named_) {
        const QRect text(QPoint(box.right() + 9, box.top()), QPoint(option.rect.right(), box.bottom()));
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(text, Qt::AlignTop | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, text.width()));
        painter->setPen(palette.color(QPalette::PlaceholderText));
        painter->drawText(text, Qt::AlignBottom,
                          option.fontMetrics.elidedText(model_.detail(index.row()), Qt::ElideRight, text.width()));
    } else if (const auto& badge = model_.kind().badge) {
        QFont font = painter->font();
        font.setPixelSize(10);
        painter->setFont(font);
        const QString text = ' ' + badge(index.row()) + ' ';
        const QRect corner = painter->boundingRect(box, Qt::AlignRight | Qt::AlignBottom, text);
        painter->fillRect(corner, QColor(0, 0, 0, 170));
        painter->setPen(Qt::white);
        painter->drawText(corner, Qt::AlignCenter, text);
    }
    painter->restore();
}

QSize AssetDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return {side_ + 2 * thumbnailPadding, side_ + 2 * thumbnailPadding};
}

} // namespace lutin::gui
