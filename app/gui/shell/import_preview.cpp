#include "app/gui/shell/import_preview.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/import/artwork.hpp"
#include "model/project/maps.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/tile_edits.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

Display inMachineColours(const Project& project, const Grid& pens) {
    return project.machine == Machine::Cpc ? cpcDisplay(project.cpc, pens) : msxDisplay(pens);
}

/// The picture of each number in a map of this kind. One that the project lacks is a plain colour.
std::vector<Grid> tilePicturesOf(const Project& project, MapKind kind, const Grid& map) {
    std::vector<Grid> tiles;
    const CharacterSet characters = characterSet(project.msx);
    if (kind == MapKind::Pictures) {
        tiles.emplace_back();
        for (const Sprite& sprite : project.cpc.sprites)
            std::ranges::transform(sprite.frames, std::back_inserter(tiles), &Frame::pens);
    } else if (kind != MapKind::Characters) {
        for (const Tile& tile : project.msx.tiles)
            tiles.push_back(tileColours(characters, tile));
    } else if (!project.msx.characters.empty()) {
        std::ranges::transform(characters, std::back_inserter(tiles), glyphColours);
    }
    const int highest = std::ranges::max(map.cells());
    const QSize size =
        highest < sizeOf(tiles) && highest > 0 ? QSize(tiles[highest].width(), tiles[highest].height()) : QSize(8, 8);
    const int pens = project.machine == Machine::Cpc ? cpc::penCount(project.cpc.mode) : 16;
    for (int number = sizeOf(tiles); number < 256; ++number)
        tiles.emplace_back(size.width(), size.height(), lowByte(number % pens));
    for (Grid& tile : tiles)
        tile = tile.cut({}, size.width(), size.height());
    return tiles;
}

ImportPage levelPage(const Project& project, int level) {
    const QString title = ImportCanvas::tr("Level: %1").arg(toQt(levelName(project, level)));
    const auto kind = mapKind(project, level);
    if (!kind) {
        ImportPage page{title, [&project, level] { return arenaDisplay(project.cpc, project.cpc.levels[level]); }};
        for (const Spawn& spawn : project.cpc.levels[level].invaders)
            page.objects.push_back(spawnRect(project.cpc, spawn));
        return page;
    }
    const Grid& map = levelMap(project, level);
    const auto tiles = tilePicturesOf(project, *kind, map);
    const QSize cell(tiles[0].width(), tiles[0].height());
    const auto draw = [&project, &map, tiles, cell] {
        constexpr int largestShown = 4096;
        Grid pens(std::min(map.width(), largestShown / cell.width()) * cell.width(),
                  std::min(map.height(), largestShown / cell.height()) * cell.height());
        for (int y = 0; y < pens.height(); ++y)
            for (int x = 0; x < pens.width(); x += cell.width())
                std::ranges::copy(tiles[map.at(x / cell.width(), y / cell.height())].row(y % cell.height()),
                                  &pens.writableRow(y)[x]);
        return inMachineColours(project, pens);
    };
    ImportPage page{title, draw};
    const auto mark = [&](Point place) {
        page.objects.emplace_back(QPoint(place.x * cell.width(), place.y * cell.height()), cell);
    };
    for (const MapObject& object : levelObjects(project, level))
        mark(object.cell);
    for (int index = 0; kind == MapKind::Maze && index < sizeOf(project.msx.levels[level].spawnPoints); ++index)
        mark(project.msx.levels[level].spawnPoints[index].cell);
    return page;
}

void addSheetPage(std::vector<ImportPage>& pages, const Project& project, const QString& title,
                  const std::vector<Grid>& pieces) {
    if (pieces.empty())
        return;
    Artwork sheet;
    layOut(sheet, pieces, {});
    for (int y = 0; y < sheet.numbers.height(); ++y)
        std::ranges::replace(sheet.numbers.writableRow(y), Artwork::clear, std::uint8_t{0});
    pages.push_back({title, [&project, pens = sheet.numbers] { return inMachineColours(project, pens); }});
}

void addTablePages(std::vector<ImportPage>& pages, const Project& before, const Project& after) {
    for (int level = 0; level < levelCount(after); ++level)
        if (level >= levelCount(before) ||
            (after.machine == Machine::Cpc ? after.cpc.levels[level] != before.cpc.levels[level]
                                           : after.msx.levels[level] != before.msx.levels[level]))
            pages.push_back(levelPage(after, level));
    std::vector<Grid> sprites;
    for (const Sprite& sprite : after.cpc.sprites)
        if (after.cpc.sprites != before.cpc.sprites)
            std::ranges::transform(sprite.frames, std::back_inserter(sprites), &Frame::pens);
    for (int pose = 0; after.msx.spritePatterns != before.msx.spritePatterns && pose < playerPoses; ++pose) {
        Grid& colours = sprites.emplace_back(posePens(after.msx, pose));
        for (int y = 0; y < colours.height(); ++y)
            for (std::uint8_t& pen : colours.writableRow(y))
                pen = pen == 0 ? pen : after.msx.playerColours[pen - 1];
    }
    addSheetPage(pages, after, ImportCanvas::tr("Sprites"), sprites);
    std::vector<Grid> characters;
    if (after.msx.characters != before.msx.characters)
        std::ranges::transform(characterSet(after.msx), std::back_inserter(characters), glyphColours);
    addSheetPage(pages, after, ImportCanvas::tr("Characters"), characters);
}

QRect placeOf(const Flaw& flaw) {
    return {flaw.corner.x, flaw.corner.y, flaw.size.x, flaw.size.y};
}

} // namespace

std::vector<ImportPage> importPages(const Project& before, const Imported& imported, bool byLabel) {
    std::vector<ImportPage> pages;
    const Project& project = imported.project;
    if (byLabel)
        addTablePages(pages, before, project);
    for (const ImportedPicture& picture : imported.pictures) {
        if (picture.level)
            pages.push_back(levelPage(project, *picture.level));
        if (picture.pens.width() > 0)
            pages.push_back({picture.level ? ImportCanvas::tr("Tiles: %1").arg(toQt(picture.name)) : toQt(picture.name),
                             [&] { return inMachineColours(project, picture.pens); },
                             {picture.cell.x, picture.cell.y},
                             &picture});
    }
    return pages;
}

DrawnPage drawPage(const ImportPage& page, bool original) {
    const Display display = page.display ? page.display() : Display();
    const bool hasOriginal = page.picture != nullptr && !page.picture->original.isNull();
    return {original && hasOriginal ? page.picture->original : toImage(display), display.pixelAspect};
}

ImportCanvas::ImportCanvas() : Canvas(tr("Import preview")) {
    setGridShown(false);
}

void ImportCanvas::showPage(const ImportPage& page, const DrawnPage& drawn) {
    original_ = page.picture != nullptr ? page.picture->original : QImage();
    image_ = drawn.image;
    flaws_ = page.picture != nullptr ? page.picture->flaws : std::vector<Flaw>();
    cell_ = page.cell;
    objects_ = page.objects;
    setCellLayout({.cells = image_.size(), .cellShape = pixelShape(drawn.pixelAspect)});
    pointAt(-1);
}

void ImportCanvas::pointAt(int flaw) {
    current_ = flaw < sizeOf(flaws_) ? flaw : -1;
    strayPixels_ = {};
    if (current_ >= 0)
        reveal(flaws_[flaw].corner);
    if (current_ >= 0 && flaws_[flaw].kind == Flaw::StrayColour) {
        // All but the pixels of that colour are dimmed.
        strayPixels_ =
            original_.convertToFormat(QImage::Format_RGB32).createMaskFromColor(0xFF000000 | flaws_[flaw].colour);
        strayPixels_.setColorTable({qRgba(0, 0, 0, 170), warningColour.rgb()});
    }
    update();
}

void ImportCanvas::paintCells(QPainter& painter, QRect cells) {
    painter.drawImage(rectOf(cells), image_, cells);
    if (!strayPixels_.isNull())
        painter.drawImage(rectOf(cells), strayPixels_, cells);
}

void ImportCanvas::paintMarks(QPainter& painter) {
    const QRect whole = rectOf(image_.rect());
    const QSize step(cell_.width() * cellSize().width(), cell_.height() * cellSize().height());
    const QColor line(128, 128, 128, 150);
    for (int x = step.width(); std::min(step.width(), step.height()) >= 8 && x < whole.width(); x += step.width())
        painter.fillRect(whole.x() + x, whole.y(), 1, whole.height(), line);
    for (int y = step.height(); std::min(step.width(), step.height()) >= 8 && y < whole.height(); y += step.height())
        painter.fillRect(whole.x(), whole.y() + y, whole.width(), 1, line);
    for (const QRect& object : objects_)
        outline(painter, rectOf(object), markColour);
    // A photograph strays everywhere, and frames round the first few places would only hide it.
    constexpr int mostFramedStrays = 24;
    const bool framesStrays = std::ranges::count(flaws_, Flaw::StrayColour, &Flaw::kind) <= mostFramedStrays;
    for (const Flaw& flaw : flaws_)
        if (framesStrays || flaw.kind != Flaw::StrayColour)
            outline(painter, rectOf(placeOf(flaw)), flaw.kind == Flaw::StrayColour ? warningColour : errorColour);
    if (current_ < 0)
        return;
    const QRect place = placeOf(flaws_[current_]);
    outline(painter, rectOf(place).adjusted(-4, -4, 4, 4), Qt::white);
    if (const auto twin = flaws_[current_].twin)
        outline(painter, rectOf(QRect(QPoint(twin->x, twin->y), place.size())), markColour);
}

int ImportCanvas::flawAt(Point cell) const {
    const auto found = std::ranges::find_if(flaws_, [&](const Flaw& flaw) {
        return flaw.kind == Flaw::StrayColour
                   ? original_.valid(cell.x, cell.y) && (original_.pixel(cell.x, cell.y) & 0xFFFFFF) == flaw.colour
                   : placeOf(flaw).contains(cell.x, cell.y);
    });
    return found == flaws_.end() ? -1 : static_cast<int>(found - flaws_.begin());
}

QString ImportCanvas::describe(Point cell) const {
    return tr("x %1, y %2").arg(cell.x).arg(cell.y);
}

void ImportCanvas::pressed(Point cell, Qt::MouseButton /*button*/, Qt::KeyboardModifiers /*modifiers*/) {
    emit flawClicked(flawAt(cell));
}

} // namespace lutin::gui
