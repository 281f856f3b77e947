#include "exporters/export/export.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/export/listing.hpp"
#include "exporters/files/file_io.hpp"

#include <QFile>
#include <QFileInfo>

#include <map>

namespace lutin {
namespace {

Result<> updateSource(const Project& project, const ExportSettings& settings, ExportedFile& file) {
    return updateInPlace(project, settings, asText(file.content), file.path).map([&](const UpdatedSource& source) {
        file.content.assign(source.text.begin(), source.text.end());
    });
}

} // namespace

Result<ExportedFiles> prepareExport(const Project& project, const ExportSettings& settings, const std::string& folder) {
    if (settings.inPlace) {
        const std::string path = pathWithin(folder, settings.file);
        return readFile(path).and_then([&](Bytes text) {
            ExportedFiles files;
            files.push_back({path, std::move(text)});
            return updateSource(project, settings, files[0]).map([&] { return std::move(files); });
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
    std::map<std::string, int> updatedSources;
    for (const ExportSettings& settings : exports) {
        // Several updates of one source, each with its own tables and options, build on each other.
        if (settings.inPlace) {
            const auto [earlier, isNew] =
                updatedSources.emplace(realPath(pathWithin(folder, settings.file)), sizeOf(prepared));
            if (!isNew) {
                if (const auto updated = updateSource(project, settings, prepared[earlier->second]); !updated)
                    return passOn(updated);
                continue;
            }
        }
        auto files = prepareExport(project, settings, folder);
        if (!files)
            return passOn(files);
        std::ranges::move(*files, std::back_inserter(prepared));
    }
    return prepared;
}

Result<> writeExportedFiles(const ExportedFiles& prepared, const std::string& projectPath) {
    std::vector<OutputFile> files;
    std::map<std::string, const Bytes*> contents;
    for (const ExportedFile& file : prepared) {
        if (isSameFile(file.path, projectPath))
            return failureAt(file.path, 0, "is the project itself, so nothing was exported");
        if (const auto [earlier, isNew] = contents.emplace(realPath(file.path), &file.content); isNew)
            files.push_back({file.path, file.content});
        else if (*earlier->second != file.content)
            return failureAt(file.path, 0, "is written by two exports, so nothing was exported");
    }
    return updateFiles(files);
}

} // namespace lutin
