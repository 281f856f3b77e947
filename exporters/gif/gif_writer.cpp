#include "exporters/gif/gif_writer.hpp"

#include <QRect>

#include <gif_lib.h>

#include <cmath>

namespace lutin {
namespace {

constexpr int shortestGifDelay = 2;
constexpr int longestGifDelay = 60000;
constexpr std::uint8_t unchangedPixel = 16;

/// The palette and `unchangedPixel`, filled up to a power of two.
struct GifColours {
    explicit GifColours(const Palette& palette) {
        std::ranges::transform(palette, colours.begin(), [](Rgb colour) {
            const auto value = static_cast<int>(colour);
            return GifColorType{lowByte(value >> 16), highByte(value), lowByte(value)};
        });
    }

    std::array<GifColorType, 32> colours{};
    ColorMapObject map{32, 5, false, colours.data()};
};

int appendToFile(GifFileType* gif, const GifByteType* bytes, int count) {
    append(*static_cast<Bytes*>(gif->UserData), ByteView(bytes, count));
    return count;
}

} // namespace

GifWriter::~GifWriter() {
    if (gif_ != nullptr)
        EGifCloseFile(gif_, nullptr);
}

void GifWriter::add(const Display& display, double microseconds) {
    if (gif_ == nullptr)
        open(display);
    Picture picture = squared(display);
    const int waited = unwrittenHundredths();
    if (waited >= (picture == pending_ ? longestGifDelay : shortestGifDelay))
        writePending(waited);
    pending_ = std::move(picture);
    microseconds_ += microseconds;
}

Bytes GifWriter::finish() {
    if (gif_ != nullptr) {
        writePending(std::max(unwrittenHundredths(), shortestGifDelay));
        EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
    }
    return std::move(file_);
}

void GifWriter::open(const Display& first) {
    width_ = first.pixels.width() * std::max(qRound(first.pixelAspect), 1);
    height_ = first.pixels.height() * std::max(qRound(1 / first.pixelAspect), 1);
    filePalette_ = first.palette;
    gif_ = EGifOpen(&file_, appendToFile, nullptr);
    if (gif_ == nullptr)
        throw std::bad_alloc();
    EGifSetGifVersion(gif_, true);
    const GifColours colours(filePalette_);
    EGifPutScreenDesc(gif_, width_, height_, 8, 0, &colours.map);

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<std::uint8_t, 3> forEver{1, 0, 0};
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_, sizeOf(looping), looping.data());
    EGifPutExtensionBlock(gif_, sizeOf(forEver), forEver.data());
    EGifPutExtensionTrailer(gif_);
}

GifWriter::Picture GifWriter::squared(const Display& display) const {
    std::vector<int> columns(width_);
    for (int x = 0; x < width_; ++x)
        columns[x] = x * display.pixels.width() / width_;
    Picture picture{Bytes(static_cast<std::size_t>(width_) * height_), display.palette};
    auto pixel = picture.pixels.begin();
    for (int y = 0; y < height_; ++y) {
        const ByteView row = display.pixels.row(y * display.pixels.height() / height_);
        pixel = std::ranges::transform(columns, pixel, [&](int x) { return row[x]; }).out;
    }
    return picture;
}

int GifWriter::unwrittenHundredths() const {
    return static_cast<int>(std::llround(microseconds_ / 10000) - writtenHundredths_);
}

void GifWriter::writePending(int hundredths) {
    Bytes pixels = pending_.pixels;
    QRect changed(0, 0, width_, height_);
    if (shown_ && shown_->palette == pending_.palette) {
        std::ranges::transform(pixels, shown_->pixels, pixels.begin(),
                               [](std::uint8_t now, std::uint8_t was) { return now == was ? unchangedPixel : now; });
        changed = {};
        for (int y = 0; y < height_; ++y) {
            const auto row = std::span(pixels).subspan(static_cast<std::size_t>(y) * width_, width_);
            const auto differs = [](std::uint8_t pixel) { return pixel != unchangedPixel; };
            const auto left = static_cast<int>(std::ranges::find_if(row, differs) - row.begin());
            if (left < width_) {
                const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), differs));
                changed |= QRect(left, y, end - left, 1);
            }
        }
        if (changed.isEmpty())
            changed = {0, 0, 1, 1};
    }

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, sizeOf(extension), extension.data());
    const GifColours colours(pending_.palette);
    EGifPutImageDesc(gif_, changed.x(), changed.y(), changed.width(), changed.height(), false,
                     pending_.palette == filePalette_ ? nullptr : &colours.map);
    for (int y = changed.top(); y <= changed.bottom(); ++y)
        EGifPutLine(gif_, &pixels[y * width_ + changed.x()], changed.width());
    shown_ = pending_;
    writtenHundredths_ += hundredths;
}

} // namespace lutin
