#include "app/gui/canvas/tool_box.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

ToolBox::ToolBox() : grid_(new QGridLayout(this)) {
    setAccessibleName(tr("Tools"));
    grid_->setContentsMargins(4, 4, 4, 4);
    grid_->setSpacing(2);
    grid_->setAlignment(Qt::AlignTop);
}

void ToolBox::addTool(Tool tool, const QString& name, const QString& iconName, const QList<QKeySequence>& shortcuts,
                      const QString& hint) {
    QAction* action = makeAction(this, name, iconName, shortcuts, [this] { emit toolChanged(); });
    action->setData(static_cast<int>(tool));
    action->setWhatsThis(hint);
    action->setCheckable(true);
    action->setChecked(tools_.actions().isEmpty());
    addAction(tools_.addAction(action));
    QToolButton* button = makeButton(action);
    button->setIconSize({20, 20});
    button->setFixedSize(30, 30);
    grid_->addWidget(button, places_ / 2, places_ % 2);
    ++places_;
}

void ToolBox::addSeparator() {
    const int row = (places_ + 1) / 2;
    addAction(makeSeparator(this));
    grid_->addWidget(makeRule(Qt::Horizontal), row, 0, 1, 2);
    grid_->setRowMinimumHeight(row, 7);
    places_ = 2 * row + 2;
}

void ToolBox::addPaintTools() {
    addTool(Tool::Pencil, tr("Pencil"), "pencil", {Qt::Key_B},
            tr("Drag to draw. Shift+click joins to the last point, Alt+click picks, Space+drag pans."));
    addTool(Tool::Eraser, tr("Eraser"), "eraser", {Qt::Key_E}, tr("Drag to erase."));
    addTool(Tool::Line, tr("Line"), "line", {Qt::Key_L},
            tr("Drag from one end to the other. Shift keeps it straight, Escape cancels."));
    addTool(Tool::Picker, tr("Picker"), "picker", {Qt::Key_I}, tr("Click to draw with what is under the cursor."));
    const QString corners = tr("Drag from corner to corner. Shift keeps it square or round, Escape cancels.");
    addTool(Tool::Rectangle, tr("Rectangle"), "rectangle", {Qt::Key_U}, corners);
    addTool(Tool::FilledRectangle, tr("Filled Rectangle"), "rectangle-filled", {Qt::Key_P}, corners);
    addTool(Tool::Ellipse, tr("Ellipse"), "ellipse", {Qt::SHIFT | Qt::Key_U}, corners);
    addTool(Tool::FilledEllipse, tr("Filled Ellipse"), "ellipse-filled", {Qt::SHIFT | Qt::Key_P}, corners);
    addTool(Tool::Fill, tr("Fill"), "fill", {Qt::Key_G, Qt::Key_F}, tr("Click an area to fill it."));
    addTool(Tool::Replace, tr("Replace"), "replace", {Qt::SHIFT | Qt::Key_G},
            tr("Click to replace everything of that kind, within the selection if there is one."));
    addSeparator();
    const QString selecting = tr("Shift adds, Alt takes away. Drag the selection to move it, with Ctrl a copy.");
    addTool(Tool::SelectRectangle, tr("Select Rectangle"), "select", {Qt::Key_M}, selecting);
    addTool(Tool::Lasso, tr("Lasso"), "lasso", {Qt::Key_Q}, selecting);
    addTool(Tool::Wand, tr("Magic Wand"), "wand", {Qt::Key_W}, selecting);
}

Tool ToolBox::tool() const {
    return static_cast<Tool>(tools_.checkedAction()->data().toInt());
}

void ToolBox::setTool(Tool tool) {
    for (QAction* action : tools_.actions())
        if (action->data() == static_cast<int>(tool))
            action->trigger();
}

QString ToolBox::hint() const {
    return tools_.checkedAction()->whatsThis();
}

} // namespace lutin::gui
