#include "exporters/export/table_formats.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/source_writer.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/cpc_media.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

/// Code comes first, where it can be called.
Tables withDataJoined(Tables tables) {
    Tables joined;
    Table data{"DATA", "the tables back to back"};
    for (Table& table : tables) {
        if (table.isCode())
            joined.push_back(std::move(table));
        else
            data.add(table.bytes);
    }
    if (!data.sections.empty())
        joined.push_back(std::move(data));
    return joined;
}

Bytes withBsaveHeader(ByteView data, int address) {
    Bytes file{0xFE};
    appendWord(file, address);
    appendWord(file, address + sizeOf(data) - 1);
    appendWord(file, address);
    append(file, data);
    return file;
}

} // namespace

Result<PlacedTables> labelledTables(const Project& project, const ExportSettings& settings) {
    return chosenTables(project, settings).and_then([&](Tables tables) {
        return placeTables(std::move(tables), settings);
    });
}

Result<PlacedTables> bareTables(const Project& project, const ExportSettings& settings) {
    if (settings.pointers && (!settings.origin || settings.packing != Packing::None))
        return failure("without labels, pointers need an origin and tables that are not packed");
    ExportSettings fromZero = settings;
    if (settings.aligned)
        fromZero.origin = settings.origin.value_or(0);
    return chosenTables(project, settings).and_then([&](Tables tables) {
        return placeTables(settings.packing == Packing::None ? std::move(tables) : withDataJoined(std::move(tables)),
                           fromZero);
    });
}

Result<Bytes> renderSource(const Project& project, const ExportSettings& settings) {
    const auto* dialect = std::ranges::find(dialects, settings.dialect, &Dialect::name);
    if (dialect == dialects.end())
        return failure("there is no dialect {}; choose from {}", settings.dialect, fmt::join(dialectNames(), ", "));
    if (settings.aligned && !settings.origin && dialect->align.empty())
        return failure("{} can only align tables from a known origin", dialect->name);
    return labelledTables(project, settings).map([&](const PlacedTables& tables) {
        const std::string source = assemblerSource(tables, *dialect, settings);
        return Bytes(source.begin(), source.end());
    });
}

Result<Bytes> renderBinary(const Project& project, const ExportSettings& settings) {
    if (settings.header && !settings.origin)
        return failure("a header needs an origin, which is where the file is loaded");
    const auto tables = bareTables(project, settings);
    if (!tables)
        return passOn(tables);
    Bytes bytes;
    for (const PlacedTable& table : *tables) {
        bytes.resize(bytes.size() + table.padding);
        append(bytes, table.bytes);
    }
    if (!settings.header)
        return bytes;
    if (bytes.empty() || bytes.size() > 0xFFFF)
        return failure("a header describes 1 to 65535 bytes, and these tables have {}", bytes.size());
    const int address = settings.origin.value_or(0);
    return project.machine == Machine::Cpc ? withAmsdosHeader(settings.file, bytes, address, 0)
                                           : withBsaveHeader(bytes, address);
}

std::vector<std::string> dialectNames() {
    std::vector<std::string> names(dialects.size());
    std::ranges::transform(dialects, names.begin(), &Dialect::name);
    return names;
}

} // namespace lutin
