#include "app/cli/commands/export_options.hpp"

#include "exporters/assembler/number_style.hpp"
#include "exporters/assembler/source_reader.hpp"
#include "exporters/export/chosen_tables.hpp"
#include "exporters/files/file_io.hpp"

#include <algorithm>

namespace lutin::cli {
namespace {

/// The enumerator at the same place as the option's value among its choices.
template <class Enum>
Enum chosenValue(const Invocation& call, const std::string& name) {
    const auto options = exportOptions();
    const auto& choices = std::ranges::find(options, name, &Option::name)->choices;
    return static_cast<Enum>(std::ranges::find(choices, call.value(name).value_or(choices[0])) - choices.begin());
}

/// An option that would be ignored is refused, since its user expects other bytes.
std::string ignoredOption(const Invocation& call, const ExportSettings& settings, Machine machine) {
    const ExportFormat* format = exportFormatOf(settings.file);
    if (format == nullptr && !settings.inPlace)
        return {};
    const FormatKind kind = settings.inPlace ? FormatKind::Assembler : format->kind;
    const bool holdsTables = kind <= FormatKind::Binary;
    const bool writesTables = holdsTables && !settings.inPlace;
    const bool anyTable = settings.tables.empty();
    const bool pixels = holdsTables && machine == Machine::Cpc && (anyTable || namesPixels(settings));
    const bool compiled = writesTables && namesCompiledSprites(settings);
    const bool banks = holdsTables && machine == Machine::Msx &&
                       (anyTable || namesTable(settings, "PATTERN_TABLE") || namesTable(settings, "COLOUR_TABLE"));
    const bool forArtStudio = kind == FormatKind::OtherBinary && machine == Machine::Cpc;
    struct Rule {
        std::vector<std::string> options;
        bool applies;
        std::string_view scope;
    };
    for (const auto& [options, applies, scope] : {
             Rule{{"pack"},
                  holdsTables || (forArtStudio && settings.packing != Packing::Zx0),
                  "tables, and as rle for SCR and WIN"},
             Rule{{"org", "align", "pointers"}, writesTables, "a new file of tables"},
             Rule{{"sizes"}, writesTables && kind <= FormatKind::C, "new assembler or C source"},
             Rule{{"header"}, kind == FormatKind::Binary || forArtStudio, "a binary, an SCR or a WIN"},
             Rule{{"order", "gray"}, pixels, "the CPC's table pixels"},
             Rule{{"masks", "flip", "shifted"}, pixels || compiled, "the CPC's tables pixels and compiled"},
             Rule{{"character-row", "column-step"}, compiled, "the CPC's table compiled"},
             Rule{{"banks"}, banks, "the MSX's PATTERN_TABLE and COLOUR_TABLE"},
         })
        for (const std::string& option : options)
            if (call.has(option) && !applies)
                return fmt::format("--{} is only for {}", option, scope);
    return {};
}

} // namespace

std::vector<Option> exportOptions() {
    return {
        {"output", "FILE", "The file to write, whose extension picks the format"},
        {"into", "FILE.asm", "Your own source, whose labelled tables are updated in place; may be repeated"},
        {"table", "NAME", "A table to write, by its label; may be repeated"},
        {"dialect", "NAME", "The assembler", dialectNames()},
        {"digits", "KIND", "How numbers are written", {"hex", "decimal", "binary"}},
        {"sizes", "", "Add constants for each table's size and each picture's width and height"},
        {"pointers", "", "Add a table of the addresses of each table's pictures"},
        {"org", "ADDRESS", "Where the first table lies, such as 0x4000"},
        {"align", "", "Start each table at a multiple of 256"},
        {"header", "", "Put an AMSDOS or BSAVE header before a binary; needs --org"},
        {"pack", "METHOD", "Pack the tables", {"none", "rle", "zx0"}},
        {"order", "ORDER", "The order of a CPC picture's bytes", {"rows", "columns", "zigzag"}},
        {"gray", "", "Store a CPC picture's lines in Gray-code order"},
        {"masks", "PLACE", "Masks for the CPC's transparent pen", {"none", "interleaved", "apart"}},
        {"flip", "AXIS", "Add a flipped copy of each CPC picture; may be repeated", {"x", "y"}},
        {"shifted", "", "Add a copy of each CPC picture for each pixel position in a byte"},
        {"character-row", "", "Compile faster sprites, which only start on lines 0, 8, 16 and so on"},
        {"column-step", "N", "Compile faster sprites, which only start on every Nth byte column", {"1", "2", "4"}},
        {"banks", "N", "The MSX banks in PATTERN_TABLE and COLOUR_TABLE", {"1", "3"}},
        {"force", "", "Replace source that Lutin did not write"},
    };
}

Result<ExportSettings> exportSettingsOf(const Invocation& call) {
    if (call.has("output") && call.has("into"))
        return failure("-o writes a new file and --into updates one; give only one of them");
    const auto flips = call.values("flip");
    ExportSettings settings{
        .file = call.value("output").value_or(""),
        .dialect = call.value("dialect").value_or(dialectNames()[0]),
        .tables = call.values("table"),
        .inPlace = call.has("into"),
        .digits = chosenValue<Digits>(call, "digits"),
        .sizes = call.has("sizes"),
        .pointers = call.has("pointers"),
        .aligned = call.has("align"),
        .header = call.has("header"),
        .packing = chosenValue<Packing>(call, "pack"),
        .layout = {chosenValue<ByteOrder>(call, "order"), call.has("gray"), chosenValue<Masks>(call, "masks"),
                   std::ranges::count(flips, "x") > 0, std::ranges::count(flips, "y") > 0, call.has("shifted"),
                   call.has("character-row"), std::stoi(call.value("column-step").value_or("1"))},
        .threeBanks = call.value("banks") == "3",
    };
    if (const auto origin = call.value("org")) {
        const auto word = parseSource("\tdefw " + *origin, {});
        if (!assembler::NumberStyle::of(*origin, true) || origin->starts_with('-') || !word)
            return failure("--org must be an address from 0 to 0xFFFF, not {}", *origin);
        settings.origin = wordAt(word->bytes, 0);
    }
    // An option that only shapes certain tables stands for them.
    if (!settings.tables.empty() || settings.inPlace)
        return settings;
    if (call.has("character-row") || call.has("column-step"))
        settings.tables = {"compiled"};
    else if (settings.layout != SpriteLayout())
        settings.tables = {"pixels"};
    else if (call.has("banks"))
        settings.tables = {"PATTERN_TABLE", "COLOUR_TABLE", "NAME_TABLE"};
    return settings;
}

Result<std::vector<ExportSettings>> namedExports(const Invocation& call, const ExportSettings& settings,
                                                 Machine machine) {
    if (const std::string fault = ignoredOption(call, settings, machine); !fault.empty())
        return failure("{}", fault);
    std::vector<ExportSettings> exports;
    for (const std::string& file : settings.inPlace ? call.values("into") : std::vector{settings.file})
        exports.emplace_back(settings).file = file;
    return exports;
}

Result<ExportedFiles> preparedFiles(const Invocation& call, const Project& project,
                                    const std::vector<ExportSettings>& exports, const std::string& folder) {
    for (const ExportSettings& settings : exports)
        if (const std::string path = pathWithin(folder, settings.file);
            !call.has("force") && !isSameFile(path, call.operands[0]) && replacesUsersSource(settings, folder))
            return failureAt(path, 0, "was not written by Lutin; --into updates its tables, and --force replaces it");
    return prepareExports(project, exports, folder);
}

} // namespace lutin::cli
