#include "app/gui/shell/problems_panel.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/fixes.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lutin::gui {
namespace {

constexpr int fixNameRole = Qt::UserRole;

QRect fixButtonIn(QRect row, const QFontMetrics& metrics, const QString& name) {
    row.setLeft(row.right() - metrics.horizontalAdvance(name) - 18);
    return name.isEmpty() ? QRect() : row;
}

class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, option.fontMetrics.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString name = index.data(fixNameRole).toString();
        const QRect button = fixButtonIn(option.rect, option.fontMetrics, name);
        QStyleOptionViewItem message = option;
        message.rect.setWidth(option.rect.width() - button.width());
        QStyledItemDelegate::paint(painter, message, index);
        if (name.isEmpty())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.palette.color(QPalette::Link));
        painter->drawRoundedRect(QRectF(button).adjusted(2.5, 1.5, -0.5, -1.5), 4, 4);
        painter->drawText(button.adjusted(2, 0, 0, 0), Qt::AlignCenter, name);
        painter->restore();
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document) : document_(document) {
    setObjectName("flat");
    setAccessibleName(tr("Problems"));
    setItemDelegate(new ProblemDelegate(this));
    setIconSize({16, 16});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 3, 6, 0);
    setMinimumHeight(28);
    QAction* fixCurrent = makeAction(this, tr("Fix"), {}, {Qt::CTRL | Qt::Key_Return}, [this] { fix(currentRow()); });
    fixCurrent->setShortcutContext(Qt::WidgetShortcut);
    addAction(fixCurrent);
    const auto choose = [this](const QListWidgetItem* item) {
        if (row(item) < sizeOf(listed_) && listed_[row(item)].level < levelCount(document_.project()))
            emit chosen(Problem(listed_[row(item)]));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    // A level's new name changes no problem.
    connect(&document, &Document::changed, this, [this] {
        for (int row = 0; row < sizeOf(listed_); ++row)
            if (listed_[row].level < levelCount(document_.project()))
                item(row)->setText(toQt(describe(document_.project(), listed_[row])));
    });
    refresh();
}

QRect ProblemsPanel::fixButton(int row) const {
    if (item(row) == nullptr)
        return {};
    return fixButtonIn(visualItemRect(item(row)), fontMetrics(), item(row)->data(fixNameRole).toString());
}

void ProblemsPanel::mouseReleaseEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    const bool fixes =
        event->button() == Qt::LeftButton && row == currentRow() && fixButton(row).contains(event->pos());
    QListWidget::mouseReleaseEvent(event);
    if (fixes)
        fix(row);
}

/// The second click must not fix the problem that has moved up into the row.
void ProblemsPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    if (fixButton(indexAt(event->pos()).row()).contains(event->pos()))
        setCurrentRow(-1);
    else
        QListWidget::mouseDoubleClickEvent(event);
}

void ProblemsPanel::fix(int row) {
    if (fixButton(row).isEmpty())
        return;
    document_.tryEdit(item(row)->data(fixNameRole).toString(),
                      [problem = listed_[row]](Project& project, Selection&) { return applyFix(project, problem); });
}

void ProblemsPanel::refresh() {
    const QIcon error = icon("error", errorColour);
    const QIcon warning = icon("warning", warningColour);
    const int scrolled = verticalScrollBar()->value();
    clear();
    listed_ = document_.problems();
    for (const Problem& problem : listed_) {
        const bool isError = problem.severity == Severity::Error;
        auto* item = new QListWidgetItem(isError ? error : warning, toQt(describe(document_.project(), problem)), this);
        item->setData(Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
        item->setData(fixNameRole, toQt(fixName(problem.fix)));
        item->setToolTip("<p>" + toQt(problem.message).toHtmlEscaped());
    }
    if (count() == 0)
        (new QListWidgetItem(icon("tick"), tr("No problems"), this))->setFlags(Qt::ItemIsEnabled);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

} // namespace lutin::gui
