#include "app/gui/drawing/drawing_workspace.hpp"

#include "app/gui/widgets/switches.hpp"

namespace lutin::gui {
namespace {

ToolBox* makePaintToolBox() {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    return toolBox;
}

} // namespace

DrawingWorkspace::DrawingWorkspace(Document& document, View view, const QString& title, QString iconName,
                                   const QString& canvasName)
    : Workspace(document, view, title, std::move(iconName)), toolBox_(makePaintToolBox()),
      canvas_(new PixelCanvas(canvasName, document, *toolBox_)), pens_(new PenPanel(*canvas_, document)),
      preview_(new Preview(*canvas_, document)), bytes_(new BytesView(*canvas_, document)),
      tracing_(new Tracing(*canvas_, document, view)) {
    if (!document.isCpc()) {
        canvas_->pick(15, Qt::LeftButton);
        canvas_->pick(view == View::Sprites ? 0 : 1, Qt::RightButton);
    }
}

void DrawingWorkspace::setDrawingPage(QWidget* strip, bool bytesBeside) {
    QWidget* beside = bytesBeside ? packed(Qt::Horizontal, {makeRule(Qt::Vertical), bytes_}) : nullptr;
    setCanvasPage(toolBox_, canvas_, strip, beside);
    parts_.tools << makeSeparator(this) << pens_->menu()->menuAction();
    // Aseprite's key. Maps keep it for duplicating objects.
    auto* deselect = canvas_->findChild<QAction*>("deselect");
    deselect->setShortcuts(QList<QKeySequence>{Qt::CTRL | Qt::Key_D} + deselect->shortcuts());

    using Aids = PixelCanvas::Aids;
    addAid(tr("Byte Grid"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_G, &Aids::byteGrid);
    addAid(tr("Character Grid"), {}, Qt::CTRL | Qt::ALT | Qt::Key_G, &Aids::characterGrid);
    canvas_->options().addSeparator();
    addAid(tr("Tiled View"), "tiled", Qt::Key_T, &Aids::tiled);
    if (beside != nullptr)
        parts_.views << makeSwitch(this, tr("Bytes"), {}, {}, true, [beside](bool on) { beside->setVisible(on); });
    parts_.views << tracing_->actions();
}

void DrawingWorkspace::addAid(const QString& text, const QString& iconName, const QKeySequence& shortcut,
                              bool PixelCanvas::Aids::*aid) {
    QAction* action = makeSwitch(this, text, iconName, {shortcut}, canvas_->aids().*aid, [this, aid](bool on) {
        PixelCanvas::Aids aids = canvas_->aids();
        aids.*aid = on;
        canvas_->setAids(aids);
    });
    if (!iconName.isEmpty())
        canvas_->options().addAction(action);
    parts_.views << action;
}

void DrawingWorkspace::addSubmenu(const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, this);
    menu->addActions(actions);
    parts_.tools << menu->menuAction();
}

void DrawingWorkspace::setSurface(std::optional<Surface> surface) {
    const bool hintChanges = surface.has_value() != canvas_->surface().has_value();
    canvas_->setSurface(std::move(surface));
    if (hintChanges)
        emit described({});
    pens_->refresh();
    tracing_->restore();
}

} // namespace lutin::gui
