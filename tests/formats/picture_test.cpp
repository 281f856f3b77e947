#include "exporters/examples.hpp"
#include "exporters/game/cpc_media.hpp"
#include "model/project/maps.hpp"
#include "model/project/screens.hpp"
#include "model/project/tile_edits.hpp"
#include "tests/formats/importing.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

constexpr QRgb black = 0xFF000000;
constexpr QRgb white = 0xFFFFFFFF;

QRgb msxColour(int colour) {
    return black | tms9918::defaultPalette()[colour];
}

/// A row of tiles that are far from each other: each shows its number, from `first` on, in stripes.
QImage numberedTiles(int count, int first = 1) {
    return pictureOf(8 * count, 8, [&](int x, int y) {
        return ((x / 8 + first) >> (y % 4 * 2 + x % 8 / 4) & 1) != 0 ? white : black;
    });
}

} // namespace

TEST_CASE("Bars of the MSX's colours import as 1 to 15 in any published palette") {
    const auto palette =
        GENERATE(std::vector<Rgb>{0, 0x66CC66, 0x88EE88, 0x4444DD, 0x7777FF, 0xBB5555, 0x77DDDD, 0xDD6666, 0xFF7777,
                                  0xCCCC55, 0xEEEE88, 0x55AA55, 0xBB55BB, 0xCCCCCC, 0xEEEEEE},
                 std::vector<Rgb>{0, 0x20C820, 0x68E068, 0x2020E0, 0x4868E0, 0xA82020, 0x48C8E0, 0xE02020, 0xE06868,
                                  0xC8C820, 0xC8C888, 0x208820, 0xC848A8, 0xA8A8A8, 0xE8E8E8},
                 std::vector<Rgb>{0, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5, 0xFC5554, 0xFF7978,
                                  0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF});
    const Scratch scratch;
    const auto path =
        savedPicture(scratch, "bars.png", pictureOf(8, 15, [&](int, int y) { return black | palette[y]; }));
    const Grid pens = msxScreenPixels(afterImport(emptyMsx(), path, {.as = ImportAs::Screen}).msx.screens.at(0));
    CHECK(pens.cut({}, 1, 15).cells() == Bytes{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

TEST_CASE("In an MSX sprite, see-through and black stay apart") {
    const Scratch scratch;
    const auto path = savedPicture(scratch, "a.png", pictureOf(2, 1, [](int x, int) { return x == 0 ? 0 : black; }));
    CHECK(afterImport(emptyMsx(), path).msx.sprites.at(0).frames[0].pens.cells() == Bytes{0, 1});
}

TEST_CASE("A sheet's pixels go to the quarters of a pattern in the chip's order") {
    const Scratch scratch;
    const std::vector<Point> lit{{0, 0}, {1, 8}, {10, 0}, {15, 15}};
    const auto path = savedPicture(scratch, "a.png", pictureOf(16, 16, [&](int x, int y) {
                                       return std::ranges::count(lit, Point{x, y}) > 0 ? white : 0;
                                   }));
    Bytes expected(32);
    std::tie(expected[0], expected[8], expected[16], expected[31]) = std::tuple(0x80, 0x40, 0x20, 0x01);
    const Project project = afterImport(emptyMsx(), path);
    CHECK(exportedBytes(project, "pixels") == expected);
    CHECK((afterImport(emptyMsx(), scratch.write("a.bin", asText(expected)), {.as = ImportAs::Sprites})
               .msx.sprites[0]
               .frames == project.msx.sprites[0].frames));
}

TEST_CASE("A picture of one bit a pixel imports as it does with eight") {
    const Scratch scratch;
    const QImage image = numberedTiles(3);
    const auto bytesAt = [&](QImage::Format format) {
        return exportedBytes(
            afterImport(newCpcProject(1), savedPicture(scratch, "a.png", image.convertToFormat(format))), "pixels");
    };
    CHECK(bytesAt(QImage::Format_Mono) == bytesAt(QImage::Format_Indexed8));
    CHECK(bytesAt(QImage::Format_Grayscale16) == bytesAt(QImage::Format_RGB32));
}

TEST_CASE("Double-width pixels are halved when asked, and in a picture of the whole screen") {
    const Scratch scratch;
    const auto stripes = [&](int width, int height) {
        return savedPicture(scratch, "a.png",
                            pictureOf(width, height, [](int x, int) { return x / 2 % 2 == 0 ? black : white; }));
    };
    CHECK(
        afterImport(newCpcProject(0), stripes(8, 1), {.doubleWidth = true}).cpc.sprites.at(0).frames[0].pens.cells() ==
        Bytes{0, 1, 0, 1});
    CHECK(afterImport(newCpcProject(0), stripes(320, 200)).cpc.screens.at(0).pens.cut({}, 4, 1).cells() ==
          Bytes{0, 1, 0, 1});
}

TEST_CASE("The inks that serve best are chosen, not the commonest") {
    const Scratch scratch;
    // Pastel yellow is close to white, and nothing is close to the rare red.
    const std::vector<QRgb> row{black, black,      black,      black,      white,      white,      white,
                                white, 0xFFFFFF80, 0xFFFFFF80, 0xFF0000FF, 0xFF0000FF, 0xFF0000FF, 0xFFFF0000};
    const auto path = savedPicture(scratch, "a.png", pictureOf(14, 1, [&](int x, int) { return row[x]; }));
    const Imported imported = required(importFiles(newCpcProject(1), {path}));
    Bytes inks(imported.project.cpc.inks.begin(), imported.project.cpc.inks.begin() + 4);
    std::ranges::sort(inks);
    CHECK(inks == Bytes{0, 2, 6, 26});
    REQUIRE(imported.pictures[0].flaws.size() == 1);
    CHECK((imported.pictures[0].flaws[0].corner == Point{8, 0}));
    CHECK(mentions(refusal(importFiles(newCpcProject(1), {path}, {.strict = true})), "at 8,0: no pen has #FFFF80"));
}

TEST_CASE("Dithering mixes two pens in the colour's proportion") {
    const Scratch scratch;
    const auto path = savedPicture(scratch, "a.png", pictureOf(8, 8, [](int, int) { return 0xFF404040; }));
    const Bytes pens =
        afterImport(newCpcProject(2), path, {.inks = {0, 26}, .dither = true}).cpc.sprites.at(0).frames[0].pens.cells();
    CHECK(std::ranges::count(pens, 1) == 16);
}

TEST_CASE("A clash is pointed at, and its row keeps the two colours that change it least") {
    const Scratch scratch;
    const Bytes row{1, 1, 1, 1, 15, 15, 15, 14};
    const auto path = savedPicture(
        scratch, "a.png", pictureOf(16, 8, [&](int x, int y) { return msxColour(x >= 8 && y == 3 ? row[x - 8] : 1); }));
    const Imported imported = required(importFiles(emptyMsx(), {path}, {.as = ImportAs::Tiles}));
    REQUIRE(imported.pictures[0].flaws.size() == 1);
    CHECK((imported.pictures[0].flaws[0].corner == Point{8, 3}));
    CHECK(findCharacter(imported.project.msx, 1)->glyph.pattern[3] == 0x0F);
    CHECK(findCharacter(imported.project.msx, 1)->glyph.colours[3] == 0xF1);
    CHECK(mentions(refusal(importFiles(emptyMsx(), {path}, {.as = ImportAs::Tiles, .strict = true})),
                   "at 8,3: 3 colours"));
}

TEST_CASE("One tile too many is counted, its pair is found, and merging makes it fit") {
    const Scratch scratch;
    QImage image = numberedTiles(257, 0);
    image.setPixel(256 * 8 + 7, 7, white);
    const auto path = savedPicture(scratch, "a.png", image);
    const std::string message = refusal(importFiles(emptyMsx(), {path}, {.as = ImportAs::Map}));
    CHECK(mentions(message, "257/256"));
    CHECK(mentions(message, "at 2048,0 and 0,0"));
    const Project merged = afterImport(emptyMsx(), path, {.as = ImportAs::Map, .mergeTiles = true});
    CHECK(hasSameShapes(levelPens(merged, 0), numberedTiles(257, 0)));
}

TEST_CASE("Characters that differ only in which colour is the foreground count as one") {
    const Scratch scratch;
    Bytes file;
    for (const std::uint8_t byte : Bytes{0xF0, 0x0F, 0xF1, 0x1F})
        file.insert(file.end(), 8, byte);
    const Project pair =
        afterImport(emptyMsx(), scratch.write("a.bin", asText(file)), {.as = ImportAs::Tiles, .raw = {.paired = true}});
    CHECK(findCharacter(pair.msx, 1)->glyph.pattern[0] == 0x0F);
    const Project cut =
        afterImport(emptyMsx(), exportedFile(scratch, pair, {.file = "a.sc2"}), {.as = ImportAs::Screen});
    const auto picture = savedPicture(scratch, "a.png", pictureOf(16, 8, [&](int x, int y) {
                                          return msxColour(msxScreenPixels(cut.msx.screens[0]).at(x, y));
                                      }));
    CHECK(afterImport(emptyMsx(), picture, {.as = ImportAs::Map}).msx.characters.size() == 1);
}

TEST_CASE("Tiles imported at a slot change only those slots, and the map keeps its numbers") {
    const Scratch scratch;
    const Project before =
        afterImport(emptyMsx(), savedPicture(scratch, "a.png", numberedTiles(100)), {.as = ImportAs::Map});
    const Project after = afterImport(before, savedPicture(scratch, "b.png", numberedTiles(3, 200)), {.firstTile = 97});
    CHECK((after.msx.levels == before.msx.levels));
    const CharacterSet old = characterSet(before.msx);
    const CharacterSet fresh = characterSet(after.msx);
    for (int code = 0; code < 256; ++code)
        CHECK((old[code] != fresh[code]) == (code >= 97 && code <= 99));
}

TEST_CASE("A second tile set goes after the first, and a changed one replaces itself") {
    const Scratch scratch;
    const ImportOptions tiles{.as = ImportAs::Tiles};
    Project project = afterImport(emptyMsx(), savedPicture(scratch, "a.png", numberedTiles(4)), tiles);
    project = afterImport(project, savedPicture(scratch, "b.png", numberedTiles(6, 50)), tiles);
    const CharacterSet before = characterSet(project.msx);
    project = afterImport(project, savedPicture(scratch, "b.png", numberedTiles(6, 51)), tiles);
    CHECK(project.msx.characters.size() == 10);
    CHECK((characterSet(project.msx)[3] == before[3]));
    CHECK((characterSet(project.msx)[4] == before[5]));
}

TEST_CASE("Any picture that the machine can show is put together again by its tiles and map") {
    checkProperty([] {
        const Scratch scratch;
        const int side = *rc::gen::element(8, 16);
        const bool isMsx = *rc::gen::arbitrary<bool>();
        const Grid bits = randomGrid(side * *rc::gen::inRange(1, 4), side * *rc::gen::inRange(1, 4), 2);
        const QImage image =
            pictureOf(bits.width(), bits.height(), [&](int x, int y) { return bits.at(x, y) != 0 ? white : black; });
        const Project project =
            required(importFiles(isMsx ? emptyMsx() : newCpcProject(1), {savedPicture(scratch, "a.png", image)},
                                 {.cell = Point{side, side}, .as = ImportAs::Map}))
                .project;
        RC_ASSERT((isMsx ? hasSameShapes(levelPens(project, 0), image)
                         : wrongInks(project, levelPens(project, 0), image) == 0));
    });
}

TEST_CASE("A screen that starts with zeros has no header, and one on a disc loses its own") {
    const Scratch scratch;
    Grid pens(160, 200);
    pens.set(159, 199, 5);
    pens.set(0, 1, 7);
    const Bytes memory = cpcScreenMemory(pens, 0);
    const Bytes disc = required(cpcDisc("A.SCR", withAmsdosHeader("A.SCR", memory, 0xC000, 0)));
    for (const auto& path : {scratch.write("a.bin", asText(memory)), scratch.write("a.scr", asText(memory)),
                             scratch.write("a.dsk", asText(disc))})
        CHECK((afterImport(newCpcProject(0), path).cpc.screens.at(0).pens == pens));
}

TEST_CASE("Any label can be read as sprites, a map or a spawn list") {
    const Scratch scratch;
    const auto path = scratch.write(
        "a.asm", "start: ld a,1\nspr: DEFB &84,#C0,$0C,10 ; eye\nfoes: db 3,#C0,1, 2,#C8,#50\nmask: db #AA,#40");
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {path})), "as sprites, tiles, a map or spawns"));
    const auto read = [&](ImportAs as, const char* label, RawView view) {
        return afterImport(newCpcProject(0), path, {.as = as, .tables = {label}, .raw = view});
    };
    CHECK(exportedBytes(read(ImportAs::Sprites, "SPR", {.width = 2}), "pixels") == Bytes{0x84, 0xC0, 0x0C, 0x0A});
    CHECK(levelMap(read(ImportAs::Map, "spr", {.width = 4, .bits = 4}), 0).cells() == Bytes{8, 4, 12, 0, 0, 12, 0, 10});
    CHECK((read(ImportAs::Spawns, "foes", {}).cpc.levels[0].invaders == std::vector<Spawn>{{3, 0xC001}, {2, 0xC850}}));
    const CpcContent masked = read(ImportAs::Sprites, "mask", {.width = 1, .paired = true}).cpc;
    CHECK(masked.sprites[0].frames[0].pens.cells() == Bytes{0, 1});
    CHECK(masked.transparentPen == 0);
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {path}, {.as = ImportAs::Map, .tables = {"none"}})),
                   "no table none"));
}

TEST_CASE("A picture of many colours leaves the ink of a game's mine alone") {
    const Scratch scratch;
    const Project game = required(exampleProject("invaders"));
    const auto path =
        savedPicture(scratch, "all.png", pictureOf(27, 1, [](int x, int) { return 0xFF000000 | cpc::ink(x).ideal; }));
    const int pen = game.cpc.rules.minePen;
    const CpcContent after = required(importFiles(game, {path})).project.cpc;
    CHECK(after.inks[pen] == game.cpc.inks[pen]);
    CHECK(std::ranges::count(after.sprites.back().frames[0].pens.cells(), pen) == 0);
}
