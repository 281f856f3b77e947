#include "exporters/export/export.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/export/listing.hpp"
#include "exporters/files/file_io.hpp"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace lutin {
namespace {

std::filesystem::path canonicalPath(const std::string& path) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(QFileInfo(QString::fromStdString(path)).filesystemAbsoluteFilePath(),
                                             unreadable);
}

} // namespace

Result<ExportedFiles> prepareExport(const Project& project, const ExportSettings& settings, const std::string& folder) {
    if (settings.inPlace) {
        const std::string path = pathWithin(folder, settings.file);
        return readFile(path)
            .and_then([&](const Bytes& text) { return updateInPlace(project, settings, asText(text), path); })
            .map([&](const UpdatedSource& source) {
                return ExportedFiles{{path, Bytes(source.text.begin(), source.text.end())}};
            });
    }
    return renderExportFiles(project, settings).map([&](ExportedFiles files) {
        for (ExportedFile& file : files)
            file.path = pathWithin(folder, file.path);
        return files;
    });
}

bool replacesUsersSource(const ExportSettings& settings, const std::string& folder) {
    const ExportFormat* format = exportFormatOf(settings.file);
    const QFileInfo info(QString::fromStdString(pathWithin(folder, settings.file)));
    if (settings.inPlace || format == nullptr || format->kind >= FormatKind::Binary || !info.isFile() ||
        info.size() == 0)
        return false;
    QFile file(info.filePath());
    constexpr int longestFirstLine = 100;
    return !file.open(QIODevice::ReadOnly) ||
           !file.readLine(longestFirstLine).contains(QByteArrayView(exportBanner.data(), sizeOf(exportBanner)));
}

Result<ExportedFiles> prepareExports(const Project& project, const std::vector<ExportSettings>& exports,
                                     const std::string& folder) {
    ExportedFiles prepared;
    for (const ExportSettings& settings : exports) {
        auto files = prepareExport(project, settings, folder);
        if (!files)
            return passOn(files);
        std::ranges::move(*files, std::back_inserter(prepared));
    }
    return prepared;
}

Result<> writeExportedFiles(const ExportedFiles& prepared, const std::string& projectPath) {
    std::vector<OutputFile> files;
    std::map<std::filesystem::path, const Bytes*> contents;
    for (const ExportedFile& file : prepared) {
        if (isSameFile(file.path, projectPath))
            return failureAt(file.path, 0, "is the project itself, so nothing was exported");
        if (const auto [earlier, isNew] = contents.emplace(canonicalPath(file.path), &file.content); isNew)
            files.push_back({file.path, file.content});
        else if (*earlier->second != file.content)
            return failureAt(file.path, 0, "is written by two exports, so nothing was exported");
    }
    return updateFiles(files);
}

Result<> writeExports(const Project& project, const std::vector<ExportSettings>& exports, const std::string& folder,
                      const std::string& projectPath) {
    return prepareExports(project, exports, folder).and_then([&](const ExportedFiles& files) {
        return writeExportedFiles(files, projectPath);
    });
}

bool leavesFolder(const ExportSettings& settings, const std::string& folder) {
    const std::string path = pathWithin(folder, settings.file);
    // A link whose target does not exist yet is followed by the write, though not by weakly_canonical.
    const QFileInfo file(QString::fromStdString(path));
    const auto target = canonicalPath(file.isSymLink() ? file.symLinkTarget().toStdString() : path);
    const auto relative = target.lexically_relative(canonicalPath(folder));
    return relative.empty() || *relative.begin() == "..";
}

} // namespace lutin
