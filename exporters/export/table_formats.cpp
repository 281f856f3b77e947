#include "exporters/export/table_formats.hpp"

#include "exporters/assembler/source_writer.hpp"

#include <fmt/ranges.h>

namespace lutin {

Result<Bytes> renderSource(const Project& project, const ExportSettings& settings) {
    const auto* dialect = std::ranges::find(dialects, settings.dialect, &Dialect::name);
    if (dialect == dialects.end())
        return failure("there is no dialect {}; choose from {}", settings.dialect, fmt::join(dialectNames(), ", "));
    return exportableTables(project, settings.tables).map([&](const Tables& tables) {
        const std::string source = assemblerSource(tables, *dialect);
        return Bytes(source.begin(), source.end());
    });
}

Result<Bytes> renderBinary(const Project& project, const ExportSettings& settings) {
    return exportableTables(project, settings.tables).map([](const Tables& tables) {
        Bytes bytes;
        for (const Table& table : tables)
            append(bytes, table.bytes);
        return bytes;
    });
}

std::vector<std::string> dialectNames() {
    std::vector<std::string> names(dialects.size());
    std::ranges::transform(dialects, names.begin(), &Dialect::name);
    return names;
}

} // namespace lutin
