#pragma once

#include "model/hardware/colour.hpp"

#include <optional>

struct GifFileType;

namespace lutin {

/// Makes a looping GIF in square pixels. Each frame holds only what differs from the one before.
class GifWriter {
public:
    GifWriter() = default;
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// The first picture sets the size, to which later ones are stretched. A GIF counts in hundredths of a second and
    /// viewers slow down a frame of only one, so a picture may be left out; the whole keeps its length.
    void add(const Display& display, double microseconds);
    /// The file, which is empty if nothing was added.
    Bytes finish();

private:
    struct Picture {
        Bytes pixels;
        Palette palette{};

        bool operator==(const Picture&) const = default;
    };

    void open(const Display& first);
    Picture squared(const Display& display) const;
    int unwrittenHundredths() const;
    void writePending(int hundredths);

    Bytes file_;
    GifFileType* gif_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    Palette filePalette_{};
    std::optional<Picture> shown_;
    Picture pending_; ///< waits until its length is known
    double microseconds_ = 0;
    std::int64_t writtenHundredths_ = 0;
};

} // namespace lutin
