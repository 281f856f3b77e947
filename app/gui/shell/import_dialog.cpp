#include "app/gui/shell/import_dialog.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

namespace lutin::gui {
namespace {

constexpr QSize sheetSize(560, 240);

} // namespace

ImportDialog::ImportDialog(Project project, bool choosesMode, std::vector<std::string> paths, QSize pictureSize,
                           QWidget* parent)
    : QDialog(parent), project_(std::move(project)), paths_(std::move(paths)), cellWidth_(new QSpinBox),
      cellHeight_(new QSpinBox), inks_(new QLineEdit), sheet_(new QLabel), notes_(makeNote()) {
    setWindowTitle(tr("Import Pictures"));
    auto* form = new QFormLayout(this);
    if (choosesMode) {
        auto* mode = new QComboBox;
        mode->addItems(
            {tr("mode 0: 16 pens, wide pixels"), tr("mode 1: 4 pens"), tr("mode 2: 2 pens, for export only")});
        mode->setCurrentIndex(project_.cpc.mode);
        connect(mode, &QComboBox::activated, this, [this](int chosen) {
            project_ = newCpcProject(chosen);
            tryImport();
        });
        form->addRow(tr("Screen"), mode);
    }
    const auto addSide = [&](QSpinBox* box, const QString& label, int whole) {
        box->setRange(1, whole);
        box->setValue(whole);
        box->setSuffix(tr(" pixels"));
        box->setAccessibleName(label);
        connect(box, &QSpinBox::valueChanged, this, &ImportDialog::tryImport);
        form->addRow(label, box);
    };
    addSide(cellWidth_, tr("Cell width"), pictureSize.width());
    addSide(cellHeight_, tr("Cell height"), pictureSize.height());
    inks_->setAccessibleName(tr("Inks"));
    inks_->setPlaceholderText(tr("chosen for you, or firmware numbers from pen 0 on: 0, 26, 6"));
    connect(inks_, &QLineEdit::textEdited, this, &ImportDialog::tryImport);
    form->addRow(tr("Inks"), inks_);

    sheet_->setFixedSize(sheetSize);
    sheet_->setAlignment(Qt::AlignCenter);
    sheet_->setTextFormat(Qt::PlainText);
    sheet_->setWordWrap(true);
    sheet_->setBackgroundRole(QPalette::Dark);
    sheet_->setAutoFillBackground(true);
    notes_->setFixedSize(sheetSize.width(), 4 * fontMetrics().lineSpacing());
    notes_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(sheet_);
    form->addRow(notes_);
    form->addRow(buttons);
    tryImport();
}

Result<ImportOptions> ImportDialog::options() const {
    static const QRegularExpression separators("[ ,;]+");
    ImportOptions options;
    if (cellWidth_->value() < cellWidth_->maximum() || cellHeight_->value() < cellHeight_->maximum())
        options.cell = Point{cellWidth_->value(), cellHeight_->value()};
    for (const QString& word : inks_->text().split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        options.inks.push_back(word.toInt(&isNumber));
        if (!isNumber)
            return failure("{}", tr("“%1” is not an ink's number").arg(word).toStdString());
    }
    return options;
}

void ImportDialog::tryImport() {
    imported_ =
        options().and_then([this](const ImportOptions& chosen) { return importFiles(project_, paths_, chosen); });
    accept_->setEnabled(imported_.has_value());
    QStringList notes;
    if (imported_) {
        sheet_->setPixmap(sheetOf(imported_->project.cpc));
        std::ranges::transform(imported_->notes, std::back_inserter(notes), toQt);
    } else {
        sheet_->setText(toQt(imported_.error().text()));
    }
    notes_->setText(notes.join('\n'));
}

/// As many of the new or changed sprites as there is room for.
QPixmap ImportDialog::sheetOf(const CpcContent& content) const {
    std::vector<const Sprite*> sprites;
    for (const Sprite& sprite : content.sprites)
        if (std::ranges::count(project_.cpc.sprites, sprite) == 0)
            sprites.push_back(&sprite);
    const QSize slot = sprites.size() == 1 ? sheetSize : QSize(70, 48);
    const int columns = sheetSize.width() / slot.width();
    QPixmap sheet(sheetSize * devicePixelRatio());
    sheet.setDevicePixelRatio(devicePixelRatio());
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < std::min(sizeOf(sprites), columns * (sheetSize.height() / slot.height())); ++index)
        painter.drawPixmap(index % columns * slot.width() + 2, index / columns * slot.height() + 2,
                           thumbnail(toTrueShape(cpcDisplay(content, sprites[index]->frames[0].pens)),
                                     slot - QSize(4, 4), devicePixelRatio()));
    return sheet;
}

} // namespace lutin::gui
