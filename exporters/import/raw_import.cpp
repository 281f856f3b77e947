#include "exporters/import/raw_import.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/import/placing/level_placing.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

namespace lutin {
namespace {

/// Up to the next label that stands further on, or to code.
int labelEnd(const SourceData& source, int mark) {
    const auto next = std::ranges::upper_bound(source.marks, source.marks[mark].offset, {}, &SourceMark::offset);
    return next == source.marks.end() ? sizeOf(source.bytes) : next->offset;
}

Result<RawTable> sourcePart(const SourceData& source, const std::string& name, int start, int end) {
    for (const UnresolvedValue& value : source.unresolved)
        if (value.offset >= start && value.offset < end)
            return tl::unexpected(value.error);
    return RawTable{source.files[0], name, {source.bytes.begin() + start, source.bytes.begin() + end}};
}

Result<RawTable> namedTable(const ImportInputs& inputs, const std::string& name) {
    for (const auto* files : {&inputs.discFiles, &inputs.binaries})
        for (const RawTable& file : *files)
            if (upperCase(file.name) == upperCase(name))
                return file;
    for (const SourceData& source : inputs.sources)
        for (int mark = 0; mark < sizeOf(source.marks); ++mark)
            if (upperCase(source.marks[mark].name) == upperCase(name))
                return sourcePart(source, source.marks[mark].name, source.marks[mark].offset, labelEnd(source, mark));
    return failure("the files have no table {}", name);
}

int likeliestWidth(ByteView bytes, int widest) {
    const ByteView sample = bytes.first(std::min(sizeOf(bytes), 8192));
    int best = 1;
    double bestScore = -1;
    for (int width = 2; width <= std::min(widest, sizeOf(sample) / 2); ++width) {
        int alike = 0;
        for (int index = width; index < sizeOf(sample); ++index)
            alike += sample[index] == sample[index - width] ? 1 : 0;
        const double score = 1.0 * alike / sizeOf(sample) * (sizeOf(bytes) % width == 0 ? 1 : 0.85);
        if (score > bestScore)
            std::tie(best, bestScore) = std::pair(width, score);
    }
    return best;
}

ByteView viewedBytes(const RawTable& table, const RawView& view) {
    return ByteView(table.bytes).subspan(std::min(view.skip, sizeOf(table.bytes)));
}

/// An MSX sprite is stored in columns of 8 pixels.
Grid msxPiece(ByteView bytes, const RawView& view) {
    constexpr std::uint8_t white = 15;
    Grid colours(8 * view.width, view.height);
    for (int y = 0; y < colours.height(); ++y)
        for (int x = 0; x < colours.width(); ++x)
            colours.set(x, y, (bytes[x / 8 * view.height + y] & 0x80 >> x % 8) != 0 ? white : 0);
    return colours;
}

Grid cpcPiece(ByteView bytes, const RawView& view, int mode) {
    const auto every = [&](int first, int step) {
        Grid part(view.width, view.height);
        for (int index = 0; index < view.width * view.height; ++index)
            part.set(index % view.width, index / view.width, bytes[first + step * index]);
        return cpc::unpack(part, view.bits == 1 ? 2 : mode);
    };
    if (!view.paired)
        return every(0, 1);
    Grid pens = every(1, 2);
    const Grid mask = every(0, 2);
    for (int y = 0; y < pens.height(); ++y)
        for (int x = 0; x < pens.width(); ++x)
            if (mask.at(x, y) != 0 && pens.at(x, y) == 0)
                pens.set(x, y, Artwork::clear);
    return pens;
}

void noteRest(std::vector<std::string>& notes, const std::string& prefix, int rest) {
    if (rest > 0)
        notes.push_back(phrase("{}left out the last {}", prefix, counted(rest, "{} byte", "{} bytes")));
}

Result<> readRawCharacters(Artwork& art, ByteView bytes, const RawView& view, ImportAs as) {
    const int count = sizeOf(bytes) / (view.paired ? 16 : 8);
    if (count < 1 || count > 3 * 256)
        return failure("holds {} characters, and video memory has 1 to 768", count);
    art.video.banks.resize(count > 256 || as == ImportAs::Screen ? 3 : 1);
    for (int index = 0; index < count; ++index) {
        tms9918::Glyph& glyph = art.video.banks[index / 256][index % 256];
        std::copy_n(bytes.begin() + 8 * index, 8, glyph.pattern.begin());
        glyph.colours.fill(0xF1);
        if (view.paired)
            std::copy_n(bytes.begin() + 8 * (count + index), 8, glyph.colours.begin());
    }
    noteRest(art.notes, {}, sizeOf(bytes) % (view.paired ? 16 : 8));
    return unfoldVideo(art, as).map([&] {
        art.video = {};
        if (art.plan)
            art.plan->tiles.resize(count);
    });
}

Result<> readRawPictures(Artwork& art, ByteView bytes, const RawView& view, const Project& project) {
    const bool isCpc = project.machine == Machine::Cpc;
    if (view.width > (isCpc ? cpc::screenColumns : limits::msxSpriteSide / 8) || view.height > cpc::screenLines)
        return failure("a sprite cannot be {} bytes by {} lines", view.width, view.height);
    const int size = view.width * view.height * (isCpc && view.paired ? 2 : 1);
    const int count = sizeOf(bytes) / size;
    if (count < 1 || count > limits::pictures)
        return failure("its {} bytes make {} pictures of {} bytes by {} lines, and there must be 1 to {}", bytes.size(),
                       count, view.width, view.height, limits::pictures);
    std::vector<Grid> pieces(count);
    for (int index = 0; index < count; ++index)
        pieces[index] = isCpc ? cpcPiece(bytes.subspan(index * size), view, project.cpc.mode)
                              : msxPiece(bytes.subspan(index * size), view);
    layOutSprites(art, pieces, isCpc ? cpc::idealPalette(project.cpc.inks) : tms9918::defaultPalette());
    noteRest(art.notes, {}, sizeOf(bytes) % size);
    return {};
}

Result<int> readRawMap(Imported& imported, const RawTable& table, const RawView& view) {
    const ByteView bytes = viewedBytes(table, view);
    if (view.bits != 2 && view.bits != 4 && view.bits != 8)
        return failure("a map has 2, 4 or 8 bits a cell");
    const int rowBytes = packedRowSize(view.width, view.bits);
    const Point size{view.width, sizeOf(bytes) / rowBytes};
    if (size.y < 1 || std::max(size.x, size.y) > limits::mapSide)
        return failure("makes a map of {}x{}, and the limit is 1 to {} cells a side", size.x, size.y, limits::mapSide);
    Project& project = imported.project;
    const MapKind msxKind = project.msx.tiles.empty() ? MapKind::Characters : MapKind::Tiles;
    return putMap(project, stemOf(table.name), project.machine == Machine::Cpc ? MapKind::Pictures : msxKind,
                  unpackMap(bytes, size, view.bits))
        .map([&](int level) {
            setLevelBits(project, level, view.bits);
            imported.notes.push_back(phrase("{}: imported a map of {}x{}", table.path, size.x, size.y));
            noteRest(imported.notes, table.path + ": ", sizeOf(bytes) % rowBytes);
            return level;
        });
}

Result<int> readRawSpawns(Imported& imported, const RawTable& table, const RawView& view, int level) {
    Project& project = imported.project;
    const bool isCpc = project.machine == Machine::Cpc;
    const ByteView bytes = viewedBytes(table, view);
    const int count = sizeOf(bytes) / view.width;
    if (level >= levelCount(project) || isOwnMap(project, level))
        return failure("level {} is not one for Lutin's engine, so it has no spawn list", level + 1);
    if (view.width < (isCpc ? 3 : 2))
        return failure("a spawn needs {}", isCpc ? phrase("3 bytes: its sprite, then its address high byte first")
                                                 : phrase("2 bytes: x and y"));
    if (count < 1 || count > 255)
        return failure("makes {} spawns of {} bytes, and there must be 1 to 255", count, view.width);
    std::vector<Spawn> invaders;
    std::vector<SpawnPoint> points;
    for (int index = 0; index < count; ++index) {
        const ByteView entry = bytes.subspan(index * view.width);
        if (isCpc)
            invaders.push_back({entry[0], entry[1] << 8 | entry[2]});
        else
            points.push_back({{entry[0], entry[1]}});
    }
    if (isCpc) {
        project.cpc.levels[level].invaders = invaders;
        project.cpc.levels[level].playingLimit.reset();
    } else {
        project.msx.levels[level].spawnPoints = points;
    }
    imported.notes.push_back(phrase("{}: imported {} into {}", table.path, counted(count, "{} spawn", "{} spawns"),
                                    levelName(project, level)));
    noteRest(imported.notes, table.path + ": ", sizeOf(bytes) % view.width);
    return level;
}

} // namespace

std::vector<std::string> rawTableNames(const ImportInputs& inputs) {
    std::vector<std::string> names;
    std::ranges::transform(inputs.discFiles, std::back_inserter(names), &RawTable::name);
    for (const SourceData& source : inputs.sources)
        for (int mark = 0; mark < sizeOf(source.marks); ++mark)
            if (!source.marks[mark].name.empty() && labelEnd(source, mark) > source.marks[mark].offset)
                names.push_back(source.marks[mark].name);
    return names;
}

Result<std::vector<RawTable>> rawTables(const ImportInputs& inputs, const std::vector<std::string>& names) {
    std::vector<RawTable> tables = names.empty() ? inputs.binaries : std::vector<RawTable>();
    for (int index = 0; index < (names.empty() ? sizeOf(inputs.sources) : sizeOf(names)); ++index) {
        const SourceData* source = names.empty() ? &inputs.sources[index] : nullptr;
        auto table = source != nullptr ? sourcePart(*source, fileNameOf(source->files[0]), 0, sizeOf(source->bytes))
                                       : namedTable(inputs, names[index]);
        if (!table)
            return passOn(table);
        tables.push_back(std::move(*table));
    }
    return tables;
}

RawView completeView(const RawTable& table, const Project& project, const ImportOptions& options) {
    RawView view = options.raw;
    const ByteView bytes = viewedBytes(table, view);
    const bool isCpc = project.machine == Machine::Cpc;
    const auto fill = [](int& value, int usual) { value = value != 0 ? value : usual; };
    if (options.cell && options.as != ImportAs::Map) {
        fill(view.width, cpc::byteWidth(options.cell->x, isCpc && view.bits != 1 ? project.cpc.mode : 2));
        fill(view.height, options.cell->y);
    }
    if (options.as == ImportAs::Spawns) {
        fill(view.width, isCpc ? 3 : 2);
    } else if (options.as == ImportAs::Map) {
        fill(view.bits, 8);
        fill(view.width, likeliestWidth(bytes, 256) * 8 / view.bits);
    } else if (isCpc && view.bits != 1) {
        const int step = view.paired ? 2 : 1;
        fill(view.width, std::max(1, likeliestWidth(bytes, cpc::screenColumns * step) / step));
        const int lines = std::max(1, sizeOf(bytes) / step / view.width);
        fill(view.height, options.as == ImportAs::Tiles ? 8 : std::min(lines, cpc::screenLines));
    } else {
        fill(view.width, isCpc ? 1 : 2);
        fill(view.height, std::min(8 * view.width, limits::msxSpriteSide));
    }
    return view;
}

Result<Artwork> rawArtwork(const RawTable& table, const Project& project, const ImportOptions& options) {
    const RawView view = completeView(table, project, options);
    const ByteView bytes = viewedBytes(table, view);
    Artwork art{table.path, table.name, options.as, project.machine};
    Result<> done;
    if (project.machine == Machine::Msx && options.as != ImportAs::Sprites)
        done = readRawCharacters(art, bytes, view, options.as);
    else if (options.as == ImportAs::Screen)
        done = ocp::readScreen(bytes).map([&](const ocp::Screen& screen) {
            layOut(art, {cpc::unpack(screen.bytes, project.cpc.mode)}, cpc::idealPalette(project.cpc.inks));
        });
    else
        done = readRawPictures(art, bytes, view, project);
    if (!done)
        return failureAt(table.path, 0, "{}", done.error().cause);
    return art;
}

Result<> importRawLevel(Imported& imported, const RawTable& table, const ImportOptions& options) {
    const RawView view = completeView(table, imported.project, options);
    const auto level = options.as == ImportAs::Map ? readRawMap(imported, table, view)
                                                   : readRawSpawns(imported, table, view, options.level);
    if (!level)
        return failureAt(table.path, 0, "{}", level.error().cause);
    imported.pictures.push_back({.name = table.name, .level = *level, .as = options.as});
    return {};
}

} // namespace lutin
