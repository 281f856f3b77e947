#include "app/gui/drawing/drawing_workspace.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/base/limits.hpp"

#include <QFileDialog>
#include <QImageReader>

namespace lutin::gui {
namespace {

ToolBox* makePaintToolBox() {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    return toolBox;
}

Result<QImage> readReference(const QString& path) {
    QImageReader reader(path);
    if (std::max(reader.size().width(), reader.size().height()) > limits::imageSide)
        return failureAt(path.toStdString(), 0, "the picture is larger than the limit of {0}x{0}", limits::imageSide);
    const QImage picture = reader.read();
    if (picture.isNull())
        return failureAt(path.toStdString(), 0, "{}", reader.errorString().toStdString());
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

DrawingWorkspace::DrawingWorkspace(Document& document, View view, const QString& title, QString iconName,
                                   const QString& canvasName)
    : Workspace(document, view, title, std::move(iconName)), toolBox_(makePaintToolBox()),
      canvas_(new PixelCanvas(canvasName, document, *toolBox_)), pens_(new PenPanel(*canvas_, document)),
      preview_(new Preview(*canvas_, document)), bytes_(new BytesView(*canvas_, document)) {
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
    if (beside != nullptr) {
        QAction* shown = makeAction(this, tr("Bytes"), {}, {}, [] {});
        shown->setCheckable(true);
        shown->setChecked(true);
        connect(shown, &QAction::toggled, beside, &QWidget::setVisible);
        parts_.views << shown;
    }
    addReferenceActions();
}

QAction* DrawingWorkspace::addAid(const QString& text, const QString& iconName, const QKeySequence& shortcut,
                                  bool PixelCanvas::Aids::*aid) {
    QAction* action = makeAction(this, text, iconName, {shortcut}, [this, aid] {
        PixelCanvas::Aids aids = canvas_->aids();
        aids.*aid = !(aids.*aid);
        canvas_->setAids(aids);
    });
    action->setCheckable(true);
    action->setChecked(canvas_->aids().*aid);
    action->setIconVisibleInMenu(false);
    if (!iconName.isEmpty())
        canvas_->options().addAction(action);
    parts_.views << action;
    return action;
}

void DrawingWorkspace::addSubmenu(const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, this);
    menu->addActions(actions);
    parts_.tools << menu->menuAction();
}

void DrawingWorkspace::setSurface(std::optional<Surface> surface) {
    canvas_->setSurface(std::move(surface));
    pens_->refresh();
}

void DrawingWorkspace::addReferenceActions() {
    const auto choose = [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Picture to Trace"), {},
                                                          tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp)"));
        if (path.isEmpty())
            return;
        if (const auto picture = readReference(path))
            setReference(*picture);
        else
            showError(this, tr("The picture could not be opened."), picture.error());
    };
    hideReference_ = makeAction(this, tr("Remove the Picture to Trace"), {}, {}, [this] { setReference({}); });
    hideReference_->setEnabled(false);
    parts_.views << makeAction(this, tr("Picture to Trace…"), {}, {}, choose) << hideReference_;
}

void DrawingWorkspace::setReference(const QImage& picture) {
    PixelCanvas::Aids aids = canvas_->aids();
    aids.reference = picture;
    canvas_->setAids(aids);
    hideReference_->setEnabled(!picture.isNull());
}

} // namespace lutin::gui
