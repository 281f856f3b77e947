#include "app/gui/canvas/pixel_canvas.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QPainter>

namespace lutin::gui {

PixelCanvas::PixelCanvas(const QString& name, Document& document, ToolBox& tools)
    : PaintCanvas(name, document, tools) {}

void PixelCanvas::setSurface(std::optional<Surface> surface) {
    surface_ = std::move(surface);
    const Display shown = display();
    setCellLayout({.cells = {shown.pixels.width(), shown.pixels.height()},
                   .cellShape = pixelShape(shown.pixelAspect),
                   .block = surface_ ? surface_->block : QSize()});
}

Display PixelCanvas::display() const {
    return surface_ ? surface_->display() : Display();
}

void PixelCanvas::pick(std::uint8_t value, Qt::MouseButton button) {
    pens_[button == Qt::RightButton ? 1 : 0] = value;
    emit pensChanged();
}

void PixelCanvas::setPenCount(int count) {
    penCount_ = count;
    for (std::uint8_t& pen : pens_)
        pen = std::min(pen, lowByte(count - 1));
}

QList<QAction*> PixelCanvas::makePenActions() {
    const auto stepper = [this](int step) {
        return [this, step] { pick(lowByte((pens_[0] + penCount_ + step) % penCount_), Qt::LeftButton); };
    };
    const auto swap = [this] {
        std::swap(pens_[0], pens_[1]);
        emit pensChanged();
    };
    return {makeAction(this, tr("Swap Pens"), "swap", {Qt::Key_X}, swap),
            makeAction(this, tr("Previous Pen"), {}, {Qt::Key_BracketLeft}, stepper(-1)),
            makeAction(this, tr("Next Pen"), {}, {Qt::Key_BracketRight}, stepper(1))};
}

Result<> PixelCanvas::paint(Project& project, const Patch& patch) const {
    return surface_->paint(project, patch);
}

void PixelCanvas::paintCells(QPainter& painter, QRect cells) {
    Display shown = display();
    shown.pixels = shown.pixels.cut({cells.x(), cells.y()}, cells.width(), cells.height());
    painter.drawImage(rectOf(cells), toImage(shown));
}

void PixelCanvas::paintMarks(QPainter& painter) {
    const auto cell = hovered();
    if (!cell)
        return;
    if (!isDragging() && tool() != Tool::Picker)
        painter.fillRect(rectOf(*cell), QColor(display().palette[tool() == Tool::Eraser ? blank() : pens_[0]]));
    outline(painter, rectOf(*cell), Qt::white);
}

QString PixelCanvas::describe(Point cell) const {
    return tr("x %1, y %2 · %3").arg(cell.x).arg(cell.y).arg(surface_->describe(cell, cells().at(cell)));
}

Preview::Preview(const PixelCanvas& canvas, const Document& document) : canvas_(canvas) {
    setAccessibleName(tr("Preview"));
    setFixedHeight(76);
    for (const auto signal : {&Document::previewed, &Document::changed, &Document::selectionChanged})
        connect(&document, signal, this, qOverload<>(&QWidget::update));
}

void Preview::paintEvent(QPaintEvent*) {
    constexpr int gap = 6;
    const Display display = canvas_.display();
    const QImage image = toTrueShape(display);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(display.palette[0]));
    painter.drawRoundedRect(rect(), 5, 5);
    if (image.isNull())
        return;
    const double scale = devicePixelRatio();
    int left = 3 * gap;
    for (int zoom : {1, 2, 4}) {
        const QSize wanted = image.size() * zoom * qRound(scale) / scale + QSize(1, 1);
        const QSize room(width() - left - gap, height() - gap);
        if (zoom > 1 && wanted.boundedTo(room) != wanted)
            break;
        const QSize box = wanted.boundedTo(room);
        painter.drawPixmap(left, (height() - box.height()) / 2, thumbnail(image, box, scale));
        left += box.width() + 3 * gap;
    }
}

} // namespace lutin::gui
