#include "app/gui/drawing/mode_dialog.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/paint/clip.hpp"
#include "model/paint/inks.hpp"

#include <QDialogButtonBox>
#include <QPushButton>

namespace lutin::gui {
namespace {

constexpr QSize sampleSize(320, 200);

/// As many sprites as fit on a quarter of the screen, in places that are the same in every mode.
Grid contactSheet(const CpcContent& content) {
    const int perByte = cpc::pixelsPerByte(content.mode);
    Grid sheet(cpc::screenWidth(content.mode) / 2, cpc::screenLines / 2);
    Point place{perByte, 4};
    int rowHeight = 0;
    for (const Sprite& sprite : content.sprites) {
        if (place.x > perByte && place.x + sprite.width() > sheet.width())
            place = {perByte, place.y + std::exchange(rowHeight, 0) + 4};
        paintCells(sheet, wholeClip(sprite.frames[0].pens).at(place));
        place.x += (cpc::byteWidth(sprite.width(), content.mode) + 1) * perByte;
        rowHeight = std::max(rowHeight, sprite.height());
    }
    return sheet;
}

} // namespace

ModeDialog::ModeDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), modes_(new QComboBox), after_(new QLabel), losses_(new QLabel) {
    setWindowTitle(tr("Change Mode"));
    modes_->setAccessibleName(tr("Mode"));
    modes_->addItems({tr("Mode 0: 160×200, 16 pens"), tr("Mode 1: 320×200, 4 pens"), tr("Mode 2: 640×200, 2 pens")});
    modes_->setCurrentIndex(document.cpc().mode == 1 ? 0 : 1);
    losses_->setAccessibleName(tr("Losses"));
    losses_->setTextFormat(Qt::PlainText);
    losses_->setWordWrap(true);
    losses_->setAlignment(Qt::AlignTop);
    losses_->setMinimumHeight(5 * fontMetrics().lineSpacing());
    auto* before = new QLabel;
    before->setAccessibleName(tr("Before"));
    after_->setAccessibleName(tr("After"));
    after_->setMinimumSize(sampleSize);
    before->setPixmap(sample(document.cpc()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Change Mode"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(makeHeading(tr("Now: %1").arg(modes_->itemText(document.cpc().mode))), 0, 0);
    grid->addWidget(modes_, 0, 1);
    grid->addWidget(before, 1, 0);
    grid->addWidget(after_, 1, 1);
    grid->addWidget(losses_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    connect(modes_, &QComboBox::currentIndexChanged, this, &ModeDialog::workOut);
    connect(buttons, &QDialogButtonBox::accepted, this, &ModeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ModeDialog::reject);
    workOut();
}

void ModeDialog::accept() {
    if (job_.isBusy() && !waitForJob(job_, *this, losses_->text()))
        return reject();
    document_.edit(tr("Change Mode"), [this](Project& project) { project.cpc = changed_; });
    QDialog::accept();
}

void ModeDialog::workOut() {
    after_->setEnabled(false);
    losses_->setText(tr("Converting the pictures…"));
    job_.start([project = document_.project(), mode = modes_->currentIndex()] { return changedMode(project, mode); },
               [this](const ModeChange& change) { showOutcome(change); });
}

void ModeDialog::showOutcome(const ModeChange& change) {
    changed_ = change.content;
    after_->setEnabled(true);
    after_->setPixmap(sample(change.content));
    QStringList pens;
    for (int pen : change.lostPens)
        pens << QString::number(pen);
    QStringList lines;
    if (!pens.isEmpty())
        lines << tr("There is no room for pens %1. Their %L2 pixels take the closest ink that is kept.")
                     .arg(pens.join(", "))
                     .arg(change.recolouredPixels);
    if (change.mergedPixels > 0)
        lines << tr("Pixels become wider, so %L1 of them give way to a neighbour.").arg(change.mergedPixels);
    if (lines.isEmpty())
        lines << tr("Nothing is lost.");
    lines << tr("Every picture keeps its size on the screen and in bytes.");
    if (change.content.mode == 2)
        lines << tr("Mode 2 is for export only: Lutin's engine cannot play it.");
    losses_->setText(lines.join('\n'));
}

QPixmap ModeDialog::sample(const CpcContent& content) const {
    const Selection& selection = document_.selection();
    const bool showsScreen = !content.screens.empty() && (selection.view == View::Screens || content.sprites.empty());
    const QImage image =
        toImage(cpcDisplay(content, showsScreen ? content.screens[selection.screen].pens : contactSheet(content)));
    const QSize size = sampleSize * devicePixelRatio();
    const auto smoothing = image.width() > size.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    QPixmap pixmap = QPixmap::fromImage(image.scaled(size, Qt::IgnoreAspectRatio, smoothing));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    return pixmap;
}

} // namespace lutin::gui
