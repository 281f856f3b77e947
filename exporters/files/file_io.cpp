#include "exporters/files/file_io.hpp"

#include "model/base/limits.hpp"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lutin {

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
    QSaveFile file(QString::fromStdString(path));
    const auto size = static_cast<qint64>(content.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(content).data(), size) != size || !file.commit())
        return failureAt(path, 0, "cannot be written: {}", file.errorString().toStdString());
    return {};
}

std::string extensionOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace lutin
