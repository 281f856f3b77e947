#include "app/gui/level/budget_panel.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/tables/tables.hpp"
#include "model/base/limits.hpp"

#include <QHeaderView>
#include <QScrollBar>

namespace lutin::gui {

BudgetPanel::BudgetPanel(Document& document)
    : document_(document), summary_(new QToolButton), bar_(new QProgressBar), form_(new Form(document)),
      list_(new QTreeWidget) {
    summary_->setAccessibleName(tr("Budget"));
    summary_->setText(tr("Budget"));
    summary_->setToolTip(tr("The size of all the tables before packing. Click to see each, and to set the limit."));
    summary_->setCheckable(true);
    summary_->setFocusPolicy(Qt::TabFocus);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar_->setAccessibleName(tr("Budget used"));
    bar_->setTextVisible(false);
    bar_->setFixedHeight(4);
    form_
        ->addNumber(fieldAt(
                        document, tr("Limit"), tr("The bytes that all the tables should fit in"),
                        [](auto& project) -> auto& { return project.budget; }),
                    0, limits::assembledBytes)
        ->setSuffix(tr(" bytes"));
    list_->setAccessibleName(tr("Table sizes"));
    list_->setHeaderLabels({tr("Table"), tr("Bytes")});
    list_->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QTreeWidget::NoSelection);
    list_->setFixedHeight(190);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, 80);
    QWidget* details = packed(Qt::Vertical, {form_, list_});
    details->layout()->setSpacing(5);
    details->hide();
    QBoxLayout* layout = packInto(this, Qt::Vertical, {details, summary_, bar_});
    layout->setContentsMargins(10, 4, 10, 6);
    layout->setSpacing(3);

    delay_.setSingleShot(true);
    delay_.setInterval(60);
    connect(&delay_, &QTimer::timeout, this, &BudgetPanel::measure);
    connect(summary_, &QToolButton::toggled, details, &QWidget::setVisible);
    connect(&document, &Document::changed, this, [this] {
        stale_ = true;
        if (isVisible())
            delay_.start();
    });
}

void BudgetPanel::refresh() {
    form_->refresh();
    if (stale_)
        delay_.start();
}

void BudgetPanel::measure() {
    stale_ = false;
    const auto sizesOfTables = [project = document_.project()] {
        std::vector<TableSize> sizes;
        for (const Table& table : makeTables(project))
            if (!table.onlyWhenNamed)
                sizes.push_back({toQt(table.label), toQt(table.description), sizeOf(table.bytes)});
        std::ranges::stable_sort(sizes, std::greater(), &TableSize::bytes);
        return sizes;
    };
    measuring_.start(sizesOfTables, [this](const std::vector<TableSize>& sizes) { showSizes(sizes); });
}

void BudgetPanel::showSizes(const std::vector<TableSize>& sizes) {
    const int scrolled = list_->verticalScrollBar()->value();
    int total = 0;
    list_->clear();
    for (const TableSize& size : sizes) {
        auto* item = new QTreeWidgetItem(list_, {size.label, QString("%L1").arg(size.bytes)});
        item->setToolTip(0, "<p>" + size.description.toHtmlEscaped());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        total += size.bytes;
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);

    const int limit = document_.project().budget;
    const QString rest = total > limit ? tr("%L1 over").arg(total - limit) : tr("%L1 free").arg(limit - total);
    const QString whole = tr("Budget: %L1 of %L2 bytes, %3").arg(total).arg(limit).arg(rest);
    constexpr int padding = 12;
    const bool fits = fontMetrics().horizontalAdvance(whole) + padding <= summary_->width();
    summary_->setText(fits ? whole : tr("Budget: %L1 bytes, %2").arg(total).arg(rest));
    bar_->setRange(0, std::max(limit, 1));
    bar_->setValue(std::min(total, bar_->maximum()));
    bar_->setStyleSheet(QString("QProgressBar { border: none; background: rgba(128, 128, 140, 70); }"
                                "QProgressBar::chunk { background: %1; }")
                            .arg((total > limit ? errorColour : markColour).name()));
}

} // namespace lutin::gui
