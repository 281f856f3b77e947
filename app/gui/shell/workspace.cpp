#include "app/gui/shell/workspace.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

Workspace::Workspace(Document& document, View view, const QString& title, QString iconName)
    : document_(document), view_(view), iconName_(std::move(iconName)) {
    setWindowTitle(title);
    setAccessibleName(title);
}

void Workspace::setCanvasPage(ToolBox* toolBox, Canvas* canvas, QWidget* strip) {
    QWidget* centre = canvas;
    if (strip != nullptr)
        centre = packed(Qt::Vertical, {canvas, makeRule(Qt::Horizontal), strip}, canvas);
    packInto(this, Qt::Horizontal, {toolBox, makeRule(Qt::Vertical), centre}, centre);
    setFocusProxy(canvas);
    toolBox_ = toolBox;
    parts_.canvas = canvas;
    parts_.tools = toolBox->actions();
    connect(canvas, &Canvas::described, this, &Workspace::described);
    connect(toolBox, &ToolBox::toolChanged, this, [this] { emit described({}); });
}

} // namespace lutin::gui
