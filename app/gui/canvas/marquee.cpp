#include "app/gui/canvas/marquee.hpp"

#include "app/gui/canvas/clipboard.hpp"

#include <QScopedValueRollback>

namespace lutin::gui {

Marquee::Marquee(Document& document, const PaintTarget& target) : document_(document), target_(target) {
    // After an undo, or on another picture, the floating cells are no longer where the outline is.
    const auto letGo = [this] {
        if (editing_)
            return;
        drag_.reset();
        if (floating_)
            deselect();
    };
    connect(&document, &Document::changed, this, letGo);
    connect(&document, &Document::selectionChanged, this, letGo);
}

Clip Marquee::selectedClip() const {
    return floating_ ? floating_->clip.clip : copyClip(target_.cells(), selectedOrAll());
}

void Marquee::press(Stroke stroke, Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                    bool clickSelects) {
    const bool adds = modifiers.testFlag(Qt::ShiftModifier);
    const bool takes = modifiers.testFlag(Qt::AltModifier) || button == Qt::RightButton;
    if (adds || takes || !covers(shape_, cell)) {
        putDown();
        drag_ = Drag{std::move(stroke), cell, shape_, adds, takes, clickSelects || adds || takes};
        drag(cell);
        return;
    }
    Floating floating = lifted();
    if (modifiers.testFlag(Qt::ControlModifier))
        floating.clip.under = floating.clip.result();
    document_.beginGesture(tr("Move Selection"));
    drag_ = Drag{.start = cell, .before = shape_, .floating = std::move(floating)};
}

void Marquee::drag(Point cell) {
    if (!drag_)
        return;
    if (drag_->floating) {
        floating_ = drag_->floating;
        floating_->clip.corner.x += cell.x - drag_->start.x;
        floating_->clip.corner.y += cell.y - drag_->start.y;
        document_.updateGesture(placing(*floating_));
        show(floating_->clip.outline());
        return;
    }
    drag_->stroke->moveTo(cell);
    drag_->selects = drag_->selects || cell != drag_->start;
    const Shape& covered = drag_->stroke->shape();
    if (drag_->takes)
        show(subtracted(drag_->before, covered));
    else if (drag_->adds)
        show(united(drag_->before, covered));
    else
        show(drag_->selects ? covered : Shape());
}

void Marquee::release() {
    const QScopedValueRollback editing(editing_, true);
    if (std::exchange(drag_, std::nullopt))
        document_.endGesture();
}

void Marquee::cancel() {
    const QScopedValueRollback editing(editing_, true);
    if (auto ended = std::exchange(drag_, std::nullopt)) {
        document_.cancelGesture();
        if (floating_)
            floating_ = std::move(ended->floating);
        show(std::move(ended->before));
    }
}

void Marquee::select(Shape shape) {
    floating_.reset();
    show(std::move(shape));
}

void Marquee::putDown() {
    if (floating_)
        select(clipped(shape_, {}, floating_->cells.width(), floating_->cells.height()));
}

void Marquee::copy() {
    copyToClipboard(target_, {selectedClip(), floating_ ? floating_->clip.corner : boundsOf(shape_).corner});
}

void Marquee::cut() {
    copy();
    clear();
}

void Marquee::paste() {
    const auto copied = readClipboard(target_);
    if (!copied) {
        emit document_.refused(QString::fromStdString(copied.error().text()));
        return;
    }
    const Grid cells = target_.cells();
    const Grid& values = copied->clip.values;
    const Point corner{std::clamp(copied->corner.x, 0, std::max(cells.width() - values.width(), 0)),
                       std::clamp(copied->corner.y, 0, std::max(cells.height() - values.height(), 0))};
    place(tr("Paste"), {document_.project(), cells, {cells, copied->clip, corner, target_.seeThrough()}});
}

void Marquee::clear() {
    transform(
        tr("Clear"), [](FloatingClip& floating) { floating.clip.mask.clear(); }, nullptr);
    deselect();
}

void Marquee::nudge(Point by) {
    const auto move = [by](FloatingClip& floating) {
        floating.corner = {floating.corner.x + by.x, floating.corner.y + by.y};
    };
    transform(tr("Move Selection"), move, &shape_);
}

void Marquee::turn(Turn turn) {
    const bool flips = turn == Turn::FlipHorizontal || turn == Turn::FlipVertical;
    const auto change = [=, this](FloatingClip& floating) {
        turntable_.turn(floating, turn, target_.cellShape(), target_.blank());
    };
    transform(flips ? tr("Flip") : tr("Rotate"), change, nullptr);
}

void Marquee::shift(Point by) {
    transform(
        tr("Shift"), [by](FloatingClip& floating) { floating.clip = shifted(floating.clip, by); }, &floating_);
}

Marquee::Floating Marquee::lifted() const {
    if (floating_)
        return *floating_;
    const Grid cells = target_.cells();
    return {document_.project(), cells, lift(cells, selectedOrAll(), target_.blank(), target_.seeThrough())};
}

/// Only the cells that differ are painted, so that a hardware rule is asked for nothing but the final picture.
Document::Change Marquee::placing(const Floating& floating) const {
    return [this, &floating](Project& project, Selection&) {
        const Grid wanted = floating.clip.result();
        project = floating.project;
        return target_.paint(project, {differences(floating.cells, wanted), wanted});
    };
}

void Marquee::place(const QString& name, Floating floating, const void* mergeKey) {
    const QScopedValueRollback editing(editing_, true);
    if (!document_.tryEdit(name, placing(floating), mergeKey))
        return;
    floating_ = std::move(floating);
    show(floating_->clip.outline());
}

void Marquee::transform(const QString& name, const std::function<void(FloatingClip&)>& change, const void* mergeKey) {
    const bool tookAll = shape_.empty();
    Floating floating = lifted();
    change(floating.clip);
    place(name, std::move(floating), mergeKey);
    // What a rotation has pushed outside stays selected, to be moved back in.
    if (tookAll && shape_ == wholeOf(target_.cells()))
        deselect();
}

void Marquee::show(Shape shape) {
    shape_ = std::move(shape);
    emit changed();
}

} // namespace lutin::gui
