#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"

#include <QFileInfo>

#include <filesystem>

namespace lutin {
namespace {

std::filesystem::path resolvedPath(const std::string& path) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(QFileInfo(QString::fromStdString(path)).filesystemAbsoluteFilePath(),
                                             unreadable);
}

} // namespace

Result<> writeExports(const Project& project, const std::vector<ExportSettings>& exports, const std::string& folder,
                      const std::string& projectPath) {
    ExportedFiles rendered;
    for (const ExportSettings& settings : exports) {
        auto files = renderExportFiles(project, settings);
        if (!files)
            return passOn(files);
        std::ranges::move(*files, std::back_inserter(rendered));
    }
    std::vector<OutputFile> files;
    for (const ExportedFile& file : rendered) {
        files.push_back({pathWithin(folder, file.path), file.content});
        if (isSameFile(files.back().path, projectPath))
            return failureAt(files.back().path, 0, "is the project itself, so nothing was exported");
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
