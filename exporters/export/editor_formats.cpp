#include "exporters/export/editor_formats.hpp"

#include "exporters/export/png_file.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/cpc_media.hpp"
#include "exporters/import/artwork.hpp"
#include "exporters/tiled/tile_roles.hpp"
#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"
#include "model/project/screens.hpp"
#include "model/project/tile_edits.hpp"

namespace lutin {
namespace {

bool isChosen(const ExportSettings& settings, const std::string& name) {
    return settings.tables.empty() || std::ranges::count(settings.tables, name) > 0;
}

tl::unexpected<Error> nothingToWrite(const ExportSettings& settings, std::string_view noun) {
    return settings.tables.empty()
               ? failureAt(settings.file, 0, "the project has no {}", noun)
               : failureAt(settings.file, 0, "the project has no {} called {}", noun, settings.tables[0]);
}

std::string numberedPath(const ExportSettings& settings, int index) {
    const std::string stem = stemOf(settings.file);
    return index == 0 ? settings.file : fmt::format("{}_{}{}", stem, index + 1, settings.file.substr(stem.size()));
}

void addArtStudioFile(ExportedFiles& files, const Project& project, const ExportSettings& settings, const Bytes& data) {
    const auto add = [&](const std::string& path, const Bytes& bytes, int address) {
        files.push_back({path, settings.header ? withAmsdosHeader(path, bytes, address, 0) : bytes});
    };
    const std::string path = numberedPath(settings, sizeOf(files) / 2);
    // Bare pixels that spell the packing's signature would be read back as packed.
    add(path, settings.packing == Packing::Rle || asText(data).starts_with("MJH") ? ocp::packed(data) : data, 0x4000);
    add(stemOf(path) + (path.back() < 'a' ? ".PAL" : ".pal"), ocp::writePalette({project.cpc.mode, project.cpc.inks}),
        0x8809);
}

QImage colouredTile(const Grid& pens, const Palette& palette, std::optional<int> clearPen) {
    QImage image(pens.width(), pens.height(), QImage::Format_ARGB32);
    for (int y = 0; y < pens.height(); ++y)
        std::ranges::transform(pens.row(y), reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](int pen) { return pen == clearPen ? 0 : 0xFF000000 | palette[pen]; });
    return image;
}

/// The CPC's cells are as large as the largest picture that the map shows.
void addPictureTiles(tiled::Map& map, const CpcContent& content, ByteView cells) {
    std::array<bool, 256> shown{};
    for (const int number : cells)
        shown[number] = true;
    std::vector<Grid> pictures;
    for (const Sprite& sprite : content.sprites)
        std::ranges::transform(sprite.frames, std::back_inserter(pictures), &Frame::pens);
    for (int index = 0; index < sizeOf(pictures); ++index)
        if (shown[index + 1])
            map.tileSize = {std::max(map.tileSize.x, pictures[index].width()),
                            std::max(map.tileSize.y, pictures[index].height())};
    map.tileSize = map.tileSize.x > 0 ? map.tileSize : Point{8, 8};
    pictures.resize(std::max<int>(sizeOf(pictures), std::ranges::max(cells)));
    for (int index = 0; index < sizeOf(pictures); ++index)
        map.tileSets[0].tiles[index] = colouredTile(pictures[index].cut({}, map.tileSize.x, map.tileSize.y),
                                                    cpc::idealPalette(content.inks), content.transparentPen);
}

void addMsxTiles(tiled::Map& map, const MsxContent& content, MapKind kind, ByteView cells) {
    const CharacterSet characters = characterSet(content);
    const bool isLarge = kind != MapKind::Characters;
    map.tileSize = isLarge ? Point{tileSide, tileSide} : Point{characterSide, characterSide};
    tiled::TileSet& set = map.tileSets[0];
    for (int number = 0; number < (isLarge ? std::max(sizeOf(content.tiles), std::ranges::max(cells) + 1) : 256);
         ++number) {
        const Tile tile = number < sizeOf(content.tiles) ? content.tiles[number] : Tile();
        set.tiles[number] = colouredTile(isLarge ? tileColours(characters, tile) : glyphColours(characters[number]),
                                         tms9918::defaultPalette(), 0);
        if (isLarge && tile.role != RoleFloor)
            set.classes[number] = tiled::roleNames[tile.role];
    }
}

void addTiledObjects(tiled::Map& map, const Project& project, int level) {
    const auto add = [&](const std::string& type, Point cell) -> tiled::Object& {
        return map.objects.emplace_back(tiled::Object{{}, type, {cell.x * map.tileSize.x, cell.y * map.tileSize.y}});
    };
    if (mapKind(project, level) == MapKind::Maze) {
        add("start", project.msx.levels[level].start);
        for (const SpawnPoint& point : project.msx.levels[level].spawnPoints)
            add("spawn", point.cell).numbers = {{"type", point.type}};
    }
    for (const MapObject& object : levelObjects(project, level)) {
        const ObjectType& type = project.objectTypes[object.type];
        tiled::Object& written = add(type.name, object.cell);
        for (int field = 0; field < sizeOf(type.fields); ++field)
            if (type.fields[field].source == FieldSource::Value)
                written.numbers.emplace_back(type.fields[field].name, object.values[field]);
    }
}

tiled::Map tiledMapOf(const Project& project, int level) {
    const Grid& grid = levelMap(project, level);
    const Bytes cells = grid.cells();
    const MapKind kind = *mapKind(project, level);
    tiled::Map map{{grid.width(), grid.height()},
                   {},
                   {{"name", levelName(project, level)}, {"engine", kind == MapKind::Maze ? "maze" : "own"}}};
    map.tileSets.emplace_back();
    map.layers.push_back({"tiles"});
    for (const tiled::Gid cell : cells)
        map.layers[0].cells.push_back(kind == MapKind::Pictures ? cell : cell + 1);
    if (kind == MapKind::Pictures)
        addPictureTiles(map, project.cpc, cells);
    else
        addMsxTiles(map, project.msx, kind, cells);
    addTiledObjects(map, project, level);
    return map;
}

} // namespace

Result<ExportedFiles> renderArtStudioScreens(const Project& project, const ExportSettings& settings) {
    ExportedFiles files;
    for (const CpcScreen& screen : project.cpc.screens)
        if (isChosen(settings, screen.name))
            addArtStudioFile(files, project, settings, cpcScreenMemory(screen.pens, project.cpc.mode));
    return files.empty() ? nothingToWrite(settings, phrase("screen")) : Result<ExportedFiles>(std::move(files));
}

Result<ExportedFiles> renderArtStudioWindows(const Project& project, const ExportSettings& settings) {
    ExportedFiles files;
    for (const Sprite& sprite : project.cpc.sprites)
        for (const Frame& frame : sprite.frames)
            if (isChosen(settings, sprite.name))
                addArtStudioFile(files, project, settings, ocp::writeWindow(frame.pens, project.cpc.mode));
    return files.empty() ? nothingToWrite(settings, phrase("sprite")) : Result<ExportedFiles>(std::move(files));
}

Result<ExportedFiles> renderSc2Screens(const Project& project, const ExportSettings& settings) {
    const MsxContent& content = project.msx;
    ExportedFiles files;
    const auto add = [&](VideoTables tables) {
        tables.spritePatterns = content.spritePatterns;
        files.push_back({numberedPath(settings, sizeOf(files)), writeSc2(tables)});
    };
    for (const MsxScreen& screen : content.screens)
        if (isChosen(settings, screen.name))
            add(tablesOf(screen));
    for (const MazeLevel& level : content.levels)
        if (files.empty() && level.kind == MapKind::Characters && isChosen(settings, level.name))
            add({{characterSet(content)}, level.map.cut({}, tms9918::screenColumns, tms9918::screenRows)});
    if (files.empty() && settings.tables.empty())
        add({{characterSet(content)}, content.screen == MsxContent().screen ? tablesOf({}).names : content.screen});
    return files.empty() ? nothingToWrite(settings, phrase("screen")) : Result<ExportedFiles>(std::move(files));
}

Result<ExportedFiles> renderTiledMaps(const Project& project, const ExportSettings& settings) {
    ExportedFiles files;
    ExportedFiles sheets;
    for (int level = 0; level < levelCount(project); ++level) {
        if (!mapKind(project, level) || !isChosen(settings, levelName(project, level)))
            continue;
        const std::string path = numberedPath(settings, sizeOf(files));
        tiled::Map map = tiledMapOf(project, level);
        const auto sheet = pngFile(tiled::sheetOf(map));
        if (!sheet)
            return passOn(sheet);
        // Levels with the same tiles share a picture, and so share them again when they are imported.
        auto shared = std::ranges::find(sheets, *sheet, &ExportedFile::content);
        if (shared == sheets.end())
            shared = sheets.insert(shared, {stemOf(path) + "_tiles.png", *sheet});
        map.tileSets[0].name = fileNameOf(shared->path);
        const std::string text = tiled::writeMap(map);
        files.push_back({path, {text.begin(), text.end()}});
    }
    std::ranges::move(sheets, std::back_inserter(files));
    return files.empty() ? nothingToWrite(settings, phrase("level with a map"))
                         : Result<ExportedFiles>(std::move(files));
}

} // namespace lutin
