#include "app/gui/play/inspector.hpp"

namespace lutin::gui {

Inspector::Inspector(const PlayTest& play, const Overlays& overlays) : play_(play), overlays_(overlays) {
    setAccessibleName(tr("Inspector"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setObjectName("inspector");
    connect(&play, &PlayTest::moved, this, &Inspector::refresh);
    connect(&overlays, &Overlays::changed, this, &Inspector::refresh);
}

void Inspector::refresh() {
    if (!isVisible())
        return;
    const Game* game = play_.game();
    if (game == nullptr) {
        clear();
        return;
    }
    const QString name = nameOf(*game, overlays_.inspected());
    showSection(0, name.left(1).toUpper() + name.mid(1), factsOf(*game, overlays_.inspected()));
    showSection(1, tr("Engine"), factsOf(*game));
}

/// Rows are kept, since only the text that changes is painted again.
void Inspector::showSection(int index, const QString& title, const std::vector<Fact>& facts) {
    if (index == topLevelItemCount()) {
        auto* heading = new QTreeWidgetItem(this);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setSizeHint(0, {0, fontMetrics().height() * 2});
        heading->setExpanded(true);
    }
    QTreeWidgetItem* section = topLevelItem(index);
    section->setText(0, title);
    while (section->childCount() > sizeOf(facts))
        delete section->child(sizeOf(facts));
    for (int row = 0; row < sizeOf(facts); ++row) {
        const Fact& fact = facts[row];
        QTreeWidgetItem* item = row < section->childCount() ? section->child(row) : new QTreeWidgetItem(section);
        if (const QString name = fact.label.isEmpty() ? fact.name : fact.name + " · " + fact.label.section(',', 0, 0);
            name != item->text(0)) {
            constexpr int gap = 14;
            item->setText(0, name);
            item->setToolTip(0, fact.label);
            setColumnWidth(0, std::max(columnWidth(0), fontMetrics().horizontalAdvance(name) + gap));
        }
        item->setForeground(0, palette().placeholderText());
        item->setText(1, fact.value);
        item->setToolTip(1, fact.value);
    }
}

} // namespace lutin::gui
