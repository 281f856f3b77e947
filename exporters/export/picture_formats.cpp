#include "exporters/export/picture_formats.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/export/png_file.hpp"
#include "exporters/gif/gif_writer.hpp"
#include "exporters/tables/labels.hpp"
#include "model/base/limits.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/pictures.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/screens.hpp"
#include "model/project/tile_edits.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

void appendSubject(PictureSubject& subject, const PictureSubject& more) {
    for (int frame : more.order)
        subject.order.push_back(sizeOf(subject.frames) + frame);
    subject.frames.insert(subject.frames.end(), more.frames.begin(), more.frames.end());
}

PictureSubject stills(std::string label, std::string description, const std::vector<Grid>& pictures) {
    constexpr int stillDuration = 25;
    PictureSubject subject{std::move(label), std::move(description)};
    for (const Grid& picture : pictures)
        appendSubject(subject, {.frames = {{picture, stillDuration}}, .order = {0}});
    return subject;
}

void addMsxSubjects(std::vector<PictureSubject>& subjects, const MsxContent& content) {
    const CharacterSet characters = characterSet(content);
    std::vector<Grid> tiles;
    std::vector<Grid> glyphs;
    std::vector<Grid> poses;
    tiles.reserve(content.tiles.size());
    for (const Tile& tile : content.tiles)
        tiles.push_back(tileColours(characters, tile));
    for (int code = 0; !content.characters.empty() && code < sizeOf(characters); ++code)
        glyphs.push_back(glyphColours(characters[code]));
    for (int pose = 0; !content.spritePatterns.empty() && pose < playerPoses; ++pose) {
        const Grid layers = posePens(content, pose);
        Bytes colours = layers.cells();
        for (std::uint8_t& pen : colours)
            pen = pen == 0 ? 0 : content.playerColours[pen - 1];
        poses.emplace_back(layers.width(), layers.height(), colours);
    }
    subjects.push_back(stills("tiles", "every 2x2 tile", tiles));
    subjects.push_back(stills("characters", "characters 0 to 255", glyphs));
    subjects.push_back(stills("player", "the player's four poses", poses));
}

struct Film {
    PictureSubject subject;
    Display look; ///< without pixels
    std::optional<int> transparentPen;
    Point cell;

    Grid emptyCells(int columns, int rows) const {
        return {cell.x * columns, cell.y * rows, lowByte(transparentPen.value_or(0))};
    }
};

void placePicture(Grid& sheet, const Grid& picture, Point corner) {
    for (int y = 0; y < picture.height(); ++y)
        std::ranges::copy(picture.row(y), sheet.writableRow(corner.y + y).begin() + corner.x);
}

Result<Film> chosenFilm(const Project& project, const ExportSettings& settings) {
    const auto subjects = pictureSubjects(project);
    if (subjects.empty())
        return failure("the project has no pictures yet");
    Film film{.look = {{}, tms9918::defaultPalette()}, .transparentPen = 0};
    if (project.machine == Machine::Cpc)
        film = {{},
                {{}, cpc::idealPalette(project.cpc.inks), cpc::pixelAspect(project.cpc.mode)},
                project.cpc.transparentPen};
    for (const std::string& label : settings.tables.empty() ? std::vector{subjects[0].label} : settings.tables) {
        const auto found = std::ranges::find(subjects, upperCase(label),
                                             [](const PictureSubject& subject) { return upperCase(subject.label); });
        if (found == subjects.end()) {
            std::vector<std::string> known(subjects.size());
            std::ranges::transform(subjects, known.begin(), &PictureSubject::label);
            return failure("there is no picture {}; the project has {}", label, fmt::join(known, ", "));
        }
        appendSubject(film.subject, *found);
    }
    for (const Frame& frame : film.subject.frames)
        film.cell = {std::max(film.cell.x, frame.pens.width()), std::max(film.cell.y, frame.pens.height())};
    return film;
}

/// Up to 16 or else all, such that no cell is left over to come back as a blank sprite.
int sheetColumns(int cells, int cellWidth) {
    const int most = std::min({cells, 16, limits::imageSide / cellWidth});
    for (int columns = most; columns > most / 4; --columns)
        if (cells % columns == 0)
            return columns;
    return cells * cellWidth <= limits::imageSide ? cells : most;
}

} // namespace

std::vector<PictureSubject> pictureSubjects(const Project& project) {
    const bool onCpc = project.machine == Machine::Cpc;
    std::vector<PictureSubject> subjects{{"sprites", "every frame of every sprite"}};
    if (!onCpc)
        addMsxSubjects(subjects, project.msx);
    LabelMaker labels;
    for (const Sprite& sprite : onCpc ? project.cpc.sprites : project.msx.sprites) {
        subjects.push_back({labels.make("spr_", sprite.name), sprite.name, sprite.frames, animationOrder(sprite)});
        appendSubject(subjects.front(), subjects.back());
    }
    for (const CpcScreen& screen : project.cpc.screens)
        subjects.push_back(stills(labels.make("scr_", screen.name), screen.name, {screen.pens}));
    for (const MsxScreen& screen : project.msx.screens)
        subjects.push_back(stills(labels.make("scr_", screen.name), screen.name, {msxScreenPixels(screen)}));
    std::erase_if(subjects, [](const PictureSubject& subject) { return subject.frames.empty(); });
    return subjects;
}

Result<Bytes> renderPngSheet(const Project& project, const ExportSettings& settings) {
    const auto film = chosenFilm(project, settings);
    if (!film)
        return passOn(film);
    const auto& frames = film->subject.frames;
    const int columns = sheetColumns(sizeOf(frames), film->cell.x);
    Grid sheet = film->emptyCells(columns, (sizeOf(frames) + columns - 1) / columns);
    for (int index = 0; index < sizeOf(frames); ++index)
        placePicture(sheet, frames[index].pens, {index % columns * film->cell.x, index / columns * film->cell.y});

    const int pens = project.machine == Machine::Cpc ? cpc::penCount(project.cpc.mode) : sizeOf(film->look.palette);
    return indexedPng({sheet, film->look.palette}, pens, film->transparentPen);
}

Result<Bytes> renderGif(const Project& project, const ExportSettings& settings) {
    return chosenFilm(project, settings).map([](const Film& film) {
        GifWriter gif;
        Display display = film.look;
        for (int index : film.subject.order) {
            const Frame& frame = film.subject.frames[index];
            display.pixels = film.emptyCells(1, 1);
            placePicture(display.pixels, frame.pens, {});
            gif.add(display, frame.duration * 2.0 * cpc::frameMicroseconds);
        }
        return gif.finish();
    });
}

} // namespace lutin
