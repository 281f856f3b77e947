#include "app/gui/canvas/tool_options.hpp"

#include "app/gui/widgets/switches.hpp"

namespace lutin::gui {
namespace {

QIcon ditherIcon(Dither dither) {
    QImage sample(8, 8, QImage::Format_RGB32);
    for (int y = 0; y < sample.height(); ++y)
        for (int x = 0; x < sample.width(); ++x)
            sample.setPixel(x, y, ditherPaints(dither, x, y) ? 0xFFB4B4C0 : 0xFF30303A);
    return QPixmap::fromImage(sample.scaled(64, 64));
}

} // namespace

ToolOptions::ToolOptions(QWidget* parent)
    : ButtonBar(tr("Tool options"), 18, parent), size_(new QSpinBox), dither_(new QComboBox) {
    size_->setAccessibleName(tr("Size"));
    size_->setToolTip(tr("The width of the pencil, the eraser and outlines ({ and })"));
    size_->setPrefix(tr("Size "));
    size_->setRange(1, 32);
    addWidget(size_);

    const QStringList dithers{tr("solid"), tr("75%"), tr("50%"), tr("25%"), tr("12%"), tr("rows"), tr("columns")};
    for (int index = 0; index < sizeOf(dithers); ++index)
        dither_->addItem(ditherIcon(static_cast<Dither>(index)), dithers[index]);
    dither_->setAccessibleName(tr("Dither"));
    dither_->setToolTip(tr("Dither pattern (D)"));
    dither_->setFocusPolicy(Qt::TabFocus);
    addWidget(dither_);
    connect(size_, &QSpinBox::valueChanged, this, &ToolOptions::changed);
    connect(dither_, &QComboBox::currentIndexChanged, this, &ToolOptions::changed);

    commands_ = {
        makeAction(this, tr("Smaller Size"), {}, {Qt::Key_BraceLeft}, [this] { size_->setValue(size_->value() - 1); }),
        makeAction(this, tr("Larger Size"), {}, {Qt::Key_BraceRight}, [this] { size_->setValue(size_->value() + 1); }),
        makeAction(this, tr("Next Dither Pattern"), {}, {Qt::Key_D},
                   [this] { dither_->setCurrentIndex((dither_->currentIndex() + 1) % dither_->count()); })};
    pixelPerfect_ = addSwitch(tr("Pixel-Perfect Pencil"), "pixel-perfect", Qt::SHIFT | Qt::Key_B);
    mirrorX_ = addSwitch(tr("Horizontal Symmetry"), "symmetry-across", Qt::Key_Y);
    mirrorY_ = addSwitch(tr("Vertical Symmetry"), "symmetry-down", Qt::SHIFT | Qt::Key_Y);
    dropBrush_ = makeAction(this, tr("Drop the Brush"), "close", {}, [this] { setBrush({}); });
    commands_.append(dropBrush_);
    dropBrushButton_ = addWidget(makeTextButton(dropBrush_));
    setBrush({});
}

QAction* ToolOptions::addSwitch(const QString& text, const QString& iconName, const QKeySequence& shortcut) {
    QAction* action = makeSwitch(this, text, iconName, {shortcut}, false, [this](bool) { emit changed(); });
    addAction(action);
    commands_.append(action);
    return action;
}

StrokeOptions ToolOptions::strokeOptions() const {
    return {.size = size_->value(),
            .pixelPerfect = pixelPerfect_->isChecked(),
            .mirrorX = mirrorX_->isChecked(),
            .mirrorY = mirrorY_->isChecked(),
            .dither = static_cast<Dither>(dither_->currentIndex()),
            .brush = brush_};
}

void ToolOptions::setBrush(std::optional<Clip> brush) {
    brush_ = std::move(brush);
    if (brush_)
        dropBrush_->setIconText(tr("Brush %1×%2").arg(brush_->values.width()).arg(brush_->values.height()));
    dropBrush_->setToolTip(tr("Drop the brush (Escape)"));
    dropBrush_->setEnabled(brush_.has_value());
    dropBrushButton_->setVisible(brush_.has_value());
    emit changed();
}

} // namespace lutin::gui
