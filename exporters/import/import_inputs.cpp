#include "exporters/import/import_inputs.hpp"

#include "exporters/aseprite/aseprite.hpp"
#include "exporters/disc/disc_files.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/files/image_file.hpp"
#include "exporters/files/named_file.hpp"
#include "exporters/nmsxtiles/nmsxtiles.hpp"
#include "exporters/rgas/rgas.hpp"
#include "exporters/tinysprite/tinysprite.hpp"
#include "model/base/limits.hpp"

#include <QFileInfo>

namespace lutin {
namespace {

struct Reading {
    ImportInputs& inputs;
    const std::string& path;
    const ocp::Colours& fallback;

    Artwork& add(std::optional<Machine> machine = {}) const {
        return inputs.art.emplace_back(Artwork{path, fileNameOf(path), ImportAs::Usual, machine});
    }
};

/// Each tag is a sprite, and so is each run of frames outside the tags.
void addAnimation(Artwork& art, Animation animation) {
    constexpr int passMilliseconds = 40;
    const auto corners = layOut(art, animation.frames);
    std::vector<bool> tagged(corners.size());
    for (const FrameTag& tag : animation.tags)
        std::fill(tagged.begin() + tag.first, tagged.begin() + tag.last + 1, true);
    for (int frame = 0; frame < sizeOf(corners); ++frame) {
        if (!tagged[frame] && (frame == 0 || tagged[frame - 1]))
            animation.tags.push_back({{}, frame});
        if (!tagged[frame])
            animation.tags.back().last = frame;
    }
    std::ranges::stable_sort(animation.tags, {}, &FrameTag::first);
    for (const FrameTag& tag : animation.tags) {
        SpriteCut& cut = art.sprites.emplace_back(SpriteCut{stemOf(art.name) + (tag.name.empty() ? "" : " " + tag.name),
                                                            {animation.frames[0].width(), animation.frames[0].height()},
                                                            {},
                                                            {},
                                                            tag.pingPong});
        for (int step = 0; step <= tag.last - tag.first && step < 256; ++step) {
            const int frame = tag.reversed ? tag.last - step : tag.first + step;
            cut.corners.push_back(corners[frame]);
            cut.durations.push_back(
                animation.milliseconds.empty()
                    ? Frame().duration
                    : std::clamp((animation.milliseconds[frame] + passMilliseconds / 2) / passMilliseconds, 1, 255));
        }
    }
}

Result<> readPictureFile(const Reading& reading) {
    auto frames = readFile(reading.path).and_then(readPictureFrames);
    if (!frames)
        return passOn(frames);
    Artwork& art = reading.add();
    if (frames->size() > 1) {
        addAnimation(art, {std::move(*frames)});
        return {};
    }
    art.image = std::move(frames->front());
    if (art.image.colorCount() > 0) {
        const QImage indexed = art.image.convertToFormat(QImage::Format_Indexed8);
        art.numbers = Grid(indexed.width(), indexed.height());
        for (int y = 0; y < indexed.height(); ++y)
            std::copy_n(indexed.constScanLine(y), indexed.width(), art.numbers.writableRow(y).begin());
    }
    art.image.convertTo(QImage::Format_ARGB32);
    return {};
}

Result<> readAsepriteFile(const Reading& reading) {
    return readFile(reading.path).and_then(readAseprite).map([&](Animation animation) {
        addAnimation(reading.add(), std::move(animation));
    });
}

Result<> readTiledFile(const Reading& reading) {
    return tiledArtwork(reading.path).map([&](Artwork art) { reading.inputs.art.push_back(std::move(art)); });
}

Result<> readSourceFile(const Reading& reading) {
    return readSource(reading.path).map([&](SourceData source) {
        reading.inputs.sources.push_back(std::move(source));
    });
}

Result<> readBinaryFile(const Reading& reading) {
    return readFile(reading.path).map([&](const Bytes& file) {
        constexpr int bsaveBytes = 7;
        ByteView data = withoutAmsdosHeader(file);
        if (sizeOf(file) > bsaveBytes && file[0] == 0xFE &&
            wordAt(file, 3) - wordAt(file, 1) + 1 == sizeOf(file) - bsaveBytes)
            data = ByteView(file).subspan(bsaveBytes);
        reading.inputs.binaries.push_back({reading.path, fileNameOf(reading.path), {data.begin(), data.end()}});
    });
}

Result<> addArtStudioPicture(Artwork& art, ByteView file, std::optional<ocp::Colours> colours,
                             const ocp::Colours& fallback) {
    art.colours = colours;
    const bool isScreen = extensionOf(art.name) == "scr";
    const auto pens = !isScreen ? ocp::readWindow(file, colours.value_or(fallback).mode)
                                : ocp::readScreen(file).map([&](const ocp::Screen& screen) {
                                      art.colours = colours ? colours : screen.colours;
                                      return cpc::unpack(screen.bytes, art.colours.value_or(fallback).mode);
                                  });
    if (!pens)
        return failureAt(art.path, 0, "{}", pens.error().cause);
    layOutSprites(art, {*pens}, cpc::idealPalette(art.colours.value_or(fallback).inks));
    art.usual = isScreen ? ImportAs::Screen : ImportAs::Sprites;
    // No screen or sprite of a project is as large as an overscan picture, but four tiles hold all of it.
    if (isScreen &&
        (pens->width() > cpc::screenWidth(art.colours.value_or(fallback).mode) || pens->height() > cpc::screenLines)) {
        art.usual = ImportAs::Map;
        art.usualCell = {pens->width() / 2, pens->height() / 2};
    }
    if (!art.colours)
        art.notes.push_back(
            phrase("has no {}.PAL beside it, so it takes the project's mode and inks", stemOf(art.name)));
    return {};
}

Result<> readArtStudioFile(const Reading& reading, ByteView file) {
    std::optional<ocp::Colours> colours;
    if (const auto path = findFile(stemOf(reading.path) + ".PAL")) {
        const auto palette = readFile(*path).and_then(ocp::readPalette);
        if (!palette)
            return failureAt(*path, 0, "{}", palette.error().cause);
        colours = *palette;
    }
    return addArtStudioPicture(reading.add(Machine::Cpc), file, colours, reading.fallback);
}

Result<> readDiscFile(const Reading& reading) {
    const auto files = readFile(reading.path).and_then(readDisc);
    if (!files)
        return passOn(files);
    for (const DiscFile& file : *files) {
        const std::string extension = extensionOf(file.name);
        Result<> taken = file.bytes.map([](const Bytes&) {});
        if (taken && (extension == "scr" || extension == "win")) {
            const auto twin = std::ranges::find(*files, stemOf(file.name) + ".PAL", &DiscFile::name);
            const auto palette =
                twin == files->end() ? tl::unexpected(Error()) : twin->bytes.and_then(ocp::readPalette);
            Artwork art{reading.path + ':' + file.name, file.name, ImportAs::Usual, Machine::Cpc};
            taken = addArtStudioPicture(art, *file.bytes, palette ? std::optional(*palette) : std::nullopt,
                                        reading.fallback)
                        .map([&] { reading.inputs.art.push_back(std::move(art)); });
        } else if (taken && extension != "pal") {
            const ByteView data = withoutAmsdosHeader(*file.bytes);
            reading.inputs.discFiles.push_back({reading.path, file.name, {data.begin(), data.end()}});
        }
        if (!taken)
            reading.inputs.notes.push_back(phrase("{}: left out {}: {}", reading.path, file.name, taken.error().cause));
    }
    return {};
}

/// One bank that the whole screen shares is a tile set with a map. Anything else is a picture.
void addVideo(const Reading& reading, VideoTables video) {
    const auto& banks = video.banks;
    Artwork& art = reading.add(Machine::Msx);
    art.usual = ImportAs::Screen;
    const bool fitsMap = std::max(video.names.width(), video.names.height()) <= limits::mapSide;
    if (fitsMap && !banks.empty() && std::ranges::count(banks, banks.front()) == sizeOf(banks) &&
        video.names != tablesOf({}).names)
        art.usual = video.names.width() > 0 ? ImportAs::Map : ImportAs::Tiles;
    art.video = std::move(video);
}

Result<> readSc2File(const Reading& reading) {
    return readFile(reading.path).and_then(readSc2).map([&](VideoTables video) {
        addVideo(reading, std::move(video));
    });
}

Result<> readNmsxtilesFile(const Reading& reading) {
    auto content = nmsxtiles::read(reading.path);
    if (!content)
        return passOn(content);
    if (!content->sprites.empty())
        layOutSprites(reading.add(Machine::Msx), content->sprites, tms9918::defaultPalette());
    else if (content->video != VideoTables())
        addVideo(reading, std::move(content->video));
    else
        reading.inputs.notes.push_back(
            phrase("{}: has no tiles, screens or sprites, and the MSX1's palette is fixed", reading.path));
    return {};
}

Result<> readRgasFile(const Reading& reading) {
    const auto content =
        readFile(reading.path).and_then([&](const Bytes& file) { return rgas::read(file, reading.path); });
    if (!content)
        return passOn(content);
    std::vector<Grid> pieces;
    std::ranges::transform(content->pictures, std::back_inserter(pieces), &rgas::Picture::pens);
    Artwork& art = reading.add(Machine::Cpc);
    art.colours = content->colours;
    layOutSprites(art, pieces, cpc::idealPalette(content->colours.inks));
    for (int index = 0; index < sizeOf(pieces); ++index)
        if (!content->pictures[index].name.empty())
            art.sprites[index].name = content->pictures[index].name;
    if (content->levels > 0)
        art.notes.push_back(phrase("left out its {}", counted(content->levels, "{} level", "{} levels")));
    return {};
}

/// Several programs use these extensions, so the content decides.
Result<> readSharedExtension(const Reading& reading) {
    const auto file = readFile(reading.path);
    if (!file)
        return passOn(file);
    const std::string extension = extensionOf(reading.path);
    if (isTinySprite(*file))
        return readTinySprite(*file, reading.path).map([&](const std::vector<Grid>& sprites) {
            layOutSprites(reading.add(Machine::Msx), sprites, tms9918::defaultPalette());
        });
    if (extension == "txt")
        return readSourceFile(reading);
    if (nmsxtiles::recognises(*file) || extension == "prj")
        return readNmsxtilesFile(reading);
    if (extension == "scr" && isSavedVideoMemory(*file))
        return readSc2File(reading);
    if (extension == "scr" || extension == "win")
        return readArtStudioFile(reading, *file);
    if (extension == "pal")
        return ocp::readPalette(*file).map(
            [&](const ocp::Colours& colours) { reading.add(Machine::Cpc).colours = colours; });
    return readBinaryFile(reading);
}

struct InputFormat {
    std::vector<std::string> extensions;
    Result<> (*read)(const Reading&);
};

const std::vector<InputFormat>& inputFormats() {
    static const std::vector<InputFormat> formats{
        {{"asm", "s", "z80", "inc", "a80", "mac", "gen"}, readSourceFile},
        {{"png", "gif", "bmp", "jpg", "jpeg"}, readPictureFile},
        {{"ase", "aseprite"}, readAsepriteFile},
        {{"tmx", "tmj", "json", "tsx", "tsj"}, readTiledFile},
        {{"scr", "win", "pal", "prj", "til", "spr", "txt"}, readSharedExtension},
        {{"dsk"}, readDiscFile},
        {{"sc2", "grp"}, readSc2File},
        {{"rgas"}, readRgasFile},
        {{"bin", "dat", "raw", "chr", "rom"}, readBinaryFile},
    };
    return formats;
}

} // namespace

Result<ImportInputs> readImportInputs(const std::vector<std::string>& paths, const ocp::Colours& fallback) {
    ImportInputs inputs;
    for (const std::string& path : paths) {
        if (const QFileInfo file(QString::fromStdString(path)); file.isFile() && file.size() == 0)
            return failureAt(path, 0, "is empty");
        const auto format = std::ranges::find_if(inputFormats(), [&](const InputFormat& candidate) {
            return std::ranges::count(candidate.extensions, extensionOf(path)) > 0;
        });
        auto done = (format == inputFormats().end() ? readBinaryFile : format->read)({inputs, path, fallback});
        if (!done && done.error().file.empty())
            done.error().file = path;
        if (!done)
            return passOn(done);
    }
    return inputs;
}

std::vector<std::string> importExtensions() {
    std::vector<std::string> extensions;
    for (const InputFormat& format : inputFormats())
        std::ranges::copy(format.extensions, std::back_inserter(extensions));
    return extensions;
}

} // namespace lutin
