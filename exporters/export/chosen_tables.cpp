#include "exporters/export/chosen_tables.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/packing/packing.hpp"
#include "exporters/routines/compiled_sprites.hpp"
#include "exporters/routines/unpackers.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "exporters/tables/sprite_layout.hpp"
#include "model/project/msx_queries.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace lutin {
namespace {

bool namesWithPrefix(const ExportSettings& settings, std::string_view prefix) {
    return std::ranges::any_of(settings.tables,
                               [&](const std::string& label) { return upperCase(label).starts_with(prefix); });
}

Result<Table> compiledTable(const Project& project, const ExportSettings& settings) {
    const bool all = namesTable(settings, "compiled");
    return compiledSprites(project.cpc, settings.layout,
                           [&](const std::string& label) { return all || namesTable(settings, label); });
}

template <auto Rows>
Result<Table> bankTable(const Project& project, const ExportSettings& settings) {
    const CharacterSet characters = characterSet(project.msx);
    Table table{{}, {}, Part::Characters};
    Bytes bank;
    for (const tms9918::Glyph& glyph : characters)
        append(bank, glyph.*Rows);
    for (int number = 1; number <= (settings.threeBanks ? 3 : 1); ++number)
        table.add(bank, 8, settings.threeBanks ? fmt::format("bank {}", number) : "");
    return table;
}

Result<Table> nameTable(const Project& project, const ExportSettings& /*settings*/) {
    return plainTable({}, {}, Part::Screen, project.msx.screen.cells(), tms9918::screenColumns);
}

template <Table (*Make)()>
Result<Table> fixedTable(const Project& /*project*/, const ExportSettings& /*settings*/) {
    return Make();
}

constexpr std::array allOptionalTables{
    OptionalTable{"compiled", "a routine that draws each sprite", Machine::Cpc, compiledTable},
    OptionalTable{"PATTERN_TABLE", "the pixels of characters 0 to 255, as video memory holds them", Machine::Msx,
                  bankTable<&tms9918::Glyph::pattern>},
    OptionalTable{"COLOUR_TABLE", "the colours of characters 0 to 255, as video memory holds them", Machine::Msx,
                  bankTable<&tms9918::Glyph::colours>},
    OptionalTable{"NAME_TABLE", "the screen's 32 by 24 characters", Machine::Msx, nameTable},
    OptionalTable{"UNPACK_RLE", "a Z80 routine that unpacks RLE", {}, fixedTable<rleUnpacker>},
    OptionalTable{"UNPACK_ZX0", "a Z80 routine that unpacks ZX0", {}, fixedTable<zx0Unpacker>},
};

/// The sections that hold a picture each, or the routine that draws one.
bool isPicture(const Table& table, const Section& section) {
    if (table.isCode())
        return section.shape != Point();
    return table.part == Part::Sprites && !section.label.empty() && section.label != "NBSPT";
}

Result<> pack(PlacedTable& table, Packing packing) {
    if (sizeOf(table.bytes) > mostPackedBytes)
        return failure("{} has {} bytes, and a Z80 can unpack no more than {}", table.label, table.bytes.size(),
                       mostPackedBytes);
    table.constants.push_back({"UNPACKED_" + table.label, sizeOf(table.bytes)});
    for (const Section& section : table.sections)
        if (!section.label.empty())
            table.constants.push_back({"OFFSET_" + section.label, section.offset});
    table.description = fmt::format("{} of {} bytes: {}", packing == Packing::Rle ? "RLE" : "ZX0 version 2",
                                    table.bytes.size(), table.description);
    const Bytes plain = std::exchange(table.bytes, {});
    table.sections.clear();
    table.add(packing == Packing::Rle ? packRle(plain) : packZx0(plain));
    return {};
}

/// A prefix can take a label past what sjasmplus tells apart. A sum of the whole name then stands for its end.
void shortenName(Constant& constant) {
    constexpr int sumLetters = 9;
    if (std::string& name = constant.name; name.size() > longestLabel)
        name = fmt::format("{:.{}}_{:08x}", name, longestLabel - sumLetters,
                           crc32_z(0, asBytes(name).data(), name.size()));
}

void addShapes(PlacedTable& table) {
    for (const Section& section : table.sections) {
        if (section.shape != Point()) {
            const std::string& label = section.label.empty() ? table.label : section.label;
            table.constants.push_back({"WIDTH_" + label, section.shape.x});
            table.constants.push_back({"HEIGHT_" + label, section.shape.y});
        }
    }
}

std::optional<PlacedTable> pointersInto(const PlacedTable& table) {
    PlacedTable pointers{{"POINTERS_" + table.label, "the address of each picture in " + table.label}};
    Bytes words;
    for (const Section& section : table.sections) {
        if (isPicture(table, section) && !section.label.empty()) {
            pointers.pointers.push_back(section.label);
            appendWord(words, table.address.value_or(0) + section.offset);
        }
    }
    pointers.add(words);
    return words.empty() ? std::nullopt : std::optional(std::move(pointers));
}

} // namespace

std::vector<OptionalTable> optionalTables(Machine machine) {
    std::vector<OptionalTable> tables;
    std::ranges::copy_if(allOptionalTables, std::back_inserter(tables),
                         [&](const OptionalTable& table) { return table.machine.value_or(machine) == machine; });
    return tables;
}

bool namesTable(const ExportSettings& settings, std::string_view label) {
    const auto capital = [](char letter) { return upperCase(letter); };
    return std::ranges::any_of(settings.tables, [&](const std::string& named) {
        return std::ranges::equal(named, label, {}, capital, capital);
    });
}

bool namesCompiledSprites(const ExportSettings& settings) {
    return namesTable(settings, "compiled") || namesWithPrefix(settings, "DRAW_");
}

bool namesPixels(const ExportSettings& settings) {
    return namesTable(settings, "pixels") || namesWithPrefix(settings, "PIX_") || namesWithPrefix(settings, "MASK_");
}

Result<Tables> chosenTables(const Project& project, const ExportSettings& settings) {
    Tables made;
    for (const OptionalTable& optional : optionalTables(project.machine)) {
        const bool named =
            optional.label == "compiled" ? namesCompiledSprites(settings) : namesTable(settings, optional.label);
        // One that is not named is still listed, for the message about an unknown label.
        auto table = named ? optional.make(project, settings) : Table();
        if (!table)
            return passOn(table);
        table->label = optional.label;
        table->onlyWhenNamed = true;
        if (table->description.empty())
            table->description = optional.description;
        made.push_back(std::move(*table));
    }
    if (project.machine == Machine::Cpc && namesPixels(settings) && settings.layout != SpriteLayout()) {
        auto pixels = laidOutPixels(project.cpc, settings.layout);
        if (!pixels)
            return passOn(pixels);
        made.push_back(std::move(*pixels));
    }
    return exportableTables(project, settings.tables, std::move(made));
}

Result<PlacedTables> placeTables(Tables tables, const ExportSettings& settings) {
    constexpr int page = 256;
    constexpr int addressSpace = 0x10000;
    PlacedTables placed;
    std::optional<int> address = settings.origin;
    const auto place = [&](PlacedTable table) {
        if (settings.sizes)
            table.constants.insert(table.constants.begin(), {"SIZE_" + table.label, sizeOf(table.bytes)});
        std::ranges::for_each(table.constants, shortenName);
        if (address) {
            table.padding = settings.aligned ? (page - *address % page) % page : 0;
            table.address = *address + table.padding;
            address = *table.address + sizeOf(table.bytes);
        }
        placed.push_back(std::move(table));
    };
    for (Table& plain : tables) {
        PlacedTable table{std::move(plain)};
        if (settings.sizes)
            addShapes(table);
        if (settings.packing != Packing::None && !table.isCode()) {
            if (settings.pointers && pointersInto(table))
                return failure("pointers cannot lead into {}, which is packed", table.label);
            if (const auto packed = pack(table, settings.packing); !packed)
                return passOn(packed);
        }
        place(std::move(table));
        if (auto pointers = settings.pointers ? pointersInto(placed.back()) : std::nullopt)
            place(std::move(*pointers));
    }
    if (address > addressSpace)
        return failure("from #{:04X} the tables run {} bytes past the end of memory", settings.origin.value_or(0),
                       address.value_or(0) - addressSpace);
    return placed;
}

} // namespace lutin
