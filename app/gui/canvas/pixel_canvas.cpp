#include "app/gui/canvas/pixel_canvas.hpp"

#include "app/gui/canvas/pictures.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/msx_colours.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

QRgb halfway(QRgb a, QRgb b) {
    return 0xFF000000 | (((a & 0xFEFEFE) >> 1) + ((b & 0xFEFEFE) >> 1));
}

} // namespace

PixelCanvas::PixelCanvas(const QString& name, Document& document, ToolBox& tools) : PaintCanvas(name, document, tools) {
    aids_.characterGrid = !document.isCpc();
}

void PixelCanvas::setSurface(std::optional<Surface> surface) {
    surface_ = std::move(surface);
    // A change of mode may have taken away the pens in hand.
    if (std::exchange(penCount_, valueCount()) != valueCount()) {
        for (std::uint8_t& pen : pens_)
            pen = pen < penCount_ ? pen : 1;
        options().setBrush({});
    }
    layOut();
    emit surfaceChanged();
}

void PixelCanvas::setAids(Aids aids) {
    aids_ = std::move(aids);
    layOut();
}

void PixelCanvas::layOut() {
    constexpr int noRows = 1 << 14;
    const Display shown = document().display(cells());
    setCellLayout({.cells = {shown.pixels.width(), shown.pixels.height()},
                   .cellShape = pixelShape(shown.pixelAspect),
                   .block = aids_.characterGrid ? QSize(8, 8) : QSize(),
                   .group = aids_.byteGrid ? QSize(groupWidth(document().project()), noRows) : QSize(),
                   .tiled = aids_.tiled});
}

Grid PixelCanvas::cells() const {
    return surface_ ? surface_->pixels(document().project()) : Grid();
}

void PixelCanvas::pick(std::uint8_t value, Qt::MouseButton button) {
    pens_[button == Qt::RightButton ? 1 : 0] = value;
    if (button != Qt::RightButton)
        options().setBrush({});
    emit pensChanged();
}

int PixelCanvas::valueCount() const {
    return document().isCpc() ? cpc::penCount(document().cpc().mode) : 16;
}

QList<QAction*> PixelCanvas::makePenActions() {
    const auto stepper = [this](int step) {
        return [this, step] { pick(lowByte(wrap(pens_[0] + step, valueCount())), Qt::LeftButton); };
    };
    const auto swap = [this] {
        std::swap(pens_[0], pens_[1]);
        update();
        emit pensChanged();
    };
    return {makeAction(this, tr("Swap the Buttons' Pens"), "swap", {Qt::Key_X}, swap),
            makeAction(this, tr("Previous Pen"), {}, {Qt::Key_BracketLeft}, stepper(-1)),
            makeAction(this, tr("Next Pen"), {}, {Qt::Key_BracketRight}, stepper(1))};
}

Result<> PixelCanvas::paint(Project& project, const Patch& patch) const {
    return surface_->paint(project, patch);
}

std::optional<std::uint8_t> PixelCanvas::seeThrough() const {
    return surface_->isSprite ? std::optional(blank()) : std::nullopt;
}

/// Pens mean the same only in the same mode and inks.
QByteArray PixelCanvas::clipKind() const {
    const CpcContent& content = document().cpc();
    if (!document().isCpc())
        return "msx colours";
    return "cpc pens " + QByteArray(reinterpret_cast<const char*>(content.inks.data()), valueCount());
}

QImage PixelCanvas::toPicture(const Clip& clip) const {
    const bool transparent = surface_->isSprite && (!document().isCpc() || document().cpc().transparentPen);
    return clipToPicture(withoutValue(clip, transparent ? seeThrough() : std::nullopt), document().display({}));
}

std::optional<Clip> PixelCanvas::fromPicture(const QImage& picture) const {
    // Black is colour 1 on the MSX, where 0 is transparent.
    return pictureToClip(picture, document().display({}), document().isCpc() ? 0 : 1, valueCount());
}

PixelCanvas::Foresight PixelCanvas::foresee() const {
    Foresight foresight{cells()};
    const auto patch = surface_ ? hoverPatch(surface_->clashes) : std::nullopt;
    if (!patch)
        return foresight;
    Project project = document().project();
    if (!surface_->paint(project, *patch))
        return foresight;
    const Grid after = surface_->pixels(project);
    foresight.sideEffects = subtracted(differences(foresight.pixels, after), patch->shape);
    // A fill that followed the mouse would make the whole picture flash.
    if (tool() != Tool::Fill && tool() != Tool::Replace)
        foresight.pixels = after;
    return foresight;
}

QImage PixelCanvas::render(const Grid& pixels, QRect cells) const {
    // The second set of colours is for odd pixels, and makes a chequer of the transparent pen.
    std::array<Palette, 2> colours{document().display({}).palette};
    for (Rgb& colour : colours[0])
        colour |= 0xFF000000;
    colours[1] = colours[0];
    if (const auto pen = document().isCpc() ? document().cpc().transparentPen : 0; pen && surface_->isSprite) {
        colours[0][*pen] = 0xFF2C2C34;
        colours[1][*pen] = 0xFF383842;
    }

    std::vector<std::pair<const Grid*, QRgb>> ghosts;
    if (aids_.onionSkin && surface_->sprite) {
        const auto& frames = surface_->sprite().frames;
        const int frame = document().selection().frame;
        if (frame + 1 < sizeOf(frames))
            ghosts.emplace_back(&frames[frame + 1].pens, qRgb(0, 90, 255));
        if (frame > 0)
            ghosts.emplace_back(&frames[frame - 1].pens, qRgb(255, 40, 40));
    }

    QImage image(cells.size(), QImage::Format_RGB32);
    for (int line = 0; line < cells.height(); ++line) {
        const int y = wrap(cells.y() + line, pixels.height());
        const ByteView row = pixels.row(y);
        auto* target = reinterpret_cast<QRgb*>(image.scanLine(line));
        for (int column = 0; column < cells.width(); ++column) {
            const int x = wrap(cells.x() + column, pixels.width());
            const Palette& palette = colours[(x ^ y) & 1];
            target[column] = palette[row[x] & 15];
            for (const auto& [ghost, tint] : ghosts)
                if (row[x] == blank() && ghost->at(x, y) != blank())
                    target[column] = halfway(palette[blank()], halfway(palette[ghost->at(x, y)], tint));
        }
    }
    return image;
}

void PixelCanvas::paintCells(QPainter& painter, QRect cells) {
    Foresight foresight = foresee();
    painter.drawImage(rectOf(cells), render(foresight.pixels, cells));
    paintedSideEffects_ = std::move(foresight.sideEffects);
    if (!aids_.reference.isNull()) {
        painter.setOpacity(0.4);
        painter.drawImage(rectOf(QRect(QPoint(), cellLayout().cells)), aids_.reference);
        painter.setOpacity(1);
    }
}

void PixelCanvas::paintMarks(QPainter& painter) {
    if (aids_.tiled)
        outline(painter, rectOf(QRect(QPoint(), cellLayout().cells)), QColor(255, 255, 255, 90));
    outline(painter, paintedSideEffects_, warningColour);
    if (const auto cell = hovered())
        outline(painter, rectOf(*cell), Qt::white);
}

QString PixelCanvas::describe(Point cell) const {
    const int pen = cells().at(cell);
    QStringList facts{tr("x %1, y %2").arg(cell.x).arg(cell.y),
                      document().isCpc() ? tr("pen %1").arg(pen) : tr("colour %1").arg(msxColourText(pen))};
    if (surface_->describe)
        facts << surface_->describe(cell);
    int changed = 0;
    for (const Run& run : surface_->clashes ? sideEffects() : Shape())
        changed += run.right - run.left + 1;
    if (changed > 0)
        facts << tr("a click also changes the outlined pixels (%1)").arg(changed);
    facts << extentText();
    facts.removeAll(QString());
    return facts.join(" · ");
}

} // namespace lutin::gui
