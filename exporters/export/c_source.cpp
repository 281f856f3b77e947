#include "exporters/export/listing.hpp"
#include "exporters/export/table_formats.hpp"
#include "exporters/files/file_io.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

void appendArray(std::string& out, const Table& table, const ByteSpeller& speller) {
    out += fmt::format("unsigned char {}[{}] = {{\n", table.label, std::max(sizeOf(table.bytes), 1));
    for (const Section& section : table.sections) {
        if (!section.comment.empty())
            out += fmt::format("    // {}\n", commentText(section.comment, false));
        for (const ByteView bytes : speller.lines(table, section)) {
            speller.append(out.append("    "), bytes);
            out += ",\n";
        }
    }
    out += table.bytes.empty() ? "    0 // C has no empty arrays\n};\n" : "};\n";
}

std::string cSource(const PlacedTables& tables, const ExportSettings& settings) {
    const bool isHeader = extensionOf(settings.file) == "h";
    const ByteSpeller speller(settings.digits, "0x", "0b");
    WrittenLabels labels(tables);
    std::string out = fmt::format("// {}\n{}", exportBanner, isHeader ? "#pragma once\n" : "");
    out.reserve(speller.roomFor(tables));
    for (const PlacedTable& table : tables) {
        out += fmt::format("\n// {}\n", commentText(tableHeading(table), false));
        for (const auto& [name, value] : table.constants)
            if (labels.isNew(name))
                out += fmt::format("#define {} {}\n", name, value);
        for (const Section& section : table.sections)
            if (labels.isNew(section.label))
                out += fmt::format("#define {} ({} + {})\n", section.label, table.label, section.offset);
        const std::string place = table.address ? fmt::format("__at(0x{:04X}) ", *table.address) : "";
        out += isHeader ? "static const " : "const ";
        if (table.pointers.empty())
            appendArray(out.append(place), table, speller);
        else
            out += fmt::format("unsigned char* const {}{}[{}] = {{\n    {}\n}};\n", place, table.label,
                               table.pointers.size(), fmt::join(table.pointers, ",\n    "));
    }
    return out;
}

} // namespace

Result<Bytes> renderC(const Project& project, const ExportSettings& settings) {
    if (settings.aligned && !settings.origin)
        return failure("C can only align tables from a known origin");
    return labelledTables(project, settings).map([&](const PlacedTables& tables) {
        const std::string source = cSource(tables, settings);
        return Bytes(source.begin(), source.end());
    });
}

} // namespace lutin
