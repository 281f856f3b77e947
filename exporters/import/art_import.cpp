#include "exporters/import/art_import.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/import/level_import.hpp"
#include "exporters/import/placing.hpp"
#include "model/base/limits.hpp"

namespace lutin {
namespace {

Point screenSizeOf(const Project& project) {
    return project.machine == Machine::Cpc ? Point{cpc::screenWidth(project.cpc.mode), cpc::screenLines}
                                           : Point{tms9918::screenWidth, tms9918::screenHeight};
}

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

void importSpritePatterns(Imported& imported, const Artwork& art) {
    constexpr std::uint8_t white = 15;
    const auto& patterns = imported.project.msx.spritePatterns = art.video.spritePatterns;
    imported.notes.push_back(phrase("{}: imported {} as SPRPTN", art.path,
                                    counted(sizeOf(patterns), "{} sprite pattern", "{} sprite patterns")));
    const SheetLayout layout(sizeOf(patterns), {16, 16});
    Grid sheet(layout.size.x, layout.size.y);
    for (int index = 0; index < sizeOf(patterns); ++index)
        for (int pixel = 0; pixel < 16 * 16; ++pixel)
            sheet.set(layout.corner(index).x + pixel % 16, layout.corner(index).y + pixel / 16,
                      patterns[index].at(pixel % 16, pixel / 16) ? white : 0);
    imported.pictures.push_back({.name = art.name + ", sprite patterns", .pens = sheet, .cell = layout.piece});
}

/// Takes what is not a picture out of an MSX file: its sprite patterns, and names that come with no characters.
Result<> importVideoTables(Imported& imported, Artwork& art, const ImportOptions& options) {
    const VideoTables& video = art.video;
    const auto& present = imported.project.msx.spritePatterns;
    if (!video.spritePatterns.empty() && !video.banks.empty() && !present.empty() && present != video.spritePatterns)
        art.notes.emplace_back(phrase("left out its sprite patterns, since the project has its own"));
    else if (!video.spritePatterns.empty())
        importSpritePatterns(imported, art);
    if (!video.banks.empty())
        return unfoldVideo(art, options.as == ImportAs::Usual && !options.cell ? art.usual : options.as);
    if (video.names.width() == 0)
        return {};
    if (std::max(video.names.width(), video.names.height()) > limits::mapSide)
        return failure("is wider or taller than the limit of {} cells", limits::mapSide);
    return putMap(imported.project, stemOf(art.name), MapKind::Characters, video.names).map([&](int level) {
        imported.notes.push_back(phrase("{}: imported a map, without its tiles, as level {}", art.path, level + 1));
        imported.pictures.push_back({.name = art.name, .level = level, .as = ImportAs::Map});
    });
}

Result<> placeFitting(Project& project, Fitting& fitting, const ImportOptions& options) {
    if (options.strict && !fitting.picture.flaws.empty()) {
        const Flaw& flaw = fitting.picture.flaws.front();
        return failure("at {},{}: {}", flaw.corner.x, flaw.corner.y, flaw.text.substr(0, flaw.text.find(" →")));
    }
    if (fitting.art.image.isNull()) {
        fitting.note(phrase("imported its inks"));
        return {};
    }
    if (fitting.as == ImportAs::Sprites)
        return placeSprites(project, fitting, options.mostSprites);
    return fitting.as == ImportAs::Screen ? placeScreens(project, fitting) : placeTiles(project, fitting, options);
}

Result<> naming(const Artwork& art, Result<> result) {
    if (!result && result.error().file.empty())
        result.error().file = art.path;
    return result;
}

Result<> prepareFitting(Imported& imported, std::vector<Fitting>& fittings, Artwork art, const ImportOptions& options) {
    const Machine machine = imported.project.machine;
    if (art.machine.value_or(machine) != machine && art.image.isNull())
        return failure("is for the {}, and the project is not", art.machine == Machine::Cpc ? "CPC" : "MSX");
    for (const Fitting& other : fittings)
        if (other.art.name == art.name && other.art.path != art.path && !isSameFile(other.art.path, art.path))
            return failure("has the same name as {}, whose pictures it would replace", other.art.path);
    if (auto taken = importVideoTables(imported, art, options); !taken)
        return taken;
    if (art.image.isNull() && !art.colours)
        return {};
    Fitting& fitting = fittings.emplace_back(Fitting{std::move(art)});
    return fitting.art.image.isNull() ? Result<>() : cutUp(fitting, imported.project, options);
}

} // namespace

bool hasDoubledPixels(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        const auto row = pixelRow(image, y);
        for (int x = 0; x < sizeOf(row); x += 2)
            if (x + 1 == sizeOf(row) || row[x] != row[x + 1])
                return false;
    }
    return true;
}

Result<> importArt(Imported& imported, std::vector<Artwork> art, const ImportOptions& options) {
    Project& project = imported.project;
    // Palettes come first, so that they do not undo what a picture has chosen.
    std::stable_partition(art.begin(), art.end(), [](const Artwork& one) { return one.image.isNull(); });
    std::vector<Fitting> fittings;
    for (Artwork& one : art) {
        const Artwork named{one.path};
        if (auto prepared = naming(named, prepareFitting(imported, fittings, std::move(one), options)); !prepared)
            return prepared;
    }
    Result<> done = project.machine == Machine::Cpc ? matchCpcColours(project, fittings, options) : Result<>();
    for (Fitting& fitting : fittings) {
        if (done && project.machine == Machine::Msx)
            done = matchMsxColours(fitting, options);
        done = done.and_then([&] { return naming(fitting.art, placeFitting(project, fitting, options)); });
        for (const std::string& note : fitting.art.notes)
            imported.notes.push_back(fitting.art.path + ": " + note);
        std::ranges::stable_sort(fitting.picture.flaws, std::greater(), &Flaw::kind);
        fitting.picture.name = fitting.art.name;
        fitting.picture.as = fitting.as;
        fitting.picture.original = fitting.art.image;
        if (!fitting.art.image.isNull())
            imported.pictures.push_back(std::move(fitting.picture));
    }
    return done;
}

} // namespace lutin
