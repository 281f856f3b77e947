#include "exporters/files/image_file.hpp"

#include "exporters/files/file_io.hpp"
#include "model/base/limits.hpp"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QLoggingCategory>

namespace lutin {

Result<> checkImageSize(std::int64_t width, std::int64_t height, std::int64_t count) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::imageSide)
        return failure("is {}x{}, and the limit is 1 to {} pixels a side", width, height, limits::imageSide);
    if (width * height * count > limits::imageSide * limits::imageSide)
        return failure("has {0} pictures of {1}x{2}, and the limit is {3}x{3} pixels in all", count, width, height,
                       limits::imageSide);
    return {};
}

Result<std::vector<QImage>> readImageFrames(const std::string& path) {
    const auto content = readFile(path);
    if (!content)
        return passOn(content);
    QByteArray data = QByteArray::fromRawData(asText(*content).data(), sizeOf(*content));
    QBuffer buffer(&data);
    QLoggingCategory::setFilterRules("qt.gui.imageio=false"); // libpng complains of colour profiles that we ignore
    // Naming the format spares the search through Qt's plug-ins, which takes longer than most pictures do.
    QImageReader reader(&buffer, data.startsWith("\x89PNG") ? "png" : "");
    reader.setAutoDetectImageFormat(reader.format() != "png");
    const QSize size = reader.canRead() ? reader.size() : QSize();
    if (size.isEmpty())
        return failureAt(path, 0, "is not a PNG, GIF, BMP or JPEG picture, or is damaged");
    const int count = std::max(1, reader.imageCount());
    if (const auto fits = checkImageSize(size.width(), size.height(), count); !fits)
        return failureAt(path, 0, "{}", fits.error().cause);
    QImageReader::setAllocationLimit(0); // the size has been checked against our own limits
    std::vector<QImage> frames;
    for (int frame = 0; frame < count; ++frame)
        if (frames.emplace_back(reader.read()).size() != size)
            return failureAt(path, 0, "is a damaged picture");
    return frames;
}

std::string findNamedFile(const std::string& owner, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::string stated = pathWithin(folderOf(owner), name);
    if (QFileInfo(QString::fromStdString(stated)).isFile())
        return stated;
    const QString bare = QString::fromStdString(fileNameOf(name));
    for (const QString& entry : QDir(QString::fromStdString(folderOf(owner))).entryList(QDir::Files))
        if (entry.compare(bare, Qt::CaseInsensitive) == 0)
            return pathWithin(folderOf(owner), entry.toStdString());
    return stated;
}

} // namespace lutin
