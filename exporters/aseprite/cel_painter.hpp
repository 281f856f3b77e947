#pragma once

#include "exporters/aseprite/blend.hpp"
#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <QImage>

#include <map>

namespace lutin::aseprite {

enum CelType { RawCel, LinkedCel, CompressedCel, TileMapCel };

struct Layer {
    bool shown = true;
    bool isBackground = false;
    int depth = 0;
    int opacity = 255;
    BlendMode mode = BlendMode::Normal;
    std::uint32_t tileSet = 0;
};

/// Its pixels stay packed until it is drawn.
struct Cel {
    int layer = 0;
    QPoint place;
    int opacity = 255;
    int type = RawCel;
    int zIndex = 0;
    QSize size;
    int tileBytes = 0;
    std::array<std::uint32_t, 4> masks{}; ///< of a tile's number, and its x, y and diagonal flips
    ByteView data;
};

struct TileStrip {
    QSize size;
    std::uint32_t count = 0;
    Bytes pixels;
};

/// What has been read of a file so far.
struct Document {
    QSize size;
    int pixelBytes = 0;
    int clearIndex = 0;
    std::array<QRgb, 256> palette{};
    std::vector<Layer> layers;
    std::map<std::uint32_t, TileStrip> tileSets;
};

class CelPainter {
public:
    explicit CelPainter(const Document& document) : document_(document) {}

    /// Bounds the work that a small file can ask for.
    Result<> spend(std::int64_t pixels);
    /// On a null canvas it only counts the work.
    Result<> draw(QImage& canvas, const Cel& cel);

private:
    void drawTiles(QImage& canvas, const Cel& cel, const TileStrip& tiles, ByteView entries) const;
    void drawRow(QImage& canvas, const Cel& cel, QPoint offset, ByteView pixels) const;

    const Document& document_;
    std::int64_t spent_ = 0;
};

} // namespace lutin::aseprite
