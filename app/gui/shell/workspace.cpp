#include "app/gui/shell/workspace.hpp"

#include "app/gui/canvas/paint_canvas.hpp"
#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

Workspace::Workspace(Document& document, View view, const QString& title, QString iconName)
    : document_(document), view_(view), iconName_(std::move(iconName)) {
    setWindowTitle(title);
    setAccessibleName(title);
}

void Workspace::setCanvasPage(ToolBox* toolBox, Canvas* canvas, QWidget* strip, QWidget* beside) {
    QWidget* centre = beside != nullptr ? packed(Qt::Horizontal, {canvas, beside}, canvas) : canvas;
    if (strip != nullptr)
        centre = packed(Qt::Vertical, {centre, makeRule(Qt::Horizontal), strip}, centre);
    parts_.tools = toolBox->actions();
    if (auto* painted = qobject_cast<PaintCanvas*>(canvas)) {
        centre = packed(Qt::Vertical, {&painted->options(), makeRule(Qt::Horizontal), centre}, centre);
        parts_.tools << makeSeparator(this) << painted->options().commands();
        parts_.edits = painted->makeEditActions();
    }
    packInto(this, Qt::Horizontal, {toolBox, makeRule(Qt::Vertical), centre}, centre);
    setFocusProxy(canvas);
    toolBox_ = toolBox;
    parts_.canvas = canvas;
    connect(canvas, &Canvas::described, this, &Workspace::described);
    connect(toolBox, &ToolBox::toolChanged, this, [this] { emit described({}); });
}

} // namespace lutin::gui
