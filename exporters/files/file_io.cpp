#include "exporters/files/file_io.hpp"

#include "model/base/limits.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <deque>
#include <filesystem>

namespace lutin {
namespace {

Result<> writeTogether(const std::vector<OutputFile>& files) {
    const auto failed = [](const QSaveFile& file) {
        return failureAt(file.fileName().toStdString(), 0, "cannot be written: {}", file.errorString().toStdString());
    };
    std::deque<QSaveFile> drafts;
    for (const auto& [path, content] : files) {
        QSaveFile& draft = drafts.emplace_back(QString::fromStdString(path));
        const qint64 size = std::ssize(content);
        if (!draft.open(QIODevice::WriteOnly) || draft.write(asText(content).data(), size) != size || !draft.flush())
            return failed(draft);
    }
    for (QSaveFile& draft : drafts)
        if (!draft.commit())
            return failed(draft);
    return {};
}

} // namespace

Result<Bytes> readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        return failureAt(path, 0, "cannot be read: {}", file.errorString().toStdString());
    // A pipe has no size, so the read is bounded too.
    const QByteArray content = file.size() > limits::fileBytes ? QByteArray() : file.read(limits::fileBytes + 1);
    if (std::max<qint64>(file.size(), content.size()) > limits::fileBytes)
        return failureAt(path, 0, "is larger than the limit of {} MiB", limits::fileBytes >> 20);
    if (file.error() != QFile::NoError)
        return failureAt(path, 0, "cannot be read: {}", file.errorString().toStdString());
    return Bytes(content.begin(), content.end());
}

Result<> writeFile(const std::string& path, ByteView content) {
    return writeTogether({{path, content}});
}

Result<> updateFiles(const std::vector<OutputFile>& files) {
    std::vector<OutputFile> changed;
    std::ranges::copy_if(files, std::back_inserter(changed), [](const OutputFile& file) {
        const QFileInfo info(QString::fromStdString(file.path));
        if (!info.isFile() || info.size() != std::ssize(file.content))
            return true;
        const auto old = readFile(file.path);
        return !old || !std::ranges::equal(*old, file.content);
    });
    return writeTogether(changed);
}

bool isSameFile(const std::string& path, const std::string& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(QString::fromStdString(path)).filesystemFilePath(),
                                       QFileInfo(QString::fromStdString(other)).filesystemFilePath(), missing);
}

std::string fileNameOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

std::string folderOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).path().toStdString();
}

std::string pathWithin(const std::string& folder, const std::string& path) {
    if (folder.empty() || folder == ".")
        return path;
    return QDir(QString::fromStdString(folder)).filePath(QString::fromStdString(path)).toStdString();
}

std::string extensionOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace lutin
