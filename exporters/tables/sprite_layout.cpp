#include "exporters/tables/sprite_layout.hpp"

#include "exporters/tables/labels.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "model/base/limits.hpp"

namespace lutin {
namespace {

/// A picture's bytes in the order that they are stored.
Bytes inStoredOrder(const Grid& bytes, const SpriteLayout& layout) {
    std::vector<ByteView> lines;
    for (int index = 0; sizeOf(lines) < bytes.height(); ++index)
        if (const int y = layout.grayCode ? index / 8 * 8 + grayLines[index % 8] : index; y < bytes.height())
            lines.push_back(bytes.row(y));
    Bytes stored(lines.size() * bytes.width());
    for (int line = 0; line < sizeOf(lines); ++line) {
        const bool backwards = layout.order == ByteOrder::Zigzag && line % 2 != 0;
        for (int x = 0; x < bytes.width(); ++x)
            stored[layout.order == ByteOrder::Columns ? x * sizeOf(lines) + line : line * bytes.width() + x] =
                lines[line][backwards ? bytes.width() - 1 - x : x];
    }
    return stored;
}

Bytes interleaved(const Bytes& masks, const Bytes& pixels) {
    Bytes pairs(2 * pixels.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        pairs[2 * index] = masks[index];
        pairs[2 * index + 1] = pixels[index];
    }
    return pairs;
}

std::string layoutDescription(const SpriteLayout& layout) {
    constexpr std::array orders{"by rows", "by columns", "in zigzag"};
    constexpr std::array masks{"", ", each byte after its mask", ", each picture followed by its mask"};
    return fmt::format("every sprite's bytes {}{}{}", orders[static_cast<int>(layout.order)],
                       layout.grayCode ? ", lines in Gray-code order" : "", masks[static_cast<int>(layout.masks)]);
}

void addCopies(std::vector<PictureCopy>& copies, const PictureCopy& plain, const SpriteLayout& layout, int shifts) {
    for (const bool upsideDown : {false, true}) {
        for (const bool mirrored : {false, true}) {
            if ((upsideDown && !layout.upsideDown) || (mirrored && !layout.mirrored))
                continue;
            for (int shift = 0; shift < shifts; ++shift)
                copies.push_back(
                    {fmt::format("{}{}{}{}", plain.name, mirrored ? " flip x" : "", upsideDown ? " flip y" : "",
                                 shift > 0 ? fmt::format(" shift {}", shift) : ""),
                     plain.pens, plain.size, mirrored, upsideDown, shift});
        }
    }
}

} // namespace

std::vector<PictureCopy> pictureCopies(const CpcContent& content, const SpriteLayout& layout) {
    const int shifts = layout.shifted ? cpc::pixelsPerByte(content.mode) : 1;
    Point largest;
    for (const Sprite& sprite : content.sprites)
        largest = {std::max(largest.x, sprite.width()), std::max(largest.y, sprite.height())};
    std::vector<PictureCopy> copies;
    for (const Sprite& sprite : content.sprites) {
        // All shifts have one size, so that one routine draws them.
        Point size = content.intervals == Intervals::Fixed ? largest : Point{sprite.width(), sprite.height()};
        size.x = cpc::byteWidth(size.x + shifts - 1, content.mode);
        for (int frame = 0; frame < sizeOf(sprite.frames); ++frame)
            addCopies(copies, {frameName(sprite, frame), &sprite.frames[frame].pens, size}, layout, shifts);
    }
    return copies;
}

ScreenPicture screenPicture(const CpcContent& content, const SpriteLayout& layout, const PictureCopy& copy) {
    const bool masked = layout.masks != Masks::None;
    const int clearPen = masked ? content.transparentPen.value_or(0) : -1;
    const std::uint8_t allBits = masked ? lowByte(cpc::penCount(content.mode) - 1) : 0;
    const Grid& source = *copy.pens;
    Grid pens(copy.size.x * cpc::pixelsPerByte(content.mode), copy.size.y);
    Grid kept(pens.width(), pens.height(), allBits);
    for (int y = 0; y < source.height(); ++y) {
        const ByteView row = source.row(copy.upsideDown ? source.height() - 1 - y : y);
        const auto penRow = pens.writableRow(y).subspan(copy.shift);
        const auto keptRow = kept.writableRow(y).subspan(copy.shift);
        for (int x = 0; x < sizeOf(row); ++x) {
            if (const std::uint8_t pen = row[copy.mirrored ? sizeOf(row) - 1 - x : x]; pen != clearPen) {
                penRow[x] = pen;
                keptRow[x] = 0;
            }
        }
    }
    return {cpc::pack(pens, content.mode), cpc::pack(kept, content.mode)};
}

Result<Table> laidOutPixels(const CpcContent& content, const SpriteLayout& layout) {
    const auto copies = pictureCopies(content, layout);
    std::int64_t total = 0;
    for (const PictureCopy& copy : copies)
        total += std::int64_t{layout.masks == Masks::None ? 1 : 2} * copy.size.x * copy.size.y;
    if (total > limits::assembledBytes)
        return failure("pixels would pass the limit of {} MiB with this layout", limits::assembledBytes >> 20);

    Table table{"pixels", layoutDescription(layout), Part::Sprites, noLevel, true};
    LabelMaker labels;
    for (const PictureCopy& copy : copies) {
        const auto add = [&](const Bytes& bytes, std::string_view what, std::string_view prefix) {
            table.add(bytes, sizeOf(bytes) / (layout.order == ByteOrder::Columns ? copy.size.x : copy.size.y),
                      fmt::format("{}{}, {} bytes by {} lines", what, copy.name, copy.size.x, copy.size.y),
                      labels.make(prefix, copy.name));
            table.sections.back().shape = copy.size;
        };
        const ScreenPicture picture = screenPicture(content, layout, copy);
        const Bytes pixels = inStoredOrder(picture.bytes, layout);
        const Bytes masks = inStoredOrder(picture.masks, layout);
        add(layout.masks == Masks::Interleaved ? interleaved(masks, pixels) : pixels, "", "pix_");
        if (layout.masks == Masks::Apart)
            add(masks, "the mask of ", "mask_");
    }
    return table;
}

} // namespace lutin
