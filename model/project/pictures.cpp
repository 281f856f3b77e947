#include "model/project/pictures.hpp"

#include <algorithm>

namespace lutin {
namespace {

/// The width in bytes and the height at which each sprite is exported.
std::vector<Point> exportedSizes(const CpcContent& content) {
    std::vector<Point> sizes;
    Point largest;
    for (const Sprite& sprite : content.sprites) {
        sizes.push_back({cpc::byteWidth(sprite.width(), content.mode), sprite.height()});
        largest = {std::max(largest.x, sizes.back().x), std::max(largest.y, sizes.back().y)};
    }
    if (content.intervals == Intervals::Fixed)
        std::ranges::fill(sizes, largest);
    return sizes;
}

} // namespace

int pictureCount(const CpcContent& content) {
    return pictureNumber(content, {sizeOf(content.sprites), 0}) - 1;
}

int pictureNumber(const CpcContent& content, FrameIndex index) {
    int number = 1 + index.frame;
    for (int sprite = 0; sprite < index.sprite; ++sprite)
        number += sizeOf(content.sprites[sprite].frames);
    return number;
}

std::optional<FrameIndex> findPicture(const CpcContent& content, int number) {
    int frame = number - 1;
    for (int sprite = 0; frame >= 0 && sprite < sizeOf(content.sprites); ++sprite) {
        if (frame < sizeOf(content.sprites[sprite].frames))
            return FrameIndex{sprite, frame};
        frame -= sizeOf(content.sprites[sprite].frames);
    }
    return std::nullopt;
}

std::vector<Grid> packedPictures(const CpcContent& content) {
    const auto sizes = exportedSizes(content);
    std::vector<Grid> pictures;
    for (int sprite = 0; sprite < sizeOf(sizes); ++sprite)
        for (const Frame& frame : content.sprites[sprite].frames)
            pictures.push_back(cpc::pack(frame.pens, content.mode).cut({}, sizes[sprite].x, sizes[sprite].y));
    return pictures;
}

int spriteTableBytes(const CpcContent& content) {
    const auto sizes = exportedSizes(content);
    int bytes = content.intervals == Intervals::Fixed ? 3 : 1 + 4 * pictureCount(content);
    for (int sprite = 0; sprite < sizeOf(sizes); ++sprite)
        bytes += sizes[sprite].x * sizes[sprite].y * sizeOf(content.sprites[sprite].frames);
    return bytes;
}

std::vector<int> animationOrder(const Sprite& sprite) {
    std::vector<int> order;
    order.reserve(2 * sprite.frames.size());
    for (int frame = 0; frame < sizeOf(sprite.frames); ++frame)
        order.push_back(frame);
    for (int frame = sizeOf(sprite.frames) - 2; sprite.pingPong && frame > 0; --frame)
        order.push_back(frame);
    return order;
}

} // namespace lutin
