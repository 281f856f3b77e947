#include "app/gui/canvas/paint_canvas.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/paint/rotation.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace lutin::gui {
namespace {

bool isFill(StrokeKind kind) {
    return kind == StrokeKind::Flood || kind == StrokeKind::Replace;
}

} // namespace

PaintCanvas::PaintCanvas(const QString& name, Document& document, ToolBox& tools)
    : Canvas(name), document_(document), tools_(tools), options_(new ToolOptions(this)), marquee_(document, *this) {
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&document, &Document::previewed, this, repaint);
    connect(&tools, &ToolBox::toolChanged, this, repaint);
    connect(options_, &ToolOptions::changed, this, repaint);
    connect(&marquee_, &Marquee::changed, this, repaint);
    connect(this, &Canvas::cellsResized, &marquee_, &Marquee::deselect);
}

QList<QAction*> PaintCanvas::makeEditActions() {
    QList<QAction*> actions;
    const auto add = [&](const QString& text, const QString& iconName, const QList<QKeySequence>& shortcuts,
                         const std::function<void()>& run) {
        actions.append(makeAction(this, text, iconName, shortcuts, [this, run] {
            if (cells().width() > 0 && !isDragging())
                run();
        }));
    };
    const auto selecting = [this](void (Marquee::*run)()) {
        return [this, run] {
            (marquee_.*run)();
            if (!marquee_.shape().empty() && !isSelecting())
                tools_.setTool(Tool::SelectRectangle);
        };
    };
    const auto turning = [this](Turn way) { return [this, way] { turn(way); }; };
    const auto shifting = [this](Point by) { return [this, by] { marquee_.shift(by); }; };
    add(tr("Cut"), {}, {QKeySequence::Cut}, [this] { marquee_.cut(); });
    add(tr("Copy"), {}, {QKeySequence::Copy}, [this] { marquee_.copy(); });
    add(tr("Paste"), {}, {QKeySequence::Paste}, selecting(&Marquee::paste));
    add(tr("Clear"), {}, {}, [this] { marquee_.clear(); });
    actions.append(makeSeparator(this));
    add(tr("Select All"), {}, {QKeySequence::SelectAll}, selecting(&Marquee::selectAll));
    add(tr("Deselect"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this] { marquee_.deselect(); });
    actions.back()->setObjectName("deselect");
    add(tr("Invert Selection"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [this] { marquee_.invert(); });
    add(tr("Use as Brush"), "brush", {Qt::CTRL | Qt::Key_B}, [this] { useAsBrush(); });
    QList<QAction*> buttons{actions.back()};
    actions.append(makeSeparator(this));
    add(tr("Flip Horizontally"), "flip-across", {Qt::SHIFT | Qt::Key_H}, turning(Turn::FlipHorizontal));
    add(tr("Flip Vertically"), "flip-down", {Qt::SHIFT | Qt::Key_V}, turning(Turn::FlipVertical));
    add(tr("Rotate Clockwise"), "rotate", {Qt::Key_Z}, turning(Turn::Clockwise));
    buttons << actions.last(3);
    add(tr("Rotate Anticlockwise"), {}, {Qt::SHIFT | Qt::Key_Z}, turning(Turn::Anticlockwise));
    add(tr("Shift Left, Wrapping"), {}, {Qt::ALT | Qt::Key_Left}, shifting({-1, 0}));
    add(tr("Shift Right, Wrapping"), {}, {Qt::ALT | Qt::Key_Right}, shifting({1, 0}));
    add(tr("Shift Up, Wrapping"), {}, {Qt::ALT | Qt::Key_Up}, shifting({0, -1}));
    add(tr("Shift Down, Wrapping"), {}, {Qt::ALT | Qt::Key_Down}, shifting({0, 1}));
    options_->addSeparator();
    options_->addActions(buttons);
    return actions;
}

/// The selection if there is one, or else the brush, or else everything.
void PaintCanvas::turn(Turn turn) {
    if (const auto& brush = options_->brush(); brush && marquee_.shape().empty())
        options_->setBrush(turnedOnScreen(*brush, turn, cellShape(), blank()));
    else
        marquee_.turn(turn);
}

void PaintCanvas::useAsBrush() {
    const Clip brush = withoutValue(marquee_.selectedClip(), seeThrough());
    if (brush.mask.empty()) {
        emit document_.refused(tr("there is nothing here to make a brush of"));
        return;
    }
    marquee_.deselect();
    tools_.setTool(Tool::Pencil);
    options_->setBrush(brush);
}

StrokeKind PaintCanvas::strokeKind() const {
    switch (tool()) {
    case Tool::Line:
        return StrokeKind::Line;
    case Tool::Rectangle:
        return StrokeKind::Rectangle;
    case Tool::FilledRectangle:
    case Tool::SelectRectangle:
        return StrokeKind::FilledRectangle;
    case Tool::Ellipse:
        return StrokeKind::Ellipse;
    case Tool::FilledEllipse:
        return StrokeKind::FilledEllipse;
    case Tool::Fill:
    case Tool::Wand:
        return StrokeKind::Flood;
    case Tool::Replace:
        return StrokeKind::Replace;
    case Tool::Lasso:
        return StrokeKind::Lasso;
    default:
        return StrokeKind::Freehand;
    }
}

bool PaintCanvas::isSelecting() const {
    return tool() == Tool::SelectRectangle || tool() == Tool::Lasso || tool() == Tool::Wand;
}

QString PaintCanvas::extentText() const {
    const bool dragsShape = stroke_ && strokeKind() != StrokeKind::Freehand && !isFill(strokeKind());
    const Shape& shape = dragsShape ? stroke_->shape() : marquee_.shape();
    if (shape.empty())
        return {};
    const Box box = boundsOf(shape);
    return (dragsShape ? tr("size %1×%2") : tr("selection %1×%2")).arg(box.width).arg(box.height);
}

Stroke PaintCanvas::startStroke(Point cell) const {
    StrokeOptions options = isSelecting() ? StrokeOptions() : options_->strokeOptions();
    options.wraps = cellLayout().tiled && !isSelecting();
    options.cellShape = {cellLayout().cellShape.width(), cellLayout().cellShape.height()};
    if (tool() == Tool::Eraser)
        options.brush.reset();
    return {strokeKind(), cells(), cell, std::move(options)};
}

Patch PaintCanvas::patchOf(const Stroke& stroke, Qt::MouseButton button) const {
    Patch patch = stroke.patch(tool() == Tool::Eraser ? blank() : pen(button));
    // With a brush, the other button paints its silhouette.
    if (button == Qt::RightButton && options_->brush() && tool() != Tool::Eraser)
        patch = {std::move(patch.shape), pen(button)};
    if (!marquee_.shape().empty())
        patch.shape = intersected(patch.shape, marquee_.shape());
    return patch;
}

std::optional<Patch> PaintCanvas::hoverPatch(bool withFills) const {
    const auto cell = hovered();
    if (!cell || isDragging() || isSelecting() || tool() == Tool::Picker || (isFill(strokeKind()) && !withFills))
        return std::nullopt;
    return patchOf(startStroke(*cell), Qt::LeftButton);
}

void PaintCanvas::paintOverlay(QPainter& painter) {
    const StrokeOptions options = options_->strokeOptions();
    const QRect whole = rectOf(QRect(QPoint(), cellLayout().cells));
    const int width = qRound(devicePixelRatio());
    if (options.mirrorX)
        painter.fillRect(whole.x() + whole.width() / 2, whole.y() - 6, width, whole.height() + 12, markColour);
    if (options.mirrorY)
        painter.fillRect(whole.x() - 6, whole.y() + whole.height() / 2, whole.width() + 12, width, markColour);
    outline(painter, marquee_.shape(), Qt::white);
}

void PaintCanvas::pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (isSelecting()) {
        marquee_.press(startStroke(cell), cell, button, modifiers, tool() == Tool::Wand);
        return;
    }
    if (tool() == Tool::Picker || modifiers.testFlag(Qt::AltModifier)) {
        if (const auto under = hoveredCell())
            pick(cells().at(*under), button);
        return;
    }
    const bool joined = strokeKind() == StrokeKind::Freehand && modifiers.testFlag(Qt::ShiftModifier);
    marquee_.putDown();
    stroke_ = startStroke(joined ? lastPainted_.value_or(cell) : cell);
    strokeButton_ = button;
    for (const QAction* action : tools_.actions())
        if (action->isChecked())
            document_.beginGesture(action->iconText());
    PaintCanvas::dragged(cell);
}

void PaintCanvas::dragged(Point cell) {
    if (!stroke_) {
        marquee_.drag(cell);
        return;
    }
    stroke_->moveTo(cell, modifiers().testFlag(Qt::ShiftModifier));
    lastPainted_ = cell;
    document_.updateGesture(
        [this](Project& project, Selection&) { return paint(project, patchOf(*stroke_, strokeButton_)); });
}

void PaintCanvas::released() {
    stroke_.reset();
    marquee_.release();
    document_.endGesture();
}

void PaintCanvas::cancelled() {
    stroke_.reset();
    marquee_.cancel();
    document_.cancelGesture();
}

bool PaintCanvas::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    if (isDragging() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    if (marquee_.shape().empty())
        return key == Qt::Key_Escape && options_->brush();
    if (isReturn(key) || arrowStep(key))
        return isSelecting() || !isKeyed();
    return key == Qt::Key_Escape || key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

bool PaintCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !wantsKey(*static_cast<QKeyEvent*>(event)))
        return Canvas::event(event);
    event->accept();
    return true;
}

void PaintCanvas::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event))
        Canvas::keyPressEvent(event);
    else if (marquee_.shape().empty())
        options_->setBrush({});
    else if (const auto step = arrowStep(event->key()))
        marquee_.nudge(*step);
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        marquee_.clear();
    else
        marquee_.deselect();
}

} // namespace lutin::gui
