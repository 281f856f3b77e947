#include "app/gui/level/arrange_bar.hpp"

#include "app/gui/level/object_drag.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/arena_edits.hpp"

namespace lutin::gui {

ArrangeBar::ArrangeBar(Document& document) : ButtonBar(tr("Arrange"), 20), document_(document), count_(new QSpinBox) {
    using enum Arrangement;
    addCommand(Left, tr("Align Left"), "align-left", 2);
    addCommand(Centre, tr("Align Centres"), "align-centre", 2);
    addCommand(Right, tr("Align Right"), "align-right", 2);
    addCommand(Top, tr("Align Tops"), "align-top", 2);
    addCommand(Middle, tr("Align Middles"), "align-middle", 2);
    addCommand(Bottom, tr("Align Bottoms"), "align-bottom", 2);
    addSeparator();
    addCommand(SpreadAcross, tr("Distribute Across"), "spread-across", 3);
    addCommand(SpreadDown, tr("Distribute Down"), "spread-down", 3);
    addSeparator();
    QLabel* label = makeNote(tr("Formation"));
    label->setWordWrap(false);
    label->setContentsMargins(4, 0, 4, 0);
    addWidget(label);
    addCommand(Row, tr("Form a Row"), "form-row", 1);
    addCommand(Block, tr("Form a Grid"), "form-grid", 1);
    addCommand(Vee, tr("Form a V"), "form-v", 1);
    addCommand(Circle, tr("Form a Circle"), "form-circle", 1);
    count_->setAccessibleName(tr("Invaders in a formation"));
    count_->setToolTip(tr("A formation made from one selected invader has this many copies of it"));
    count_->setPrefix(tr("of "));
    count_->setRange(2, ArenaMaxInvaders);
    count_->setValue(6);
    addWidget(count_);
}

void ArrangeBar::refresh() {
    const int selected = sizeOf(selectedObjects(document_.selection()));
    for (QAction* action : commands_)
        action->setEnabled(selected >= action->data().toInt());
    count_->setEnabled(selected <= 1);
}

void ArrangeBar::addCommand(Arrangement arrangement, const QString& name, const QString& iconName, int fewest) {
    QAction* action = makeAction(this, name, iconName, {}, [=, this] {
        document_.tryEdit(name, [&](Project& project, Selection& selection) {
            Objects objects = selectedObjects(selection);
            return arrangeSpawns(project.cpc, selection.level, objects, arrangement, count_->value()).map([&] {
                selectObjects(selection, objects);
            });
        });
    });
    action->setData(fewest);
    addAction(action);
    commands_.append(action);
}

} // namespace lutin::gui
