#include "exporters/export/export.hpp"

#include "exporters/assembler/source_writer.hpp"
#include "exporters/files/file_io.hpp"

#include <QFileInfo>
#include <fmt/ranges.h>

#include <filesystem>

namespace lutin {
namespace {

Result<Bytes> renderSource(const Tables& tables, const ExportSettings& settings) {
    const auto* dialect = std::ranges::find(dialects, settings.dialect, &Dialect::name);
    if (dialect == dialects.end())
        return failure("there is no dialect {}; choose from {}", settings.dialect, fmt::join(dialectNames(), ", "));
    const std::string source = assemblerSource(tables, *dialect);
    return Bytes(source.begin(), source.end());
}

Result<Bytes> renderBinary(const Tables& tables, const ExportSettings& /*settings*/) {
    Bytes bytes;
    for (const Table& table : tables)
        append(bytes, table.bytes);
    return bytes;
}

struct ExportFormat {
    std::string_view extension;
    Result<Bytes> (*render)(const Tables&, const ExportSettings&);
};

constexpr std::array exportFormats{
    ExportFormat{"asm", renderSource}, ExportFormat{"s", renderSource},   ExportFormat{"z80", renderSource},
    ExportFormat{"inc", renderSource}, ExportFormat{"bin", renderBinary},
};

std::filesystem::path resolvedPath(const std::string& path) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(QFileInfo(QString::fromStdString(path)).filesystemAbsoluteFilePath(),
                                             unreadable);
}

} // namespace

Result<Bytes> renderExport(const Project& project, const ExportSettings& settings) {
    const auto* format = std::ranges::find(exportFormats, extensionOf(settings.file), &ExportFormat::extension);
    if (format == exportFormats.end()) {
        std::vector<std::string_view> known(exportFormats.size());
        std::ranges::transform(exportFormats, known.begin(), &ExportFormat::extension);
        return failureAt(settings.file, 0, "the extension picks the format, and must be one of .{}",
                         fmt::join(known, ", ."));
    }
    return exportableTables(project, settings.tables).and_then([&](const Tables& tables) {
        return format->render(tables, settings);
    });
}

std::vector<std::string> dialectNames() {
    std::vector<std::string> names(dialects.size());
    std::ranges::transform(dialects, names.begin(), &Dialect::name);
    return names;
}

Result<> writeExports(const Project& project, const std::vector<ExportSettings>& exports, const std::string& folder,
                      const std::string& projectPath) {
    std::vector<Bytes> contents;
    contents.reserve(exports.size());
    std::vector<OutputFile> files;
    for (const ExportSettings& settings : exports) {
        const std::string path = pathWithin(folder, settings.file);
        if (isSameFile(path, projectPath))
            return failureAt(path, 0, "is the project itself, so nothing was exported");
        auto content = renderExport(project, settings);
        if (!content)
            return passOn(content);
        files.push_back({path, contents.emplace_back(std::move(*content))});
    }
    return updateFiles(files);
}

bool leavesFolder(const ExportSettings& settings, const std::string& folder) {
    const std::string path = pathWithin(folder, settings.file);
    // A link whose target does not exist yet is followed by the write, though not by weakly_canonical.
    const QFileInfo file(QString::fromStdString(path));
    const auto target = resolvedPath(file.isSymLink() ? file.symLinkTarget().toStdString() : path);
    const auto relative = target.lexically_relative(resolvedPath(folder));
    return relative.empty() || *relative.begin() == "..";
}

} // namespace lutin
