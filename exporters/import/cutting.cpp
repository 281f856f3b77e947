#include "exporters/import/cutting.hpp"

#include "model/base/limits.hpp"

namespace lutin {
namespace {

/// The picture, or an animation's first frame.
Point frameSize(const Artwork& art) {
    return art.sprites.empty() ? Point{art.image.width(), art.image.height()} : art.sprites[0].size;
}

bool isScreenMultiple(Point size, Point screen) {
    return size.x % screen.x == 0 && size.y % screen.y == 0;
}

ImportAs usualKind(const Artwork& art, const Project& project, const ImportOptions& options) {
    if (art.usual != ImportAs::Usual)
        return art.usual == ImportAs::Screen && options.cell ? ImportAs::Sprites : art.usual;
    const bool isMsx = project.machine == Machine::Msx;
    if (options.cell || options.firstTile)
        return isMsx && (options.firstTile || options.cell == Point{8, 8}) ? ImportAs::Tiles : ImportAs::Sprites;
    const Point size = frameSize(art);
    const Point screen = screenSizeOf(project);
    const bool isStill = art.sprites.size() < 2 && (art.sprites.empty() || art.sprites[0].corners.size() == 1);
    if (isStill && (size == screen || (!isMsx && isScreenMultiple(size, screen) && size.x <= 640 && size.y <= 400)))
        return ImportAs::Screen;
    if (!isMsx || !isStill || std::max(size.x, size.y) <= limits::msxSpriteSide)
        return ImportAs::Sprites;
    if (size.x * size.y == 256 * 8 * 8)
        return ImportAs::Tiles;
    return size.x % 16 == 0 && size.y % 16 == 0 && size.x * size.y < limits::spritePatterns * 16 * 16
               ? ImportAs::Sprites
               : ImportAs::Map;
}

/// Keeps the first of every `step` pixels.
void thinOut(Artwork& art, Point step) {
    QImage thin(art.image.width() / step.x, art.image.height() / step.y, QImage::Format_ARGB32);
    Grid numbers(art.numbers.width() / step.x, art.numbers.height() / step.y);
    for (int y = 0; y < thin.height(); ++y) {
        const auto row = pixelRow(art.image, y * step.y);
        auto* target = reinterpret_cast<QRgb*>(thin.scanLine(y));
        for (int x = 0; x < thin.width(); ++x)
            target[x] = row[x * step.x];
        for (int x = 0; x < numbers.width(); ++x)
            numbers.set(x, y, art.numbers.at(x * step.x, y * step.y));
    }
    art.image = thin;
    art.numbers = numbers;
}

Result<> halveWidth(Artwork& art) {
    if (const int width = art.plan ? art.plan->size.x : frameSize(art).x; width % 2 != 0)
        return failure("is {} pixels wide, so they cannot all be double", width);
    thinOut(art, {2, 1});
    for (SpriteCut& cut : art.sprites) {
        cut.size.x /= 2;
        for (Point& corner : cut.corners)
            corner.x /= 2;
    }
    if (art.plan) {
        art.plan->size.x /= 2;
        for (SheetTile& tile : art.plan->tiles)
            tile.corner.x /= 2;
        for (tiled::Object& object : art.plan->objects)
            object.corner.x /= 2;
    }
    return {};
}

Result<> checkCells(Point size, Point cell) {
    if (cell.x < 1 || cell.y < 1 || size.x % cell.x != 0 || size.y % cell.y != 0)
        return failure("is {}x{}, which is not a whole number of {}x{} cells", size.x, size.y, cell.x, cell.y);
    return {};
}

Result<> cutEach(Artwork& art, Point cell, int most) {
    std::vector<SpriteCut> cuts;
    for (const SpriteCut& whole : art.sprites) {
        if (auto even = checkCells(whole.size, cell); !even)
            return even;
        const int columns = whole.size.x / cell.x;
        const int count = columns * (whole.size.y / cell.y);
        if (sizeOf(cuts) + count > most)
            return failure("has {} cells, and the limit is {} sprites", sizeOf(cuts) + count, most);
        for (int index = 0; index < count; ++index) {
            SpriteCut& cut = cuts.emplace_back(whole);
            cut.name += count == 1 ? "" : fmt::format(" {}", index + 1);
            cut.size = cell;
            for (Point& corner : cut.corners)
                corner = {corner.x + index % columns * cell.x, corner.y + index / columns * cell.y};
        }
    }
    art.sprites = std::move(cuts);
    return {};
}

/// The CPC's own editors keep a font as one tall strip. In parts, its bytes still follow each other.
void partTallSprites(Fitting& fitting) {
    std::vector<SpriteCut> parts;
    for (const SpriteCut& whole : fitting.art.sprites) {
        const bool isTall = whole.size.y > cpc::screenLines;
        if (isTall)
            fitting.note(phrase("cut \"{}\" into parts, since it is taller than the screen", whole.name));
        for (int top = 0; top < whole.size.y; top += cpc::screenLines)
            parts.push_back({isTall ? fmt::format("{} {}", whole.name, top / cpc::screenLines + 1) : whole.name,
                             {whole.size.x, std::min(cpc::screenLines, whole.size.y - top)},
                             {{whole.corners[0].x, whole.corners[0].y + top}}});
    }
    fitting.art.sprites = std::move(parts);
}

Result<> cutSprites(Fitting& fitting, const Project& project, const ImportOptions& options) {
    std::optional<Point> cell = options.cell;
    Artwork& art = fitting.art;
    const bool isCpc = project.machine == Machine::Cpc;
    const Point size = frameSize(art);
    if (art.plan)
        for (const SheetTile& tile : art.plan->tiles)
            art.sprites.push_back(
                {fmt::format("{} {}", stemOf(tile.file), tile.cell + 1), art.plan->size, {tile.corner}});
    if (!isCpc && art.sprites.empty() && !cell && size.x % 16 == 0 && size.y % 16 == 0)
        cell = {16, 16};
    if (art.sprites.empty())
        art.sprites.push_back({stemOf(art.name), size, {Point()}});
    if (isCpc && art.machine == Machine::Cpc && !cell)
        partTallSprites(fitting);
    // A CPC file may yet change the project's mode.
    const int mode = art.colours && project.cpc.sprites.empty() && project.cpc.screens.empty() ? art.colours->mode
                                                                                               : project.cpc.mode;
    for (const SpriteCut& cut : art.sprites) {
        const auto [width, height] = cell.value_or(cut.size);
        if (isCpc && (width > cpc::screenWidth(mode) || height > cpc::screenLines))
            return failure("a sprite of {}x{} does not fit the {}x{} screen of mode {}; give another cell size", width,
                           height, cpc::screenWidth(mode), cpc::screenLines, mode);
        if (!isCpc && std::max(width, height) > limits::msxSpriteSide)
            return failure("a sprite of {0}x{1} is past the limit of {2}x{2}; give another cell size", width, height,
                           limits::msxSpriteSide);
        if (sizeOf(cut.corners) > limits::pictures)
            return failure("has more than the limit of {} frames", limits::pictures);
    }
    return (cell ? cutEach(art, *cell, options.mostSprites) : Result<>()).map([&] {
        if (std::ranges::count(art.sprites, art.sprites[0].size, &SpriteCut::size) == sizeOf(art.sprites))
            fitting.picture.cell = art.sprites[0].size;
    });
}

/// A tile set keeps its order and its repeats, since maps go by its numbers.
Result<> cutTiles(Fitting& fitting, Point cell) {
    Artwork& art = fitting.art;
    fitting.picture.cell = art.plan ? art.plan->size : cell;
    if (art.plan)
        return {};
    const int columns = art.image.width() / cell.x;
    const int rows = art.image.height() / cell.y;
    if (fitting.as == ImportAs::Map && std::max(columns, rows) > limits::mapSide)
        return failure("makes a map of {}x{}, and the limit is {} cells a side", columns, rows, limits::mapSide);
    return checkCells({art.image.width(), art.image.height()}, cell).map([&] {
        const int count = columns * rows;
        if (fitting.as == ImportAs::Map || count > limits::tiles)
            return;
        art.plan = TilePlan{cell};
        for (int index = 0; index < count; ++index)
            art.plan->tiles.push_back({{index % columns * cell.x, index / columns * cell.y}, art.name, index, index});
    });
}

void cropOverscan(Fitting& fitting) {
    Artwork& art = fitting.art;
    const Point size{cpc::screenWidth(art.colours->mode), cpc::screenLines};
    const Point corner{std::max(0, art.image.width() - size.x) / 2, std::max(0, art.image.height() - size.y) / 2};
    fitting.note(phrase("took the middle {}x{} of its {}x{}", size.x, size.y, art.image.width(), art.image.height()));
    art.image = art.image.copy(corner.x, corner.y, size.x, size.y);
    art.numbers = art.numbers.cut(corner, size.x, size.y);
    art.usual = ImportAs::Screen;
}

} // namespace

Point screenSizeOf(const Project& project) {
    return project.machine == Machine::Cpc ? Point{cpc::screenWidth(project.cpc.mode), cpc::screenLines}
                                           : Point{tms9918::screenWidth, tms9918::screenHeight};
}

Result<> cutUp(Fitting& fitting, const Project& project, const ImportOptions& options) {
    Artwork& art = fitting.art;
    if (options.doubleWidth && !art.machine)
        if (auto halved = halveWidth(art); !halved)
            return halved;
    fitting.as = options.as == ImportAs::Usual ? usualKind(art, project, options) : options.as;
    if (fitting.as == ImportAs::Tiles && art.machine == Machine::Cpc && !options.cell)
        fitting.as = ImportAs::Sprites;
    if (fitting.as == ImportAs::Spawns || (fitting.as == ImportAs::Screen && art.plan))
        return art.plan ? failure("cannot be imported as a screen or a spawn list")
                        : failure("cannot be imported as a spawn list");
    if (fitting.as == ImportAs::Sprites)
        return cutSprites(fitting, project, options);
    if (art.sprites.size() == 1 && art.sprites[0].corners.size() > 1) {
        art.image = art.image.copy(0, 0, art.sprites[0].size.x, art.sprites[0].size.y);
        fitting.note(phrase("took only its first frame"));
    }
    if (fitting.as != ImportAs::Screen)
        return cutTiles(fitting, options.cell.value_or(art.usualCell));
    if (art.machine == Machine::Cpc && art.usual == ImportAs::Map)
        cropOverscan(fitting);
    const Point screen = screenSizeOf(project);
    if (const Point size{art.image.width(), art.image.height()};
        !art.machine && size != screen && isScreenMultiple(size, screen)) {
        thinOut(art, {size.x / screen.x, size.y / screen.y});
        fitting.note(phrase("reduced it from {}x{} to the screen's {}x{}", size.x, size.y, screen.x, screen.y));
    }
    return {};
}

} // namespace lutin
