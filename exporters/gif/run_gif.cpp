#include "exporters/gif/run_gif.hpp"

#include "exporters/gif/gif_writer.hpp"

namespace lutin {

std::optional<Bytes> runGif(Timeline timeline, double frameMicroseconds, const std::stop_token& stop,
                            const std::function<void(int)>& onProgress) {
    GifWriter writer;
    const int count = timeline.last() - timeline.first() + 1;
    int percent = 0;
    for (int done = 0; done < count; ++done) {
        if (stop.stop_requested())
            return std::nullopt;
        timeline.seek(timeline.first() + done);
        writer.add(timeline.game().render(), timeline.game().framesPerTick() * frameMicroseconds);
        if (const auto now = static_cast<int>(100LL * done / count); std::exchange(percent, now) != now && onProgress)
            onProgress(now);
    }
    return writer.finish();
}

} // namespace lutin
