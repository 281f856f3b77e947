#include "tests/support/testing.hpp"

#include "exporters/examples.hpp"
#include "exporters/game/make_image.hpp"
#include "exporters/gif/gif_writer.hpp"
#include "exporters/gif/run_gif.hpp"

#include <QBuffer>
#include <QImageReader>

using namespace lutin;
using namespace lutin::test;

namespace {

struct GifFrame {
    QImage image;
    int endMilliseconds = 0;
};

/// As Qt's own decoder, which is not giflib, sees them.
std::vector<GifFrame> decodeGif(const Bytes& file) {
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(file.data()), sizeOf(file));
    QImageReader reader(&buffer, "gif");
    std::vector<GifFrame> frames;
    for (int time = 0; reader.canRead();) {
        const QImage image = reader.read();
        frames.push_back({image, time += reader.nextImageDelay()});
    }
    return frames;
}

bool shows(const QImage& image, const Display& display) {
    if (image.width() != qRound(display.pixels.width() * display.pixelAspect))
        return false;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if ((image.pixel(x, y) & 0xFFFFFF) !=
                display.palette[display.pixels.at(x * display.pixels.width() / image.width(), y)])
                return false;
    return true;
}

} // namespace

TEST_CASE("A GIF shows each picture at its time, through any change of pixels or colours") {
    checkProperty([] {
        Display display{Grid(*rc::gen::inRange(1, 20), *rc::gen::inRange(1, 20)), {}, *rc::gen::element(1.0, 2.0)};
        GifWriter writer;
        std::vector<Display> added;
        for (int count = *rc::gen::inRange(1, 12); count > 0; --count) {
            for (int changes = *rc::gen::inRange(0, 4); changes > 0; --changes)
                display.pixels.set(*rc::gen::inRange(0, display.pixels.width()),
                                   *rc::gen::inRange(0, display.pixels.height()), lowByte(*rc::gen::inRange(0, 16)));
            if (*rc::gen::arbitrary<bool>())
                display.palette[*rc::gen::inRange(0, 16)] = *rc::gen::inRange(0, 0x1000000);
            writer.add(added.emplace_back(display), 40000);
        }
        const auto frames = decodeGif(writer.finish());
        RC_ASSERT(frames.back().endMilliseconds == 40 * sizeOf(added));
        for (int index = 0; index < sizeOf(added); ++index) {
            const auto frame = std::ranges::upper_bound(frames, 40 * index, {}, &GifFrame::endMilliseconds);
            RC_ASSERT(shows(frame->image, added[index]));
        }
    });
}

TEST_CASE("A GIF of 60 pictures a second keeps its length, with no frame that viewers would slow down") {
    GifWriter writer;
    Display display{Grid(60, 1), {0, 0xFFFFFF}};
    for (int x = 0; x < 60; ++x) {
        display.pixels.set(x, 0, 1);
        writer.add(display, 1e6 / 60);
    }
    const auto frames = decodeGif(writer.finish());
    CHECK(std::abs(frames.back().endMilliseconds - 1000) <= 10);
    for (int index = 1; index < sizeOf(frames); ++index)
        CHECK(frames[index].endMilliseconds - frames[index - 1].endMilliseconds >= 20);
}

TEST_CASE("A run's GIF ends on its last tick, holds only what changed, and can be stopped") {
    Timeline timeline(std::make_shared<GameImage>(required(makePlayImage(required(exampleProject("dungeon")), {}))));
    const int oneFrame = sizeOf(*runGif(timeline, 20000));
    for (int tick = 0; tick < 30; ++tick)
        timeline.advance(0);
    const Bytes gif = *runGif(timeline, 20000);
    const auto frames = decodeGif(gif);
    CHECK(frames.back().endMilliseconds == 31 * 40);
    CHECK(shows(frames.back().image, timeline.game().render()));
    CHECK(sizeOf(gif) < 5 * oneFrame);

    const std::stop_source stopper;
    stopper.request_stop();
    CHECK_FALSE(runGif(timeline, 20000, stopper.get_token()));
}
