#include "app/gui/level/object_table.hpp"

#include "app/gui/level/object_drag.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/map_edits.hpp"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace lutin::gui {

class ObjectTable::Model : public QAbstractTableModel {
public:
    Model(Document& document, Rows traits, std::vector<Column> columns)
        : document_(document), traits_(std::move(traits)), columns_(std::move(columns)) {}

    const Column& column(int index) const { return columns_[index]; }
    int rowCount(const QModelIndex&) const override { return rows_; }
    int columnCount(const QModelIndex&) const override { return sizeOf(columns_); }

    void refresh() {
        if (rows_ == objects()) {
            emit dataChanged(index(0, 0), index(rows_ - 1, sizeOf(columns_) - 1));
            emit headerDataChanged(Qt::Vertical, 0, rows_ - 1);
            return;
        }
        beginResetModel();
        rows_ = objects();
        endResetModel();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
            return role == Qt::DisplayRole ? columns_[section].title : columns_[section].help;
        if (role == Qt::DisplayRole)
            return exists(section) ? traits_.title(section) : QString();
        return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        // A hidden table is not refreshed.
        if (!exists(index.row()))
            return {};
        const Column& shown = columns_[index.column()];
        if (role == Qt::ForegroundRole && traits_.isUnused(index.row()))
            return QApplication::palette().brush(QPalette::Disabled, QPalette::Text);
        if (shown.format == Format::Text)
            return role == Qt::DisplayRole ? shown.text(index.row()) : QVariant();
        const auto value = shown.get(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return value ? text(shown, index.row(), *value) : "–";
        case Qt::EditRole:
            return value ? text(shown, index.row(), *value) : "";
        case Qt::UserRole:
            return value.value_or(0);
        case Qt::DecorationRole:
            return value && shown.picture ? shown.picture(*value) : QVariant();
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        default:
            return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const Column& shown = columns_[index.column()];
        const bool editable = shown.set && (shown.format != Format::Choice || index.row() != playerObject);
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
    }

    bool setData(const QModelIndex& index, const QVariant& typed, int) override {
        const Column& edited = columns_[index.column()];
        if (!exists(index.row()) || typed.toString().isEmpty())
            return false;
        return document_.tryEdit(ObjectTable::tr("Change %1").arg(edited.title), [&](Project& project, Selection&) {
            return parse(edited, typed.toString()).map([&](int value) {
                for (int object : editedWith(edited, index.row()))
                    edited.set(project, object, value);
            });
        });
    }

private:
    int objects() const { return objectCount(document_.project(), document_.level()); }
    bool exists(int object) const {
        return traits_.applies() && objectExists(document_.project(), document_.level(), object);
    }

    Objects editedWith(const Column& edited, int row) const {
        Objects objects = selectedObjects(document_.selection());
        if (edited.format == Format::Address || !std::ranges::binary_search(objects, row))
            return {row};
        std::erase_if(objects, [&](int other) {
            return (other == playerObject) != (row == playerObject) ||
                   (edited.choices && edited.choices(other) != edited.choices(row));
        });
        return objects;
    }

    static QString text(const Column& column, int object, int value) {
        if (column.format == Format::Choice)
            return column.choices(object).value(value);
        return column.format == Format::Address ? hexText(value, 4) : QString::number(value);
    }

    static Result<int> parse(const Column& column, const QString& typed) {
        const auto refusal = [](const QString& cause) { return failure("{}", cause.toStdString()); };
        if (column.format == Format::Address) {
            if (const auto address = typedAddress(typed))
                return *address;
            return refusal(ObjectTable::tr("“%1” is not an address such as #C050").arg(typed));
        }
        bool isNumber = false;
        const int value = typed.toInt(&isNumber);
        if (column.format == Format::Choice || (isNumber && value >= 0 && value <= column.maximum))
            return value;
        return refusal(
            ObjectTable::tr("%1 is a number from 0 to %2, not “%3”").arg(column.title).arg(column.maximum).arg(typed));
    }

    Document& document_;
    Rows traits_;
    std::vector<Column> columns_;
    int rows_ = 0;
};

/// Edits a column of choices with a list.
class ObjectTable::Delegate : public QStyledItemDelegate {
public:
    Delegate(std::function<QStringList(int)> choices, QObject* parent)
        : QStyledItemDelegate(parent), choices_(std::move(choices)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->addItems(choices_(index.row()));
        box->view()->setMinimumWidth(box->sizeHint().width());
        connect(box, &QComboBox::activated, this, [self = const_cast<Delegate*>(this), box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    /// As wide as its words, over the columns to its left if need be.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override {
        QRect place = option.rect;
        place.setLeft(std::clamp(place.right() + 1 - editor->sizeHint().width(), 0, std::max(place.left(), 0)));
        editor->setGeometry(place);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::UserRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }

private:
    std::function<QStringList(int)> choices_;
};

ObjectTable::ObjectTable(Document& document, Rows rows, std::vector<Column> columns)
    : document_(document), model_(new Model(document, std::move(rows), std::move(columns))) {
    model_->setParent(this);
    setModel(model_);
    setAccessibleName(tr("Objects"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setCornerButtonEnabled(false);
    setMinimumHeight(120);
    verticalHeader()->setDefaultSectionSize(24);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setHighlightSections(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(24);
    horizontalHeader()->setStretchLastSection(true);
    for (int index = 0; index < model_->columnCount({}); ++index) {
        setColumnWidth(index, model_->column(index).width);
        if (model_->column(index).format == Format::Choice)
            setItemDelegateForColumn(index, new Delegate(model_->column(index).choices, this));
    }
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (refreshing_)
            return;
        Objects objects;
        for (const QModelIndex& index : selectionModel()->selectedRows())
            if (!isRowHidden(index.row()))
                objects.push_back(index.row());
        std::stable_partition(objects.begin(), objects.end(), [this](int row) { return row != currentIndex().row(); });
        selectObjects(document_, objects);
    });
}

void ObjectTable::refresh() {
    refreshing_ = true;
    model_->refresh();
    setRowHidden(playerObject, isOwnMap(document_.project(), document_.level()));
    const Objects objects = selectedObjects(document_.selection());
    const QModelIndexList shown = selectionModel()->selectedRows();
    // Selecting afresh would end a drag or a Shift+click run in the table.
    const auto isWanted = [&](const QModelIndex& index) { return std::ranges::binary_search(objects, index.row()); };
    if (shown.size() != sizeOf(objects) || !std::ranges::all_of(shown, isWanted)) {
        QItemSelection rows;
        for (auto first = objects.begin(); first != objects.end();) {
            const auto gap = std::adjacent_find(first, objects.end(), [](int a, int b) { return b != a + 1; });
            const auto last = gap == objects.end() ? gap - 1 : gap;
            rows.select(model_->index(*first, 0), model_->index(*last, model_->columnCount({}) - 1));
            first = last + 1;
        }
        if (!objects.empty())
            selectionModel()->setCurrentIndex(
                model_->index(document_.selection().object, std::max(currentIndex().column(), 0)),
                QItemSelectionModel::NoUpdate);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    refreshing_ = false;
}

/// By now the headings have their style, and so their size.
void ObjectTable::showEvent(QShowEvent* event) {
    for (int index = 0; index + 1 < model_->columnCount({}); ++index)
        setColumnWidth(index, std::max(columnWidth(index), horizontalHeader()->sectionSizeHint(index)));
    QTableView::showEvent(event);
}

/// A click in one of several selected rows edits them all, and does not drop the others.
void ObjectTable::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    editsOnRelease_ = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                      !document_.selection().otherObjects.empty() && selectionModel()->isSelected(index) &&
                      index.flags().testFlag(Qt::ItemIsEditable);
    if (editsOnRelease_)
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    else
        QTableView::mousePressEvent(event);
}

/// A list that opened now would be closed by the button's release.
void ObjectTable::mouseDoubleClickEvent(QMouseEvent* event) {
    editsOnRelease_ = event->button() == Qt::LeftButton && indexAt(event->pos()).flags().testFlag(Qt::ItemIsEditable);
}

void ObjectTable::mouseMoveEvent(QMouseEvent* event) {
    if (!editsOnRelease_)
        QTableView::mouseMoveEvent(event);
}

void ObjectTable::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(editsOnRelease_, false))
        edit(currentIndex());
    else
        QTableView::mouseReleaseEvent(event);
}

std::optional<int> typedAddress(const QString& text) {
    static const QRegularExpression spelling(R"(^(?:[#&$]|0x)?0?([0-9a-f]{1,4})h?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto match = spelling.match(text.trimmed());
    return match.hasMatch() ? std::optional(match.captured(1).toInt(nullptr, 16)) : std::nullopt;
}

} // namespace lutin::gui
