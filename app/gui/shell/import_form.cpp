#include "app/gui/shell/import_form.hpp"

#include "app/gui/widgets/parts.hpp"
#include "exporters/import/art_import.hpp"
#include "exporters/import/raw_import.hpp"
#include "model/base/limits.hpp"

#include <QRegularExpression>

namespace lutin::gui {
namespace {

constexpr int msxChoice = 3;
constexpr const char* setByUser = "setByUser";

QStringList partNames(const ImportInputs& inputs) {
    QStringList names;
    for (const Artwork& art : inputs.art)
        if (inputs.art.size() > 1 || !inputs.discFiles.empty())
            names.append(toQt(art.name));
    std::ranges::transform(rawTableNames(inputs), std::back_inserter(names), toQt);
    names.removeDuplicates();
    return names;
}

} // namespace

ImportForm::ImportForm(const ImportInputs& inputs, const Project& project, bool choosesMachine)
    : form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    machine_ = addChoice(tr("Machine"), {tr("CPC, mode 0"), tr("CPC, mode 1"), tr("CPC, mode 2"), tr("MSX")});
    machine_->setCurrentIndex(project.machine == Machine::Msx ? msxChoice : project.cpc.mode);
    form_->setRowVisible(machine_, choosesMachine &&
                                       (!machineOf(inputs) || std::ranges::any_of(inputs.art, [](const Artwork& art) {
                                           return art.machine == Machine::Cpc && !art.colours;
                                       })));
    table_ = addChoice(tr("Take"), QStringList{tr("everything")} + partNames(inputs));
    form_->setRowVisible(table_, table_->count() > 1);
    kind_ = addChoice(tr("As"), {tr("what suits it"), tr("sprites"), tr("tiles"), tr("tiles and a map"), tr("a screen"),
                                 tr("a spawn list")});
    cellWidth_ = addNumber(tr("Cell width"), 1, limits::imageSide, tr("In the machine's pixels"));
    cellHeight_ = addNumber(tr("Cell height"), 1, limits::imageSide, tr("In the machine's pixels"));
    width_ = addNumber(tr("Width"), 1, limits::mapSide, tr("Step through the widths until the picture appears"));
    height_ = addNumber(tr("Height"), 1, cpc::screenLines, tr("The lines of each picture"));
    skip_ = addNumber(tr("Skip"), 0, limits::fileBytes, tr("The bytes to pass over first"));
    height_->setSuffix(tr(" lines"));
    skip_->setSuffix(tr(" bytes"));
    bits_ = addChoice(tr("A cell has"), {tr("8 bits"), tr("4 bits"), tr("2 bits")});
    level_ = addChoice(tr("Into"), {});
    for (int level = 0; level < levelCount(project); ++level)
        level_->addItem(toQt(levelName(project, level)));
    firstTile_ =
        addNumber(tr("Start at"), -1, limits::tiles - 1, tr("The number from which on tiles replace what is there"));
    blank_ = addNumber(tr("Empty cells"), -1, limits::tiles - 1, tr("The tile for cells that hold none"));
    firstTile_->setSpecialValueText(tr("where there is room"));
    blank_->setSpecialValueText(tr("a blank tile"));
    inks_->setAccessibleName(tr("Inks"));
    inks_->setPlaceholderText(tr("the best, or 0, 26, 6…"));
    inks_->setToolTip(tr("Firmware numbers from pen 0 on"));
    connect(inks_, &QLineEdit::textEdited, this, &ImportForm::changed);
    form_->addRow(tr("Inks"), inks_);
    font_ = addSwitch(tr("One bit a pixel"), tr("As a font has"));
    paired_ = addSwitch(tr("A mask before each byte"), {});
    doubleWidth_ = addSwitch(tr("Double-width pixels"), tr("Two pixels of the picture make one of the machine"));
    dither_ = addSwitch(tr("Dither"), tr("Mix two pens for a colour that none has"));
    keepPens_ = addSwitch(tr("Keep its colour numbers"), tr("Take them as pens, whatever colours they have"));
    opaque_ = addSwitch(tr("Keep the background"), tr("Otherwise the colour at the sprites' corners is see-through"));
    merge_ = addSwitch(tr("Merge tiles to fit"), tr("The most alike become one"));

    const bool onlyBytes = inputs.art.empty() && !hasKnownTables(inputs);
    const bool isScreen = inputs.binaries.size() == 1 && sizeOf(inputs.binaries[0].bytes) == cpc::screenBytes;
    kind_->setCurrentIndex(static_cast<int>(onlyBytes && !isScreen ? ImportAs::Sprites : ImportAs::Usual));
    table_->setCurrentIndex(onlyBytes && !inputs.discFiles.empty() ? 1 : 0);
    doubleWidth_->setChecked(project.machine == Machine::Cpc && project.cpc.mode == 0 && !inputs.art.empty() &&
                             std::ranges::all_of(inputs.art, [](const Artwork& art) {
                                 return !art.machine && art.image.width() >= 16 && hasDoubledPixels(art.image);
                             }));
    // A table that is picked by hand is to be looked at, not recognised.
    connect(table_, &QComboBox::activated, this, [this, raw = rawTableNames(inputs)] {
        if (kind_->currentIndex() == 0 && std::ranges::count(raw, table_->currentText().toStdString()) > 0)
            kind_->setCurrentIndex(static_cast<int>(ImportAs::Sprites));
    });
    // Sizes that suited one kind of thing seldom suit the next.
    for (QComboBox* choice : {table_, kind_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, [this] {
            for (QSpinBox* box : {cellWidth_, cellHeight_, width_, height_})
                box->setProperty(setByUser, false);
        });
    }
}

QComboBox* ImportForm::addChoice(const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::currentIndexChanged, this, &ImportForm::changed);
    form_->addRow(label, box);
    return box;
}

QSpinBox* ImportForm::addNumber(const QString& label, int minimum, int maximum, const QString& tip) {
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setValue(minimum);
    box->setAccessibleName(label);
    box->setToolTip(tip);
    connect(box, &QSpinBox::valueChanged, this, [this, box] {
        box->setProperty(setByUser, true);
        emit changed();
    });
    form_->addRow(label, box);
    return box;
}

QCheckBox* ImportForm::addSwitch(const QString& label, const QString& tip) {
    auto* box = new QCheckBox(label);
    box->setAccessibleName(label);
    box->setToolTip(tip);
    connect(box, &QCheckBox::toggled, this, &ImportForm::changed);
    form_->addRow(box);
    return box;
}

void ImportForm::showRows(const QList<QWidget*>& fields, bool shown) {
    for (QWidget* field : fields)
        form_->setRowVisible(field, shown);
}

int ImportForm::setValueOf(const QSpinBox* box) {
    return box->property(setByUser).toBool() ? box->value() : 0;
}

void ImportForm::suggest(QSpinBox* box, int value) {
    const QSignalBlocker blocker(box);
    if (setValueOf(box) == 0 && value > 0)
        box->setValue(value);
}

Project ImportForm::chosenProject() const {
    return machine_->currentIndex() == msxChoice ? newMsxProject(MazeRuleSet::Standard)
                                                 : newCpcProject(machine_->currentIndex());
}

Result<ImportOptions> ImportForm::options() const {
    static const QRegularExpression separators("[ ,;]+");
    ImportOptions options{.as = static_cast<ImportAs>(kind_->currentIndex()),
                          .doubleWidth = doubleWidth_->isChecked(),
                          .dither = dither_->isChecked(),
                          .keepPens = keepPens_->isChecked(),
                          .opaque = opaque_->isChecked(),
                          .mergeTiles = merge_->isChecked(),
                          .level = level_->currentIndex()};
    if (setValueOf(cellWidth_) + setValueOf(cellHeight_) > 0)
        options.cell = Point{cellWidth_->value(), cellHeight_->value()};
    if (firstTile_->value() >= 0)
        options.firstTile = firstTile_->value();
    if (blank_->value() >= 0)
        options.blank = blank_->value();
    if (table_->currentIndex() > 0)
        options.tables = {table_->currentText().toStdString()};
    options.raw = {skip_->value(), setValueOf(width_), setValueOf(height_),
                   options.as == ImportAs::Map ? 8 >> bits_->currentIndex() : static_cast<int>(font_->isChecked()),
                   paired_->isChecked()};
    for (const QString& word : inks_->text().split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        options.inks.push_back(word.toInt(&isNumber));
        if (!isNumber)
            return failure("{}", tr("“%1” is not an ink's number").arg(word).toStdString());
    }
    return options;
}

void ImportForm::reflectRawView(const ImportInputs& inputs, const Project& project, const ImportOptions& options,
                                bool isRaw) {
    const bool isCpc = project.machine == Machine::Cpc;
    const ImportAs as = options.as;
    const bool isPictures = isRaw && (as == ImportAs::Sprites || (isCpc && as == ImportAs::Tiles));
    showRows({skip_}, isRaw);
    showRows({width_}, isPictures || (isRaw && (as == ImportAs::Map || as == ImportAs::Spawns)));
    showRows({height_}, isPictures);
    showRows({font_}, isPictures && isCpc);
    showRows({bits_}, isRaw && as == ImportAs::Map);
    showRows({level_}, isRaw && as == ImportAs::Spawns);
    showRows({paired_}, isCpc ? isPictures : isRaw && (as == ImportAs::Tiles || as == ImportAs::Screen));
    paired_->setText(isCpc ? tr("A mask before each byte") : tr("Colours follow the patterns"));
    kind_->setItemText(static_cast<int>(ImportAs::Map), isRaw ? tr("a map") : tr("tiles and a map"));
    if (const QString unit = as == ImportAs::Map ? tr(" cells") : tr(" bytes"); width_->suffix() != unit)
        width_->setSuffix(unit);
    if (const auto tables = isRaw ? rawTables(inputs, options.tables) : std::vector<RawTable>();
        tables && !tables->empty()) {
        const RawView view = completeView(tables->front(), project, options);
        suggest(width_, view.width);
        suggest(height_, view.height);
    }
}

void ImportForm::reflect(const ImportInputs& inputs, const Imported& tried, const ImportOptions& options) {
    const bool isCpc = tried.project.machine == Machine::Cpc;
    const auto anyArt = [&](auto test) {
        return std::ranges::any_of(inputs.art, [&](const Artwork& art) {
            return (options.tables.empty() || options.tables[0] == art.name) && test(art);
        });
    };
    const bool hasArt = anyArt([](const Artwork&) { return true; });
    const bool byColour = anyArt([](const Artwork& art) { return !art.machine; });
    const ImportedPicture* picture = tried.pictures.empty() ? nullptr : &tried.pictures.back();
    const ImportAs as = picture != nullptr ? picture->as : options.as;
    const bool makesTiles = as == ImportAs::Tiles || as == ImportAs::Map;
    reflectRawView(inputs, tried.project, options, !hasArt && options.as != ImportAs::Usual);
    showRows({cellWidth_, cellHeight_}, as != ImportAs::Screen && anyArt([&](const Artwork& art) {
                                            return !art.plan &&
                                                   (!art.image.isNull() || (!makesTiles && !art.video.banks.empty()));
                                        }));
    showRows({firstTile_}, !isCpc && makesTiles);
    showRows({blank_}, as == ImportAs::Map && anyArt([](const Artwork& art) {
                           return art.plan && std::ranges::count(art.plan->cells, TilePlan::empty) > 0;
                       }));
    showRows({inks_}, isCpc && byColour);
    showRows({doubleWidth_, dither_}, byColour);
    showRows({keepPens_},
             anyArt([](const Artwork& art) { return art.numbers.width() > 0 && art.machine != Machine::Msx; }));
    showRows({opaque_}, !isCpc && byColour && as == ImportAs::Sprites);
    showRows({merge_}, hasArt && makesTiles);
    if (picture != nullptr) {
        suggest(cellWidth_, picture->cell.x);
        suggest(cellHeight_, picture->cell.y);
    } else if (hasArt) {
        suggest(cellWidth_, inputs.art[0].image.width() / (options.doubleWidth ? 2 : 1));
        suggest(cellHeight_, inputs.art[0].image.height());
    }
}

} // namespace lutin::gui
