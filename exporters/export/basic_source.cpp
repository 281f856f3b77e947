#include "exporters/export/listing.hpp"
#include "exporters/export/table_formats.hpp"

namespace lutin {
namespace {

std::vector<std::string> basicStatements(const PlacedTables& tables, const ByteSpeller& speller) {
    std::vector<std::string> statements{fmt::format("REM {}", exportBanner)};
    const auto addData = [&](const Table& table, const Section& section) {
        for (const ByteView bytes : speller.lines(table, section))
            speller.append(statements.emplace_back("DATA "), bytes);
    };
    for (const PlacedTable& table : tables) {
        const Table padding{.bytes = Bytes(table.padding)};
        addData(padding, {0, table.padding});
        statements.push_back(fmt::format("REM {}, {}", table.label, commentText(tableHeading(table), true)));
        // A line for each instruction would waste BASIC's memory.
        for (const Section& section : table.isCode() ? std::vector<Section>{{0, sizeOf(table.bytes)}} : table.sections)
            addData(table, section);
    }
    return statements;
}

Result<Bytes> numberedLines(const std::vector<std::string>& statements) {
    constexpr int firstLine = 1000;
    constexpr int lastLine = 65529;
    const int step = firstLine + 10 * sizeOf(statements) <= lastLine ? 10 : 1;
    if (firstLine + sizeOf(statements) > lastLine)
        return failure("these tables need {} lines, which is more than BASIC can number", statements.size());
    std::string text;
    for (int index = 0; index < sizeOf(statements); ++index)
        text += fmt::format("{} {}\r\n", firstLine + step * index, statements[index]);
    text += '\x1A'; // ends a text file on both machines' discs
    return Bytes(text.begin(), text.end());
}

} // namespace

Result<Bytes> renderBasic(const Project& project, const ExportSettings& settings) {
    const bool onCpc = project.machine == Machine::Cpc;
    const ByteSpeller speller(settings.digits, onCpc ? "&" : "&H", onCpc ? "&X" : "&B");
    return bareTables(project, settings).and_then([&](const PlacedTables& tables) {
        return numberedLines(basicStatements(tables, speller));
    });
}

} // namespace lutin
