#include "app/gui/shell/problems_panel.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

ProblemsPanel::ProblemsPanel(const Document& document) : document_(document) {
    setObjectName("flat");
    setAccessibleName(tr("Problems"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 3, 6, 0);
    setMinimumHeight(28);
    const auto choose = [this](const QListWidgetItem* item) {
        if (row(item) < sizeOf(document_.problems()))
            emit chosen(Problem(document_.problems()[row(item)]));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh() {
    const QIcon error = icon("error", errorColour);
    const QIcon warning = icon("warning", warningColour);
    clear();
    for (const Problem& problem : document_.problems()) {
        const bool isError = problem.severity == Severity::Error;
        auto* item = new QListWidgetItem(isError ? error : warning, toQt(describe(document_.project(), problem)), this);
        item->setData(Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
    }
    if (count() == 0)
        (new QListWidgetItem(icon("tick"), tr("No problems"), this))->setFlags(Qt::ItemIsEnabled);
}

} // namespace lutin::gui
