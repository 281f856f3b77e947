#include "exporters/import/art_import.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/import/colours/colour_match.hpp"
#include "exporters/import/cutting.hpp"
#include "exporters/import/placing/level_placing.hpp"
#include "exporters/import/placing/placing.hpp"
#include "model/base/limits.hpp"

namespace lutin {
namespace {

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
