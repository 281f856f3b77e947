#include "exporters/import/artwork.hpp"

#include "model/base/limits.hpp"
#include "model/project/screens.hpp"
#include "model/project/tile_edits.hpp"

#include <cmath>

namespace lutin {
namespace {

template <class Picture>
Point largestOf(const std::vector<Picture>& pieces) {
    Point size{1, 1};
    for (const Picture& piece : pieces)
        size = {std::max(size.x, piece.width()), std::max(size.y, piece.height())};
    return size;
}

Result<> unfoldScreens(Artwork& art) {
    using tms9918::screenColumns;
    using tms9918::screenRows;
    VideoTables& video = art.video;
    if (video.names.width() == 0)
        video.names = tablesOf({}).names;
    if (const int count = video.names.width() * video.names.height() / (screenColumns * screenRows);
        count > limits::screens)
        return failure("has {} screens, and the limit is {}", count, limits::screens);
    std::vector<Grid> pictures;
    for (int y = 0; y < video.names.height(); y += screenRows)
        for (int x = 0; x < video.names.width(); x += screenColumns)
            pictures.push_back(msxScreenPixels(art.screens.emplace_back(screenOf(video, {x, y}))));
    layOut(art, pictures, tms9918::defaultPalette());
    return {};
}

void unfoldCharacters(Artwork& art, bool withMap) {
    const VideoTables& video = art.video;
    const int banks =
        std::ranges::count(video.banks, video.banks.front()) == sizeOf(video.banks) ? 1 : sizeOf(video.banks);
    TilePlan& plan = art.plan.emplace(TilePlan{{characterSide, characterSide}});
    std::vector<Grid> pictures;
    for (int index = 0; index < banks * 256; ++index) {
        const tms9918::Glyph& glyph = video.banks[index / 256][index % 256];
        pictures.push_back(glyphColours(glyph));
        plan.tiles.push_back({{}, art.name, index, banks == 1 ? index : -1, 1, {}, glyph});
    }
    const auto corners = layOut(art, pictures, tms9918::defaultPalette());
    for (int index = 0; index < sizeOf(corners); ++index)
        plan.tiles[index].corner = corners[index];
    plan.mapSize = {video.names.width(), video.names.height()};
    for (int y = 0; withMap && y < plan.mapSize.y; ++y)
        for (const int name : video.names.row(y))
            plan.cells.push_back(y / 8 % banks * 256 + name);
}

} // namespace

std::string stemOf(const std::string& fileName) {
    return fileName.substr(0, fileName.rfind('.'));
}

SheetLayout::SheetLayout(int count, Point pieceSize)
    : piece(pieceSize),
      columns(std::min(
          count, static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(1.0 * count * piece.y / piece.x)))))),
      size{columns * piece.x, (count + columns - 1) / columns * piece.y} {}

std::vector<Point> layOut(Artwork& art, const std::vector<Grid>& pieces, const Palette& palette) {
    const SheetLayout layout(sizeOf(pieces), largestOf(pieces));
    art.numbers = Grid(layout.size.x, layout.size.y, Artwork::clear);
    std::vector<Point> corners;
    for (const Grid& piece : pieces) {
        const Point corner = corners.emplace_back(layout.corner(sizeOf(corners)));
        for (int y = 0; y < piece.height(); ++y)
            std::ranges::copy(piece.row(y), art.numbers.writableRow(corner.y + y).begin() + corner.x);
    }
    art.image = QImage(layout.size.x, layout.size.y, QImage::Format_ARGB32);
    for (int y = 0; y < layout.size.y; ++y)
        std::ranges::transform(art.numbers.row(y), reinterpret_cast<QRgb*>(art.image.scanLine(y)), [&](int number) {
            const bool isClear = number == Artwork::clear || (number == 0 && art.machine == Machine::Msx);
            return isClear ? 0 : 0xFF000000 | palette[number];
        });
    return corners;
}

std::vector<Point> layOut(Artwork& art, const std::vector<QImage>& pieces) {
    const SheetLayout layout(sizeOf(pieces), largestOf(pieces));
    art.image = QImage(layout.size.x, layout.size.y, QImage::Format_ARGB32);
    art.image.fill(0);
    std::vector<Point> corners;
    for (const QImage& given : pieces) {
        const QImage piece = given.convertToFormat(QImage::Format_ARGB32);
        const Point corner = corners.emplace_back(layout.corner(sizeOf(corners)));
        for (int y = 0; y < piece.height(); ++y)
            std::copy_n(piece.constScanLine(y), 4 * piece.width(), art.image.scanLine(corner.y + y) + 4 * corner.x);
    }
    return corners;
}

void layOutSprites(Artwork& art, const std::vector<Grid>& pieces, const Palette& palette) {
    art.usual = ImportAs::Sprites;
    const auto corners = layOut(art, pieces, palette);
    for (int index = 0; index < sizeOf(pieces); ++index)
        art.sprites.push_back(
            {pieces.size() == 1 ? stemOf(art.name) : fmt::format("{} {}", stemOf(art.name), index + 1),
             {pieces[index].width(), pieces[index].height()},
             {corners[index]}});
}

Result<> unfoldVideo(Artwork& art, ImportAs as) {
    if (as != ImportAs::Tiles && as != ImportAs::Map)
        return unfoldScreens(art);
    unfoldCharacters(art, as == ImportAs::Map);
    return {};
}

} // namespace lutin
