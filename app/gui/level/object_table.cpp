#include "app/gui/level/object_table.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/project/level_edits.hpp"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace lutin::gui {

class ObjectTable::Model : public QAbstractTableModel {
public:
    Model(Document& document, QString playerTitle, std::vector<Column> columns, std::function<bool(int)> isUnused)
        : document_(document), playerTitle_(std::move(playerTitle)), columns_(std::move(columns)),
          isUnused_(std::move(isUnused)) {}

    const Column& column(int index) const { return columns_[index]; }
    int rowCount(const QModelIndex&) const override { return rows_; }
    int columnCount(const QModelIndex&) const override { return sizeOf(columns_); }

    void refresh() {
        if (rows_ == objects()) {
            emit dataChanged(index(0, 0), index(rows_ - 1, sizeOf(columns_) - 1));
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
            return section == playerObject ? playerTitle_ : QString::number(section);
        return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        // A hidden table is not refreshed.
        if (index.row() >= objects())
            return {};
        const Column& shown = columns_[index.column()];
        const auto value = shown.get(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return value ? text(shown, *value) : "–";
        case Qt::EditRole:
            return value ? text(shown, *value) : "";
        case Qt::UserRole:
            return value.value_or(0);
        case Qt::DecorationRole:
            return value && shown.picture ? shown.picture(*value) : QVariant();
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::ForegroundRole:
            return isUnused_(index.row()) ? QApplication::palette().brush(QPalette::Disabled, QPalette::Text)
                                          : QVariant();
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
        if (index.row() >= objects() || typed.toString().isEmpty())
            return false;
        return document_.tryEdit(ObjectTable::tr("Change %1").arg(edited.title), [&](Project& project, Selection&) {
            return parse(edited, typed.toString()).map([&](int value) { edited.set(project, index.row(), value); });
        });
    }

private:
    int objects() const { return objectCount(document_.project(), document_.level()); }

    static QString text(const Column& column, int value) {
        if (column.format == Format::Choice)
            return column.choices().value(value);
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
    QString playerTitle_;
    std::vector<Column> columns_;
    std::function<bool(int)> isUnused_;
    int rows_ = 0;
};

/// Edits a column of choices with a list.
class ObjectTable::Delegate : public QStyledItemDelegate {
public:
    Delegate(std::function<QStringList()> choices, QObject* parent)
        : QStyledItemDelegate(parent), choices_(std::move(choices)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        auto* box = new QComboBox(parent);
        box->addItems(choices_());
        box->view()->setMinimumWidth(box->sizeHint().width());
        connect(box, &QComboBox::activated, this, [self = const_cast<Delegate*>(this), box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::UserRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }

private:
    std::function<QStringList()> choices_;
};

ObjectTable::ObjectTable(Document& document, const QString& playerTitle, std::vector<Column> columns,
                         std::function<bool(int)> isUnused)
    : document_(document), model_(new Model(document, playerTitle, std::move(columns), std::move(isUnused))) {
    model_->setParent(this);
    setModel(model_);
    setAccessibleName(tr("Objects"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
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
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!refreshing_ && !now.isEmpty())
            document_.select(&Selection::object, now.front().top());
    });
}

void ObjectTable::refresh() {
    refreshing_ = true;
    model_->refresh();
    if (const int object = document_.selection().object; object == noObject)
        clearSelection();
    else
        selectionModel()->setCurrentIndex(model_->index(object, std::max(currentIndex().column(), 0)),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    refreshing_ = false;
}

std::optional<int> typedAddress(const QString& text) {
    static const QRegularExpression spelling(R"(^(?:[#&$]|0x)?0?([0-9a-f]{1,4})h?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto match = spelling.match(text.trimmed());
    return match.hasMatch() ? std::optional(match.captured(1).toInt(nullptr, 16)) : std::nullopt;
}

} // namespace lutin::gui
