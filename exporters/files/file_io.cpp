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

/// A short write has no cause. Only the one after it says that the disc is full.
bool writeWhole(QSaveFile& file, std::string_view rest) {
    while (!rest.empty()) {
        const qint64 written = file.write(rest.data(), std::ssize(rest));
        if (written <= 0)
            return false;
        rest.remove_prefix(written);
    }
    return true;
}

Result<> writeTogether(const std::vector<OutputFile>& files) {
    const auto failed = [&](std::size_t index, const QSaveFile& draft) {
        return failureAt(files[index].path, 0, "cannot be written: {}", draft.errorString().toStdString());
    };
    std::deque<QSaveFile> drafts;
    for (const auto& [path, content] : files) {
        // QSaveFile reads a link's ".." in its own way, and must write where `isInside` has looked.
        const QFileInfo target(QString::fromStdString(realPath(path)));
        if (!target.dir().exists())
            return failureAt(path, 0, "cannot be written: its folder does not exist");
        if (target.exists() && !target.isFile())
            return failureAt(path, 0, "cannot be written: it is a folder or a device");
        QSaveFile& draft = drafts.emplace_back(target.filePath());
        if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeWhole(draft, asText(content)))
            return failed(drafts.size() - 1, draft);
    }
    for (std::size_t index = 0; index < drafts.size(); ++index)
        if (!drafts[index].commit())
            return failed(index, drafts[index]);
    return {};
}

} // namespace

Result<Bytes> readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        return failureAt(path, 0, "cannot be read: {}", file.errorString().toStdString());
    // A pipe has no size, so the read is bounded too. Qt reserves whatever it is asked for.
    const qint64 wanted = file.size() > 0 ? file.size() : limits::fileBytes + 1;
    const QByteArray content = file.size() > limits::fileBytes ? QByteArray() : file.read(wanted);
    if (std::max<qint64>(file.size(), content.size()) > limits::fileBytes)
        return failureAt(path, 0, "is larger than the limit of {} MiB", limits::fileBytes >> 20);
    if (file.error() != QFile::NoError)
        return failureAt(path, 0, "cannot be read: {}", file.errorString().toStdString());
    return Bytes(content.begin(), content.end());
}

Result<> writeFile(const std::string& path, ByteView content) {
    return writeTogether({{path, content}});
}

bool isUpToDate(const OutputFile& file) {
    const QFileInfo info(QString::fromStdString(file.path));
    if (!info.isFile() || info.size() != std::ssize(file.content))
        return false;
    const auto old = readFile(file.path);
    return old && std::ranges::equal(*old, file.content);
}

Result<> updateFiles(const std::vector<OutputFile>& files) {
    std::vector<OutputFile> changed;
    std::ranges::remove_copy_if(files, std::back_inserter(changed), isUpToDate);
    return writeTogether(changed);
}

bool isSameFile(const std::string& path, const std::string& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(QString::fromStdString(path)).filesystemFilePath(),
                                       QFileInfo(QString::fromStdString(other)).filesystemFilePath(), missing);
}

std::string realPath(const std::string& path) {
    // weakly_canonical stops at a link whose target does not exist yet, and a write does not.
    constexpr int mostLinks = 40;
    std::error_code fault;
    auto place = std::filesystem::absolute(QFileInfo(QString::fromStdString(path)).filesystemFilePath(), fault);
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(place, fault); ++links)
        place = place.parent_path() / std::filesystem::read_symlink(place, fault);
    const auto resolved = std::filesystem::weakly_canonical(place, fault);
    return QFileInfo(fault ? place.lexically_normal() : resolved).filePath().toStdString();
}

bool isInside(const std::string& path, const std::string& folder) {
    const std::string top = realPath(folder.empty() ? "." : folder);
    return realPath(path).starts_with(top.ends_with('/') ? top : top + '/');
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
