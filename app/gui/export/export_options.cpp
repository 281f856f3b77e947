#include "app/gui/export/export_options.hpp"

#include "app/gui/export/saved_exports.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/export/chosen_tables.hpp"
#include "exporters/files/file_io.hpp"

#include <QFileInfo>

namespace lutin::gui {
namespace {

constexpr int usualOrigin(Machine machine) {
    return machine == Machine::Cpc ? 0x4000 : 0x9000;
}

bool holdsTables(const ExportSettings& settings) {
    return kindOf(settings) <= FormatKind::Binary;
}

bool writesUpTo(const ExportSettings& settings, FormatKind last) {
    return !settings.inPlace && kindOf(settings) <= last;
}

/// The formats that have a name, each with the extensions that stand for it.
std::vector<std::vector<const ExportFormat*>> formatChoices(Machine machine) {
    std::vector<std::vector<const ExportFormat*>> choices;
    for (const ExportFormat& format : exportFormats()) {
        if (format.machine.value_or(machine) != machine)
            continue;
        if (!format.name.empty())
            choices.emplace_back();
        choices.back().push_back(&format);
    }
    return choices;
}

void setFormat(ExportSettings& settings, const ExportFormat& format) {
    const FormatKind old = kindOf(settings);
    // Outside the formats that hold tables, these mean other things.
    if (std::max(old, format.kind) > FormatKind::Binary && (old != format.kind || old != FormatKind::Image)) {
        settings.tables.clear();
        settings.packing = Packing::None;
        settings.header = false;
    }
    QString name = toQt(settings.file);
    if (const QString suffix = QFileInfo(name).suffix(); !suffix.isEmpty())
        name.chop(suffix.size() + 1);
    settings.file = fmt::format("{}.{}", name.toStdString(), format.extension);
    settings.inPlace = false;
}

} // namespace

ExportOptions::ExportOptions(Document& document, QAction* chooseFile) : document_(document) {
    packInto(this, Qt::Vertical, {})->setSpacing(4);
    addFile(chooseFile);
    addSource();
    addPlacing();
    addArtStudio();
    addLayout();
}

void ExportOptions::refresh() {
    const ExportSettings settings = currentExport(document_);
    for (const auto& [form, applies] : groups_)
        form->refreshIf(applies(settings));
}

Form& ExportOptions::addGroup(const QString& title, Applies applies) {
    auto* form = new Form(document_);
    if (!title.isEmpty())
        form->addHeading(title);
    layout()->addWidget(form);
    groups_.emplace_back(form, std::move(applies));
    return *form;
}

void ExportOptions::addLayoutNote(const QString& text, Applies applies) {
    static_cast<QFormLayout*>(addGroup(tr("Sprite layout"), std::move(applies)).layout())->addRow(makeNote(text));
}

template <class Find>
Field<int> ExportOptions::setting(const QString& label, const QString& help, Find find) const {
    return {label, help,
            [this, find] {
                ExportSettings settings = currentExport(document_);
                return static_cast<int>(std::invoke(find, settings));
            },
            [this, find](Project& project, int value) {
                auto& stored = std::invoke(find, currentExportIn(project, document_));
                stored = static_cast<std::remove_reference_t<decltype(stored)>>(value);
            }};
}

void ExportOptions::addFile(QAction* chooseFile) {
    Form& form = addGroup(tr("File"), [](const ExportSettings&) { return true; });
    form.addText(
            {tr("File"), tr("Relative to the project's folder"), [this] { return currentExport(document_).file; },
             [this](Project& project, const std::string& name) { currentExportIn(project, document_).file = name; }})
        ->addAction(chooseFile, QLineEdit::TrailingPosition);

    const auto choices = formatChoices(document_.project().machine);
    QStringList names;
    for (const auto& choice : choices)
        names.append(toQt(localised(choice[0]->name)));
    names.append(tr("my source, in place"));
    const auto chosen = [this, choices] {
        const ExportSettings settings = currentExport(document_);
        if (settings.inPlace)
            return sizeOf(choices);
        const auto found = std::ranges::find_if(
            choices, [&](const auto& choice) { return std::ranges::count(choice, exportFormatOf(settings.file)) > 0; });
        return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
    };
    form.addChoice({tr("Format"),
                    tr("The file's extension follows. In your own source, only the values of labelled tables change"),
                    chosen,
                    [this, choices, chosen](Project& project, int index) {
                        if (index == chosen())
                            return;
                        ExportSettings& settings = currentExportIn(project, document_);
                        if (index < sizeOf(choices) || kindOf(settings) != FormatKind::Assembler)
                            setFormat(settings, *choices[index % choices.size()][0]);
                        settings.inPlace = index == sizeOf(choices);
                    }},
                   names)
        ->setMaxVisibleItems(static_cast<int>(names.size()));
    form.addSwitch(
        setting(tr("Write on every save"), tr("Saving the project also writes this file"), &ExportSettings::onSave));
}

void ExportOptions::addSource() {
    addGroup(tr("Source"), [](const ExportSettings& settings) { return writesUpTo(settings, FormatKind::Basic); })
        .addChoice(setting(tr("Digits"), tr("How the values are written"), &ExportSettings::digits),
                   {tr("hexadecimal"), tr("decimal"), tr("binary")});
    QStringList dialects;
    std::ranges::transform(dialectNames(), std::back_inserter(dialects), toQt);
    addGroup({}, [](const ExportSettings& settings) { return writesUpTo(settings, FormatKind::Assembler); })
        .addChoice(
            {tr("Dialect"), tr("The assembler that will read the source"),
             [this, dialects] { return static_cast<int>(dialects.indexOf(toQt(currentExport(document_).dialect))); },
             [this, dialects](Project& project, int index) {
                 currentExportIn(project, document_).dialect = dialects[index].toStdString();
             }},
            dialects);
    addGroup({}, [](const ExportSettings& settings) { return writesUpTo(settings, FormatKind::C); })
        .addSwitch(setting(tr("Size constants"), tr("SIZE_ for each table, and WIDTH_ and HEIGHT_ for each picture"),
                           &ExportSettings::sizes));
}

void ExportOptions::addPlacing() {
    addGroup(tr("Memory"), holdsTables)
        .addChoice(setting(tr("Packing"), tr("The tables UNPACK_RLE and UNPACK_ZX0 are the Z80 routines that undo it"),
                           &ExportSettings::packing),
                   {tr("none"), "RLE", tr("ZX0 version 2")});

    Form& form = addGroup({}, [](const ExportSettings& settings) { return writesUpTo(settings, FormatKind::Binary); });
    const int usual = usualOrigin(document_.project().machine);
    form.addSwitch({tr("At a fixed address"), tr("Without it, the tables lie wherever your program includes them"),
                    [this] { return currentExport(document_).origin ? 1 : 0; },
                    [this, usual](Project& project, int fixed) {
                        ExportSettings& settings = currentExportIn(project, document_);
                        settings.origin = fixed != 0 ? std::optional(usual) : std::nullopt;
                        settings.header = settings.header && fixed != 0;
                    }});
    QSpinBox* origin = form.addNumber(
        {tr("Origin"), tr("The address of the first table, in hexadecimal"),
         [this] { return currentExport(document_).origin.value_or(0); },
         [this](Project& project, int address) { currentExportIn(project, document_).origin = address; }},
        0, 0xFFFF);
    origin->setDisplayIntegerBase(16);
    origin->setPrefix("#");
    origin->setSingleStep(0x100);
    QFont capitals = origin->font();
    capitals.setCapitalization(QFont::AllUppercase);
    origin->setFont(capitals);
    form.onRefresh([this, origin] { origin->setEnabled(currentExport(document_).origin.has_value()); });
    form.addSwitch(
        setting(tr("Align to 256 bytes"), tr("Each table starts at a multiple of 256"), &ExportSettings::aligned));
    form.addSwitch(setting(tr("Pointer tables"), tr("The address of each picture, after the table that holds it"),
                           &ExportSettings::pointers));

    addGroup({}, [](const ExportSettings& settings) { return kindOf(settings) == FormatKind::Binary; })
        .addSwitch({document_.isCpc() ? tr("AMSDOS header") : tr("BSAVE header"),
                    tr("Lets BASIC load the file at its origin"),
                    [this] { return currentExport(document_).header ? 1 : 0; },
                    [this, usual](Project& project, int header) {
                        ExportSettings& settings = currentExportIn(project, document_);
                        settings.header = header != 0;
                        if (settings.header)
                            settings.origin = settings.origin.value_or(usual);
                    }});
}

void ExportOptions::addArtStudio() {
    Form& form = addGroup(tr("Art Studio"), [this](const ExportSettings& settings) {
        return document_.isCpc() && kindOf(settings) == FormatKind::OtherBinary;
    });
    form.addSwitch(setting(tr("AMSDOS header"), tr("Art Studio needs it on a disc"), &ExportSettings::header));
    form.addChoice(setting(tr("Packing"), tr("Art Studio's own"), &ExportSettings::packing), {tr("none"), "RLE"});
}

void ExportOptions::addLayout() {
    if (!document_.isCpc()) {
        addGroup(tr("Video tables"),
                 [](const ExportSettings& settings) {
                     return holdsTables(settings) && (settings.inPlace || namesTable(settings, "PATTERN_TABLE") ||
                                                      namesTable(settings, "COLOUR_TABLE"));
                 })
            .addChoice(setting(tr("Banks"), tr("SCREEN 2 has a bank of characters for each third of the screen"),
                               &ExportSettings::threeBanks),
                       {tr("one"), tr("three")});
        return;
    }
    const auto layout = [this](const QString& label, const QString& help, auto member) {
        return setting(
            label, help, [member](ExportSettings & settings) -> auto& { return settings.layout.*member; });
    };
    const auto hasPixels = [](const ExportSettings& settings) {
        return holdsTables(settings) && (settings.inPlace || namesPixels(settings));
    };
    const auto hasCompiled = [](const ExportSettings& settings) {
        return holdsTables(settings) && namesCompiledSprites(settings);
    };

    addLayoutNote(tr("Tick “pixels” for masks, flipped copies and other byte orders, or “compiled” for routines that "
                     "draw the sprites."),
                  [=](const ExportSettings& settings) {
                      return holdsTables(settings) && !hasPixels(settings) && !hasCompiled(settings);
                  });
    Form& copies = addGroup(tr("Sprite layout"), [=](const ExportSettings& settings) {
        return hasPixels(settings) || hasCompiled(settings);
    });
    copies.addChoice(
        layout(tr("Masks"), tr("Masks leave out the project's transparent pen, or else pen 0"), &SpriteLayout::masks),
        {tr("none"), tr("interleaved"), tr("apart")});
    copies.addSwitch(
        layout(tr("Mirrored copies"), tr("Adds each picture flipped from left to right"), &SpriteLayout::mirrored));
    copies.addSwitch(layout(tr("Upside-down copies"), tr("Adds each picture flipped from top to bottom"),
                            &SpriteLayout::upsideDown));
    copies.addSwitch(layout(tr("Pre-shifted copies"), tr("Adds each picture at every pixel position within a byte"),
                            &SpriteLayout::shifted));
    Form& order = addGroup({}, hasPixels);
    order.addChoice(layout(tr("Order"), tr("Zigzag stores every second line from right to left"), &SpriteLayout::order),
                    {tr("by rows"), tr("by columns"), tr("zigzag")});
    order.addSwitch(layout(tr("Gray-code line order"), tr("Each eight lines in the order 0, 1, 3, 2, 6, 7, 5, 4"),
                           &SpriteLayout::grayCode));
    Form& places = addGroup({}, hasCompiled);
    places.addSwitch(layout(tr("Only from a character row"),
                            tr("Faster compiled sprites, which must start on line 0, 8, 16 and so on"),
                            &SpriteLayout::fromCharacterRow));
    places.addChoice(
        {tr("Columns"), tr("Compiled sprites are faster when they may only start on some byte columns"),
         [this] { return currentExport(document_).layout.columnStep / 2; },
         [this](Project& project, int index) { currentExportIn(project, document_).layout.columnStep = 1 << index; }},
        {tr("any"), tr("even"), tr("multiples of 4")});
}

} // namespace lutin::gui
