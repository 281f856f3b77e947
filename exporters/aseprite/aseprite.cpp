#include "exporters/aseprite/aseprite.hpp"

#include "exporters/aseprite/cel_painter.hpp"
#include "exporters/files/byte_reader.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/inflate.hpp"
#include "model/base/limits.hpp"

#include <map>

namespace lutin::aseprite {
namespace {

enum Chunk {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    TileSetChunk = 0x2023
};

class FileReader {
public:
    /// Without `draws` it only checks the file, and gives no frames.
    explicit FileReader(bool draws) : draws_(draws) {}

    Result<Animation> read(ByteView file);

private:
    Result<> readFrame(ByteReader& file, int defaultDuration);
    Result<> readChunk(int type, ByteReader& chunk);
    void readOldPalette(ByteReader& chunk, int top);
    void readPalette(ByteReader& chunk);
    void readLayer(ByteReader& chunk);
    Result<> readCel(ByteReader& chunk);
    void readTags(ByteReader& chunk);
    Result<> readTileSet(ByteReader& chunk);

    bool draws_;
    Animation animation_;
    Document document_;
    CelPainter painter_{document_};
    std::uint32_t flags_ = 0;
    bool hasNewPalette_ = false;
    std::vector<Layer> parents_;
    std::vector<std::map<int, Cel>> cels_; ///< by frame and layer
    int chunks_ = 0;
};

std::string readName(ByteReader& chunk) {
    const ByteView name = chunk.take(chunk.word());
    return QString::fromUtf8(asText(name).data(), sizeOf(name)).toStdString();
}

Result<Animation> FileReader::read(ByteView file) {
    ByteReader rest(file);
    ByteReader header(rest.take(128));
    header.take(4);
    if (header.word() != 0xA5E0 || rest.overran())
        return failure("is not an Aseprite file");
    const int frames = header.word();
    document_.size.setWidth(header.word());
    document_.size.setHeight(header.word());
    const int depth = header.word();
    document_.pixelBytes = depth / 8;
    flags_ = header.doubleWord();
    const int defaultDuration = header.word();
    header.take(8);
    document_.clearIndex = header.byte();
    if (depth != 8 && depth != 16 && depth != 32)
        return failure("has {} bits a pixel, and Aseprite has 8, 16 or 32", depth);
    if (frames == 0)
        return failure("has no frames");
    if (const auto fits = checkImageSize(document_.size.width(), document_.size.height(), frames); !fits)
        return passOn(fits);
    for (int frame = 0; frame < frames; ++frame) {
        const std::size_t offset = rest.offset();
        if (const auto done = readFrame(rest, defaultDuration); !done)
            return failure("frame {}, at byte {}: {}", frame + 1, offset, done.error().cause);
    }
    std::erase_if(animation_.tags, [&](const FrameTag& tag) { return tag.first > tag.last || tag.last >= frames; });
    return std::move(animation_);
}

Result<> FileReader::readFrame(ByteReader& file, int defaultDuration) {
    ByteReader frame(file.take(file.doubleWord() - 4));
    if (file.overran())
        return failure("the file is cut short");
    if (frame.word() != 0xF1FA)
        return failure("no frame starts here");
    const auto oldCount = static_cast<std::uint32_t>(frame.word());
    const int duration = frame.word();
    frame.take(2);
    const std::uint32_t newCount = frame.doubleWord();
    cels_.emplace_back();
    for (std::uint32_t left = newCount != 0 ? newCount : oldCount; left > 0; --left) {
        ByteReader chunk(frame.take(frame.doubleWord() - 4));
        const int type = chunk.word();
        if (auto done = readChunk(type, chunk); !done)
            return done;
        if (frame.overran() || chunk.overran())
            return failure("a chunk of type {:#06x} is cut short", type);
    }

    std::vector<Cel> order;
    for (const auto& [layer, cel] : cels_.back())
        if (document_.layers[layer].shown)
            order.push_back(cel);
    std::ranges::sort(order, {}, [](const Cel& cel) { return std::pair(cel.layer + cel.zIndex, cel.zIndex); });
    QImage& canvas = animation_.frames.emplace_back(draws_ ? document_.size : QSize(), QImage::Format_ARGB32);
    canvas.fill(0);
    animation_.milliseconds.push_back(duration != 0 ? duration : defaultDuration);
    for (const Cel& cel : order)
        if (const auto drawn = painter_.draw(canvas, cel); !drawn)
            return failure("the cel of layer {}: {}", cel.layer + 1, drawn.error().cause);
    return {};
}

Result<> FileReader::readChunk(int type, ByteReader& chunk) {
    constexpr int mostChunks = 500'000;
    if (++chunks_ > mostChunks)
        return failure("has more than the limit of {} layers, cels and other parts", mostChunks);
    if (type == CelChunk)
        return readCel(chunk);
    if (type == TileSetChunk)
        return readTileSet(chunk);
    if ((type == OldPaletteChunk || type == SixBitPaletteChunk) && !hasNewPalette_)
        readOldPalette(chunk, type == OldPaletteChunk ? 255 : 63);
    else if (type == PaletteChunk)
        readPalette(chunk);
    else if (type == LayerChunk)
        readLayer(chunk);
    else if (type == TagsChunk)
        readTags(chunk);
    if (sizeOf(animation_.tags) > limits::pictures)
        return failure("has more than the limit of {} tags", limits::pictures);
    return {};
}

void FileReader::readOldPalette(ByteReader& chunk, int top) {
    int index = 0;
    for (int packets = chunk.word(); packets > 0 && !chunk.overran(); --packets) {
        index += chunk.byte();
        for (int left = lowByte(chunk.byte() - 1); left >= 0; --left, ++index) {
            const std::array colour{chunk.byte(), chunk.byte(), chunk.byte()};
            if (index < sizeOf(document_.palette))
                document_.palette[index] = qRgb(colour[0] * 255 / top, colour[1] * 255 / top, colour[2] * 255 / top);
        }
    }
}

void FileReader::readPalette(ByteReader& chunk) {
    hasNewPalette_ = true;
    chunk.take(4);
    const std::uint32_t first = chunk.doubleWord();
    const std::uint32_t last = chunk.doubleWord();
    chunk.take(8);
    for (std::uint32_t index = first; index <= last && index < document_.palette.size(); ++index) {
        const bool isNamed = (chunk.word() & 1) != 0;
        const std::array colour{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
        document_.palette[index] = qRgba(colour[0], colour[1], colour[2], colour[3]);
        if (isNamed)
            readName(chunk);
    }
}

void FileReader::readLayer(ByteReader& chunk) {
    constexpr int visible = 1;
    constexpr int background = 8;
    constexpr int reference = 64;
    const int flags = chunk.word();
    const int type = chunk.word();
    Layer layer{(flags & (visible | reference)) == visible, (flags & background) != 0, chunk.word()};
    chunk.take(4);
    layer.mode = static_cast<BlendMode>(chunk.word());
    const int opacity = chunk.byte();
    chunk.take(3);
    readName(chunk);
    layer.tileSet = type == 2 ? chunk.doubleWord() : 0;
    // The header says whether the opacities of layers, and of groups, are meant.
    layer.opacity = (flags_ & (type == 1 ? 2 : 1)) != 0 ? opacity : 255;
    while (!parents_.empty() && parents_.back().depth >= layer.depth)
        parents_.pop_back();
    if (!parents_.empty()) {
        layer.shown = layer.shown && parents_.back().shown;
        layer.opacity = scaled(layer.opacity, parents_.back().opacity);
    }
    parents_.push_back(layer);
    document_.layers.push_back(layer);
}

Result<> FileReader::readCel(ByteReader& chunk) {
    Cel cel{chunk.word(), QPoint{chunk.signedWord(), chunk.signedWord()}, chunk.byte(), chunk.word(),
            chunk.signedWord()};
    chunk.take(5);
    if (cel.layer >= sizeOf(document_.layers) || cel.type > TileMapCel)
        return failure("a cel has an unknown layer or type");
    if (cel.type == LinkedCel) {
        const int frame = chunk.word();
        if (frame >= sizeOf(cels_) || !cels_[frame].contains(cel.layer))
            return failure("a cel is linked to frame {}, which has none", frame + 1);
        Cel linked = cels_[frame][cel.layer];
        linked.place = cel.place;
        linked.opacity = cel.opacity;
        linked.zIndex = cel.zIndex;
        cels_.back()[cel.layer] = linked;
        return {};
    }
    cel.size = QSize{chunk.word(), chunk.word()};
    if (cel.type == TileMapCel) {
        cel.tileBytes = chunk.word() / 8;
        cel.masks = {chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord()};
        chunk.take(10);
        if (cel.tileBytes < 1 || cel.tileBytes > 4)
            return failure("a tile map has entries of {} bytes", cel.tileBytes);
    }
    cel.data = chunk.rest();
    cels_.back()[cel.layer] = cel;
    return {};
}

void FileReader::readTags(ByteReader& chunk) {
    int left = chunk.word();
    chunk.take(8);
    for (; left > 0 && !chunk.overran(); --left) {
        const std::array fields{chunk.word(), chunk.word(), chunk.byte()};
        chunk.take(12);
        animation_.tags.push_back({readName(chunk), fields[0], fields[1], (fields[2] & 1) != 0, (fields[2] & 2) != 0});
    }
}

Result<> FileReader::readTileSet(ByteReader& chunk) {
    const std::uint32_t id = chunk.doubleWord();
    const std::uint32_t flags = chunk.doubleWord();
    const std::uint32_t count = chunk.doubleWord();
    const QSize size{chunk.word(), chunk.word()};
    chunk.take(16);
    const std::string name = readName(chunk);
    chunk.take((flags & 1) != 0 ? 8 : 0);
    if ((flags & 2) == 0)
        return {};
    auto pixels =
        checkImageSize(size.width(), size.height(), count)
            .and_then([&] {
                return painter_.spend(std::int64_t{size.width()} * size.height() * count * document_.pixelBytes);
            })
            .and_then([&] {
                const ByteView packed = chunk.take(chunk.doubleWord());
                return !draws_
                           ? Bytes()
                           : inflated(packed, std::size_t{count} * size.width() * size.height() * document_.pixelBytes);
            });
    if (!pixels)
        return failure("tile set \"{}\": {}", name, pixels.error().cause);
    document_.tileSets[id] = {size, count, std::move(*pixels)};
    return {};
}

} // namespace
} // namespace lutin::aseprite

lutin::Result<lutin::Animation> lutin::readAseprite(ByteView file) {
    // A small file can ask for much work, so it is all counted before any is done.
    return aseprite::FileReader(false).read(file).and_then(
        [&](const Animation&) { return aseprite::FileReader(true).read(file); });
}
