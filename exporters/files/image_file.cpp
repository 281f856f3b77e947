#include "exporters/files/image_file.hpp"

#include "exporters/files/file_io.hpp"
#include "model/base/limits.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

namespace lutin {
namespace {

class PictureFile {
public:
    explicit PictureFile(ByteView file) : data_(QByteArray::fromRawData(asText(file).data(), sizeOf(file))) {
        [[maybe_unused]] static const bool isSetUp = [] {
            QLoggingCategory::setFilterRules("qt.gui.imageio=false"); // libpng complains of profiles that we ignore
            QImageReader::setAllocationLimit(0);                      // sizes are checked against our own limits
            return true;
        }();
        // Naming the format spares the search through Qt's plug-ins, which takes longer than most pictures do.
        reader_.setAutoDetectImageFormat(!isPng());
    }

    Result<QSize> size() {
        const QSize size = statedSize().isEmpty() && reader_.canRead() ? reader_.size() : statedSize();
        if (size.isEmpty())
            return failure("is not a PNG, GIF, BMP or JPEG picture, or is damaged");
        return checkImageSize(size.width(), size.height()).map([&] { return size; });
    }

    int frameCount() const { return std::max(1, reader_.imageCount()); }

    Result<QImage> nextFrame(QSize size) {
        QImage frame = reader_.read();
        return frame.size() == size ? Result<QImage>(std::move(frame)) : failure("is a damaged picture");
    }

private:
    bool isPng() const { return data_.startsWith("\x89PNG"); }

    /// Qt calls a picture of a huge size damaged, so its header is asked first, and the limit can be named.
    QSize statedSize() const {
        const auto side = [](qint64 number) { return static_cast<int>(std::min<qint64>(std::abs(number), INT_MAX)); };
        if (data_.size() < 26)
            return {};
        const char* header = data_.constData();
        if (isPng() && data_.mid(12, 4) == "IHDR")
            return {side(qFromBigEndian<quint32>(header + 16)), side(qFromBigEndian<quint32>(header + 20))};
        if (data_.startsWith("GIF8"))
            return {qFromLittleEndian<quint16>(header + 6), qFromLittleEndian<quint16>(header + 8)};
        if (data_.startsWith("BM") && qFromLittleEndian<quint32>(header + 14) == 40)
            return {side(qFromLittleEndian<qint32>(header + 18)), side(qFromLittleEndian<qint32>(header + 22))};
        return {};
    }

    QByteArray data_;
    QBuffer buffer_{&data_};
    QImageReader reader_{&buffer_, isPng() ? "png" : ""};
};

} // namespace

Result<> checkImageSize(std::int64_t width, std::int64_t height, std::int64_t count) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::imageSide)
        return failure("is {}x{}, and the limit is 1 to {} pixels a side", width, height, limits::imageSide);
    if (width * height * count > limits::imageSide * limits::imageSide)
        return failure("has {0} pictures of {1}x{2}, and the limit is {3}x{3} pixels in all", count, width, height,
                       limits::imageSide);
    return {};
}

Result<QSize> pictureSize(ByteView file) {
    return PictureFile(file).size();
}

Result<QImage> readPicture(ByteView file) {
    PictureFile picture(file);
    return picture.size().and_then([&](QSize size) { return picture.nextFrame(size); });
}

Result<std::vector<QImage>> readPictureFrames(ByteView file) {
    PictureFile picture(file);
    const auto size = picture.size();
    if (!size)
        return passOn(size);
    const int count = picture.frameCount();
    if (count > limits::pictures)
        return failure("has more than the limit of {} frames", limits::pictures);
    if (const auto fits = checkImageSize(size->width(), size->height(), count); !fits)
        return passOn(fits);
    std::vector<QImage> frames;
    while (sizeOf(frames) < count) {
        auto frame = picture.nextFrame(*size);
        if (!frame)
            return passOn(frame);
        frames.push_back(std::move(*frame));
    }
    return frames;
}

} // namespace lutin
