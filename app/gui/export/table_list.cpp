#include "app/gui/export/table_list.hpp"

#include "app/gui/export/saved_exports.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/export/chosen_tables.hpp"

#include <QHeaderView>
#include <QMouseEvent>

namespace lutin::gui {
namespace {

constexpr int tableRowHeight = 20;
constexpr int usualRole = Qt::UserRole;

/// Items are reused, so that the list keeps its place.
void fillChildren(QTreeWidgetItem& parent, const std::vector<TableRow>& rows) {
    while (parent.childCount() > sizeOf(rows))
        delete parent.takeChild(parent.childCount() - 1);
    for (int index = 0; index < sizeOf(rows); ++index) {
        const TableRow& row = rows[index];
        QTreeWidgetItem* item = index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setText(0, toQt(row.label));
        item->setToolTip(
            0, "<p>" + toQt(row.description.empty() ? row.label : row.label + ": " + row.description).toHtmlEscaped());
        item->setData(0, usualRole, row.isUsual);
        item->setSizeHint(0, {0, tableRowHeight});
        item->setText(1, row.size);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        fillChildren(*item, row.parts);
    }
}

std::string labelOf(const QTreeWidgetItem& item) {
    return item.text(0).toStdString();
}

} // namespace

TableList::TableList(Document& document) : document_(document) {
    setAccessibleName(tr("Tables"));
    setColumnCount(2);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    // Sizing it to its contents would measure every row again for each one that changes.
    header()->resizeSection(1, fontMetrics().horizontalAdvance("00,000,000") + 12);
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    // One click on a parent changes many items, and is one edit.
    taking_.setSingleShot(true);
    connect(this, &QTreeWidget::itemChanged, &taking_, qOverload<>(&QTimer::start));
    connect(&taking_, &QTimer::timeout, this, &TableList::takeTicks);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions({makeAction(this, tr("Only This One"), {}, {}, [this] { chooseOnly(currentItem()); }),
                makeAction(this, tr("The Usual Ones"), {}, {}, [this] { choose({}); })});
}

/// Two quick clicks on a box only tick it twice.
void TableList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    if (item != nullptr && event->pos().x() > visualRect(indexFromItem(item)).left() + tableRowHeight)
        chooseOnly(item);
    else
        mousePressEvent(event);
}

void TableList::chooseOnly(const QTreeWidgetItem* item) {
    if (item != nullptr)
        choose({labelOf(*item)});
}

/// An empty list also takes in the tables that the project gains later.
void TableList::choose(const std::vector<std::string>& labels) {
    document_.edit(tr("Choose Tables"), [&](Project& project) { currentExportIn(project, document_).tables = labels; });
    tick();
}

void TableList::showRows(const ExportPreview& preview) {
    // A click that is still to be taken brings a newer preview.
    if (taking_.isActive())
        return;
    const QSignalBlocker blocker(this);
    setHeaderLabels(preview.headings);
    setEnabled(!preview.rows.empty());
    fillChildren(*invisibleRootItem(), preview.rows);
    tick();
}

void TableList::tick() {
    const QSignalBlocker blocker(this);
    const ExportSettings settings = currentExport(document_);
    for (QTreeWidgetItemIterator next(this); *next != nullptr; ++next) {
        QTreeWidgetItem& item = **next;
        const bool chosen = settings.tables.empty()
                                ? item.data(0, usualRole).toBool()
                                : namesTable(settings, labelOf(item)) ||
                                      (item.parent() != nullptr && namesTable(settings, labelOf(*item.parent())));
        if (item.childCount() == 0)
            item.setCheckState(0, chosen ? Qt::Checked : Qt::Unchecked);
        if (chosen && item.parent() != nullptr)
            item.parent()->setExpanded(true);
    }
}

void TableList::takeTicks() {
    std::vector<std::string> labels;
    bool usual = true;
    for (QTreeWidgetItemIterator next(this); *next != nullptr; ++next) {
        const QTreeWidgetItem& item = **next;
        const bool chosen = item.checkState(0) == Qt::Checked;
        usual = usual && chosen == item.data(0, usualRole).toBool();
        if (chosen && (item.parent() == nullptr || item.parent()->checkState(0) != Qt::Checked))
            labels.push_back(labelOf(item));
    }
    if (!labels.empty()) {
        choose(usual ? std::vector<std::string>() : labels);
        return;
    }
    emit document_.refused(tr("at least one must stay ticked"));
    tick();
}

} // namespace lutin::gui
