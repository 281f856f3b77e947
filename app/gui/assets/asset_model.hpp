#pragma once

#include "app/gui/assets/asset_kinds.hpp"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace lutin::gui {

/// One kind of asset for a list view. A thumbnail is drawn when it is first shown after a change.
class AssetModel : public QAbstractListModel {
    Q_OBJECT

public:
    AssetModel(Document& document, AssetKind kind, QWidget& view);

    const AssetKind& kind() const { return kind_; }
    /// `picturesChanged` is false after a mere change of selection.
    void refresh(bool picturesChanged);
    void moveEntry(int from, int to);
    QPixmap picture(int row, QSize box) const;
    /// With how often the entry is used, if the kind counts that.
    QString detail(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {kind_.mimeType}; }
    QMimeData* mimeData(const QModelIndexList& indices) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    Document& document_;
    AssetKind kind_;
    QWidget& view_;
    int count_ = 0;
    mutable QHash<int, QPixmap> pictures_;
    mutable std::vector<int> uses_;
};

/// A thumbnail, alone or with a name and a line of detail beside it.
class AssetDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    AssetDelegate(AssetModel& model, int thumbnailSide, bool named);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const AssetModel& model_;
    int side_;
    bool named_;
};

} // namespace lutin::gui
