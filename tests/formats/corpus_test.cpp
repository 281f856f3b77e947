// Other people's files, against the results that their own tools give.

#include "exporters/aseprite/aseprite.hpp"
#include "exporters/disc/disc_files.hpp"
#include "exporters/import/import_inputs.hpp"
#include "model/project/maps.hpp"
#include "model/project/screens.hpp"
#include "tests/formats/importing.hpp"

#include <QCryptographicHash>

#include <numeric>

using namespace lutin;
using namespace lutin::test;

namespace {

int cellSum(const Grid& map) {
    const Bytes cells = map.cells();
    return std::accumulate(cells.begin(), cells.end(), 0);
}

QImage visiblePixels(const QImage& given) {
    const QImage image = given.convertToFormat(QImage::Format_ARGB32);
    return pictureOf(image.width(), image.height(),
                     [&](int x, int y) { return qAlpha(image.pixel(x, y)) == 0 ? 0 : image.pixel(x, y); });
}

int flawCount(const Imported& imported, Flaw::Kind kind) {
    return static_cast<int>(std::ranges::count(imported.pictures.at(0).flaws, kind, &Flaw::kind));
}

} // namespace

TEST_CASE("Each frame of an Aseprite file equals the picture that Aseprite saved") {
    const auto [name, frames] = GENERATE(table<std::string, int>({{"256_color_old_palette_chunk", 1},
                                                                  {"basic-16x16", 1},
                                                                  {"indexed", 4},
                                                                  {"layers_and_tags", 4},
                                                                  {"linked_cels", 3},
                                                                  {"tilemap_indexed", 1},
                                                                  {"transparency", 2}}));
    const auto stem = corpusPath("aseprite/" + name);
    if (!stem)
        return;
    const Animation animation = required(readAseprite(required(readFile(*stem + ".aseprite"))));
    REQUIRE(sizeOf(animation.frames) == frames);
    for (int frame = 0; frame < (name == "indexed" ? 1 : frames); ++frame) {
        CAPTURE(name, frame);
        CHECK((visiblePixels(animation.frames[frame]) ==
               visiblePixels(loadedPicture(*stem + (frames == 1 ? ".png" : fmt::format("_0{}.png", frame + 1))))));
    }
    CHECK_FALSE(afterImport(newCpcProject(0), *stem + ".aseprite").cpc.sprites.empty());
    CHECK_FALSE(afterImport(emptyMsx(), *stem + ".aseprite").msx.sprites.empty());
}

TEST_CASE("Art Studio's screens and windows have the pens and inks that GrafX2 reads") {
    const auto [name, width] = GENERATE(table<std::string, int>({{"FRUITMCH.SCR", 160},
                                                                 {"MINE.SCR", 320},
                                                                 {"MOUSE.SCR", 320},
                                                                 {"SCREEN1.SCR", 160},
                                                                 {"TETRIS.SCR", 160},
                                                                 {"HILOGRID.WIN", 35},
                                                                 {"REPEAT.WIN", 77},
                                                                 {"ROTATE.WIN", 30}}));
    const auto path = corpusPath("cpc/ocp/" + name);
    if (!path)
        return;
    const Project project = afterImport(newCpcProject(0), *path);
    const Grid& pens =
        name.ends_with("SCR") ? project.cpc.screens.at(0).pens : project.cpc.sprites.at(0).frames[0].pens;
    const QImage expected = loadedPicture(*path + ".expected.png");
    REQUIRE(pens.width() == width);
    REQUIRE(pens.height() == expected.height());
    for (int y = 0; y < pens.height(); ++y)
        REQUIRE(std::ranges::equal(pens.row(y), ByteView(expected.constScanLine(y), width)));
    CHECK(wrongInks(project, pens, expected) == 0);
}

TEST_CASE("A disc gives the files that cpmtools extracts, and the same pictures as they do") {
    const auto stem = corpusPath("cpc/dsk/slot5");
    if (!stem)
        return;
    std::string listing;
    for (const DiscFile& file : required(readFile(*stem + ".dsk").and_then(readDisc))) {
        const Bytes bytes = required(file.bytes);
        const auto hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256);
        listing += fmt::format("{} {} {}\n", file.name, bytes.size(), hash.toHex().constData());
    }
    CHECK(listing == asText(required(readFile(*stem + ".expected.txt"))));
    CHECK((afterImport(newCpcProject(1), *stem + ".dsk", {.tables = {"fruitmch.scr"}}) ==
           afterImport(newCpcProject(1), *corpusPath("cpc/ocp/FRUITMCH.SCR"))));
    const Project whole = required(importFiles(newCpcProject(0), {*stem + ".dsk"})).project;
    CHECK(whole.cpc.screens.size() == 6);
    CHECK(whole.cpc.sprites.size() == 2);
}

TEST_CASE("An RGAS project brings its mode, inks, names and mask") {
    const auto path = corpusPath("cpc/rgas/knight.RGAS");
    if (!path)
        return;
    const CpcContent content = afterImport(newCpcProject(0), *path).cpc;
    CHECK(content.mode == 1);
    CHECK(Bytes(content.inks.begin(), content.inks.begin() + 4) == Bytes{8, 26, 0, 16});
    CHECK(content.transparentPen == 0);
    CHECK(content.sprites.at(0).name == "knight");
    CHECK(content.sprites[0].height() == 145);
    CHECK(content.sprites[0].frames[0].pens.cut({35, 0}, 7, 1).cells() == Bytes{0, 2, 2, 2, 2, 2, 0});
}

TEST_CASE("Unlabelled tables come back as the bytes that pasmo assembles") {
    const auto [name, view] = GENERATE(table<std::string, RawView>({{"amp-cpcrslib-sprites.asm", {0, 3, 16}},
                                                                    {"amp-alien.asm", {7}},
                                                                    {"sjasmplus-font.asm", {0, 1, 8}},
                                                                    {"sdas-font.s", {0, 1, 8}},
                                                                    {"bin0b-font-color.asm", {0, 1, 19}},
                                                                    {"amp-masked-sprites.asm", {0, 8}}}));
    const auto path = corpusPath("cpc/asm/" + name);
    if (!path)
        return;
    const Project project = afterImport(newCpcProject(0), *path, {.as = ImportAs::Sprites, .raw = view});
    const Bytes expected = required(readFile(stemOf(*path) + ".expected.bin"));
    CHECK(exportedBytes(project, "pixels") == Bytes(expected.begin() + view.skip, expected.end()));
    if (view.width == 0)
        CHECK(project.cpc.sprites.at(0).width() == 12);
}

TEST_CASE("Tiled's maps keep their numbers and look as Tiled draws them") {
    const auto folder = corpusPath("tiled/");
    if (!folder)
        return;
    for (const auto& [stem, sum] : {std::pair("cpctelera-hwscroll/tilemap", 267072), {"cpctelera-masked/map", 24531}}) {
        const Project project = afterImport(newCpcProject(0), *folder + stem + ".tmx");
        CHECK(cellSum(levelMap(project, 0)) == sum);
        CHECK(wrongInks(project, levelPens(project, 0), loadedPicture(*folder + stem + ".expected.png")) == 0);
    }
    const Project flipped = afterImport(newCpcProject(0), *folder + "encodings/tiled_flipped.tmx");
    const Artwork art = required(tiledArtwork(*folder + "encodings/tiled_flipped.tmx"));
    const QImage expected =
        loadedPicture(*folder + "encodings/tiled_flipped.expected.png").convertToFormat(QImage::Format_ARGB32);
    for (int cell = 0; cell < 4; ++cell) {
        const Point corner = art.plan->tiles[art.plan->cells[cell]].corner;
        CHECK((art.image.copy(corner.x, corner.y, 32, 32) == expected.copy(cell % 2 * 32, cell / 2 * 32, 32, 32)));
    }
    CHECK(wrongInks(flipped, levelPens(flipped, 0), expected) == 0);

    const Project screen = afterImport(emptyMsx(), *folder + "msxlib-template/screen.tmx");
    CHECK(cellSum(levelMap(screen, 0)) == 48212 - 32 * 24);
    CHECK(hasSameShapes(levelPens(screen, 0), loadedPicture(*folder + "msxlib-template/screen.expected.png")));
    CHECK(cellSum(levelMap(afterImport(emptyMsx(), *folder + "msxlib-example/screen.tmx"), 0)) == 46944 - 32 * 24);
    const Project moai = afterImport(emptyMsx(), *folder + "triton/moai1.tmx");
    CHECK(std::ranges::max(levelMap(moai, 0).cells()) == 255);
    CHECK(hasSameShapes(levelPens(moai, 0), loadedPicture(*folder + "triton/moai1.expected.png")));
}

TEST_CASE("A JSON map's objects get types and fields") {
    const auto path = corpusPath("tiled/ubox/map.json");
    if (!path)
        return;
    const Project project = afterImport(emptyMsx(), *path);
    CHECK(cellSum(levelMap(project, 0)) == 27099 - 32 * 21);
    const auto& objects = levelObjects(project, 0);
    REQUIRE(objects.size() == 8);
    CHECK(project.objectTypes[objects[0].type].name == "player");
    CHECK((objects[0].cell == Point{1, 2}));
    CHECK(project.objectTypes[objects[3].type].fields.at(2).name == "param");
    CHECK(objects[3].values[2] == 1);
    CHECK(objects[1].values[2] == 0);
}

TEST_CASE("Every encoding of a layer decodes alike, and zstd and infinite maps are refused by name") {
    const auto stem = corpusPath("tiled/encodings/tiled_");
    if (!stem)
        return;
    const auto mapOf = [&](const char* name) {
        return levelMap(required(importFiles(newCpcProject(0), {*stem + name + ".tmx"})).project, 0);
    };
    const Grid plain = mapOf("csv");
    CHECK(cellSum(plain) == 5963);
    for (const char* name : {"base64", "base64_external", "base64_gzip", "base64_zlib"})
        CHECK((mapOf(name) == plain));
    CHECK(cellSum(mapOf("xml")) == 3188);
    CHECK(mapOf("group_layers").width() == 8);
    CHECK(levelMap(afterImport(emptyMsx(), *stem + "csv.tmx"), 0).width() == 400);
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {*stem + "base64_zstandard.tmx"})), "zstd compression"));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {*stem + "base64_zlib_infinite.tmx"})), "infinite map"));
}

TEST_CASE("An SC2 file goes out again as the picture that the video chip draws from it") {
    const std::string name =
        GENERATE("EGYPTIAN.SC2", "FRUIT16C.SC2", "Frutas 16x16.sc2", "SAND.SC2", "intro.sc2", "logic_r.sc2");
    const auto path = corpusPath("msx/sc2/" + name);
    if (!path)
        return;
    const auto drawn = [](const Bytes& file) {
        Bytes memory(file.begin() + 7, file.end());
        memory.resize(tms9918::memoryBytes);
        memory[0x1B00] = 208;
        return std::pair(tms9918::renderScreen(memory, tms9918::screen2Registers).pixels,
                         Bytes(memory.begin() + 0x3800, memory.end()));
    };
    CHECK((drawn(required(renderExport(afterImport(emptyMsx(), *path), {.file = "a.sc2"}))) ==
           drawn(required(readFile(*path)))));
}

TEST_CASE("An SC2 file of sprite patterns alone becomes SPRPTN") {
    const auto path = corpusPath("msx/sc2/FRUTAS16.SC2");
    if (!path)
        return;
    const Bytes file = required(readFile(*path));
    Bytes patterns = exportedBytes(afterImport(emptyMsx(), *path), "SPRPTN");
    patterns.resize(2048);
    CHECK(patterns == Bytes(file.begin() + 7, file.end()));
}

TEST_CASE("nMSXtiles projects give screens or a map, whatever they say about their banks") {
    const auto folder = corpusPath("msx/");
    if (!folder)
        return;
    const auto asSc2 = [&](const char* name) {
        return required(renderExport(afterImport(emptyMsx(), *folder + name), {.file = "a.sc2"}));
    };
    CHECK((asSc2("nmsxtiles/sand/sand.prj") == asSc2("sc2/SAND.SC2")));
    CHECK((asSc2("nmsxtiles/sand/sand.scr") == asSc2("sc2/SAND.SC2")));
    CHECK(required(importFiles(emptyMsx(), {*folder + "nmsxtiles/intro/intro.prj"})).project.msx.screens.size() == 50);
    const Project logic = afterImport(emptyMsx(), *folder + "nmsxtiles/ilogic/ilogic-map.prj");
    CHECK(logic.msx.characters.size() == 256);
    CHECK(levelMap(logic, 0).width() == 320);
    CHECK(levelMap(logic, 0).height() == 168);
    CHECK(levelMap(logic, 0).cut({0, 0}, 2, 2).cells() == Bytes{130, 130, 130, 0});
}

TEST_CASE("TinySprite backups give a sprite for each slot") {
    const auto [name, count] =
        GENERATE(table<std::string, int>({{"gd1", 3}, {"plane", 1}, {"sprite3", 41}, {"sprite4", 71}}));
    const auto path = corpusPath("msx/tinysprite/" + name + ".spr");
    if (!path)
        return;
    const auto sprites = afterImport(emptyMsx(), *path).msx.sprites;
    REQUIRE(sizeOf(sprites) == count);
    if (name == "plane")
        CHECK(sprites[0].frames[0].pens.cut({5, 1}, 6, 1).cells() == Bytes{0, 4, 15, 4, 4, 0});
}

TEST_CASE("MSX sheets and screens import as what they are, with each clash named") {
    const auto folder = corpusPath("msx/png/");
    if (!folder)
        return;
    CHECK(exportedBytes(afterImport(emptyMsx(), *folder + "ubox/enemy.png"), "pixels").size() == 96);
    CHECK(exportedBytes(afterImport(emptyMsx(), *folder + "ubox/player.png"), "pixels").size() == 192);
    CHECK(afterImport(emptyMsx(), *folder + "msxlib-run23/sprites.png").msx.sprites.size() == 48);
    CHECK(afterImport(emptyMsx(), *folder + "msxlib-run23/charset.png").msx.characters.size() == 256);
    const Project screen = afterImport(emptyMsx(), *folder + "ilogic/logic_tiles.png", {.strict = true});
    CHECK(hasSameShapes(msxScreenPixels(screen.msx.screens.at(0)), loadedPicture(*folder + "ilogic/logic_tiles.png")));
    const Imported splash = required(importFiles(emptyMsx(), {*folder + "ilogic/ilogic_splash_tiles.png"}));
    CHECK(flawCount(splash, Flaw::Clash) <= 16);
    CHECK(splash.project.msx.characters.size() == 256);
}

TEST_CASE("Damage to a file gives an error that names it, or an import") {
    const std::string name =
        GENERATE("aseprite/tilemap_indexed.aseprite", "aseprite/layers_and_tags.aseprite", "cpc/ocp/REPEAT.WIN",
                 "msx/sc2/FRUTAS16.SC2", "msx/tinysprite/gd1.spr", "cpc/dsk/slot5.dsk");
    const auto path = corpusPath(name);
    if (!path)
        return;
    const Scratch scratch;
    const Bytes whole = required(readFile(*path));
    for (int trial = 0; trial < (name.ends_with("dsk") ? 8 : 60); ++trial) {
        Bytes file = whole;
        const int place = trial * 7919 % std::min(sizeOf(file), 1500);
        file[place] ^= lowByte(1 << trial % 8);
        file.resize(trial % 5 == 0 ? place : sizeOf(file));
        const std::string copy = scratch.write(fileNameOf(name), asText(file));
        if (const auto read = readImportInputs({copy}, {}); !read)
            CHECK(read.error().file == copy);
    }
}
