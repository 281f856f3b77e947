#include "app/gui/canvas/tool_box.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

ToolBox::ToolBox() {
    setOrientation(Qt::Vertical);
    setIconSize({20, 20});
    setAccessibleName(tr("Tools"));
}

void ToolBox::addTool(Tool tool, const QString& name, const QString& iconName, const QList<QKeySequence>& shortcuts,
                      const QString& hint) {
    QAction* action = makeAction(this, name, iconName, shortcuts, [this] { emit toolChanged(); });
    action->setData(static_cast<int>(tool));
    action->setWhatsThis(hint);
    action->setCheckable(true);
    action->setChecked(tools_.actions().isEmpty());
    addAction(tools_.addAction(action));
}

void ToolBox::addPaintTools() {
    addTool(Tool::Pencil, tr("Pencil"), "pencil", {Qt::Key_B},
            tr("Drag to draw. Shift+click joins to the last point, Alt+click picks, Space+drag pans."));
    addTool(Tool::Eraser, tr("Eraser"), "eraser", {Qt::Key_E}, tr("Drag to erase."));
    addTool(Tool::Line, tr("Line"), "line", {Qt::Key_L}, tr("Drag from one end to the other. Escape cancels."));
    const QString corners = tr("Drag from corner to corner. Escape cancels.");
    addTool(Tool::Rectangle, tr("Rectangle"), "rectangle", {Qt::Key_U}, corners);
    addTool(Tool::FilledRectangle, tr("Filled Rectangle"), "rectangle-filled", {Qt::Key_P}, corners);
    addTool(Tool::Fill, tr("Fill"), "fill", {Qt::Key_G, Qt::Key_F}, tr("Click an area to fill it."));
    addTool(Tool::Picker, tr("Picker"), "picker", {Qt::Key_I}, tr("Click to draw with what is under the cursor."));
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
