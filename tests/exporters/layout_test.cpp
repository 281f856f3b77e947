#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"
#include "exporters/import/import.hpp"
#include "model/project/msx_queries.hpp"
#include "model/project/pictures.hpp"
#include "tests/exporters/random_project.hpp"
#include "tests/exporters/write_exports.hpp"
#include "tests/support/scratch.hpp"

#include <QImageReader>

using namespace lutin;
using namespace lutin::test;

namespace {

Bytes laidOut(int mode, const Grid& pens, const SpriteLayout& layout, std::optional<int> transparentPen = {}) {
    Project project = newCpcProject(mode);
    project.cpc.transparentPen = transparentPen;
    project.cpc.sprites = {{"a", {{pens}}}};
    return required(renderExport(project, {.file = "a.bin", .tables = {"pixels"}, .layout = layout}));
}

} // namespace

TEST_CASE("Bytes are stored by rows, by columns, in zigzag and in Gray-code order") {
    const Grid pens = cpc::unpack({2, 4, Bytes{1, 2, 3, 4, 5, 6, 7, 8}}, 0);
    CHECK(laidOut(0, pens, {}) == Bytes{1, 2, 3, 4, 5, 6, 7, 8});
    CHECK(laidOut(0, pens, {ByteOrder::Columns}) == Bytes{1, 3, 5, 7, 2, 4, 6, 8});
    CHECK(laidOut(0, pens, {ByteOrder::Zigzag}) == Bytes{1, 2, 4, 3, 5, 6, 8, 7});
    CHECK(laidOut(0, pens, {ByteOrder::Zigzag, true}) == Bytes{1, 2, 4, 3, 7, 8, 6, 5});
    CHECK(laidOut(0, cpc::unpack({1, 11, Bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}, 0), {.grayCode = true}) ==
          Bytes{0, 1, 3, 2, 6, 7, 5, 4, 8, 9, 10});
}

TEST_CASE("Masks leave out any pen, and the padding of a row") {
    const Grid pens(3, 1, Bytes{1, 2, 0});
    CHECK(laidOut(0, pens, {.masks = Masks::Interleaved}, 1) == Bytes{0xAA, 0x04, 0x55, 0x00});
    CHECK(laidOut(0, pens, {.masks = Masks::Apart}, 1) == Bytes{0x04, 0x00, 0xAA, 0x55});
    CHECK(laidOut(0, pens, {.masks = Masks::Apart}) == Bytes{0x84, 0x00, 0x00, 0xFF});
}

TEST_CASE("Rows that end within a byte are padded on the right, also when flipped or shifted") {
    CHECK(laidOut(1, {5, 1, Bytes{0, 1, 2, 3, 1}}, {}) == Bytes{0x53, 0x80});
    CHECK(laidOut(0, {3, 1, Bytes{1, 2, 3}}, {.mirrored = true}) == Bytes{0x84, 0x88, 0x8C, 0x80});
    CHECK(laidOut(2, {1, 2, Bytes{1, 0}}, {.upsideDown = true}) == Bytes{0x80, 0, 0, 0x80});
    CHECK(laidOut(1, {2, 1, Bytes{1, 1}}, {.shifted = true}) == Bytes{0xC0, 0, 0x60, 0, 0x30, 0, 0x10, 0x80});
}

TEST_CASE("Tiles in zigzag and Gray-code order equal those that a published game holds") {
    const auto path = corpusPath("cpc/png/mrog-tiles");
    if (!path)
        return;
    const Project project =
        required(importFiles(newCpcProject(0), {*path + ".png"},
                             {.cell = Point{8, 8}, .inks = {0, 2, 3, 4, 6, 9, 12, 13, 15, 16, 17, 18, 20, 24, 25, 26}}))
            .project;
    CHECK(
        required(renderExport(project, {.file = "a.bin", .tables = {"pixels"}, .layout = {ByteOrder::Zigzag, true}})) ==
        required(readFile(*path + ".expected.bin")));
}

TEST_CASE("Each palette is exported by itself, in firmware or hardware numbers") {
    Project project = newCpcProject(1);
    project.cpc.inks = {0, 1, 2, 26};
    CHECK(required(renderExport(project, {"a.bin", {}, {"INKS", "GATE_INKS"}})) ==
          Bytes{0, 1, 2, 26, 0x54, 0x44, 0x55, 0x4B});
    project.cpc.inks = {6, 24, 0, 1};
    CHECK(required(renderExport(project, {"a.bin", {}, {"GATE_INKS"}})) == Bytes{0x4C, 0x4A, 0x54, 0x44});
}

TEST_CASE("The MSX's three tables, loaded into video memory, show the project's screen") {
    const Project project = required(exampleProject("dungeon"));
    Bytes memory(tms9918::memoryBytes);
    for (const auto& [label, address] :
         {std::pair{"PATTERN_TABLE", 0}, {"NAME_TABLE", 0x1800}, {"COLOUR_TABLE", 0x2000}})
        std::ranges::copy(required(renderExport(project, {.file = "a.bin", .tables = {label}, .threeBanks = true})),
                          memory.begin() + address);
    const Grid shown = tms9918::renderScreen(memory, tms9918::screen2Registers).pixels;
    const CharacterSet characters = characterSet(project.msx);
    int wrong = 0;
    for (int y = 0; y < shown.height(); ++y)
        for (int x = 0; x < shown.width(); ++x)
            wrong += shown.at(x, y) !=
                             std::max<int>(characters[project.msx.screen.at(x / 8, y / 8)].colourAt(x % 8, y % 8), 1)
                         ? 1
                         : 0;
    CHECK(wrong == 0);
    CHECK(required(renderExport(project, {"a.bin", {}, {"PATTERN_TABLE"}})).size() == 2048);
}

TEST_CASE("A PNG sheet imports back as the same pixels") {
    checkProperty([](unsigned seed) {
        Project project = randomProject(seed);
        RC_PRE(project.machine == Machine::Cpc);
        project.cpc.intervals = Intervals::Fixed;
        project.cpc.transparentPen.reset();
        std::iota(project.cpc.inks.begin(), project.cpc.inks.end(), seed % 12);
        const Scratch scratch;
        required(writeExports(project, {{"sheet.png"}}, scratch.path(""), {}));
        ImportOptions options{
            .inks = {project.cpc.inks.begin(), project.cpc.inks.begin() + cpc::penCount(project.cpc.mode)}};
        Point cell;
        for (const Sprite& sprite : project.cpc.sprites)
            cell = {std::max(cell.x, sprite.width()), std::max(cell.y, sprite.height())};
        options.cell = cell;
        const Project again =
            required(importFiles(newCpcProject(project.cpc.mode), {scratch.path("sheet.png")}, options)).project;
        RC_ASSERT(packedPictures(again.cpc) == packedPictures(project.cpc));
    });
}

TEST_CASE("A GIF plays a sprite's frames in order, with square pixels") {
    Project project = newCpcProject(0);
    project.cpc.sprites = {{"idle", {{Grid(2, 2)}}},
                           {"bat", {{Grid(4, 4, 1), 5}, {Grid(4, 4, 3), 5}, {Grid(4, 4, 7), 5}}, true}};
    const Scratch scratch;
    required(writeExports(project, {{"bat.gif", {}, {"spr_bat"}}}, scratch.path(""), {}));
    QImageReader reader(QString::fromStdString(scratch.path("bat.gif")));
    REQUIRE(reader.imageCount() == 4);
    for (int pen : {1, 3, 7, 3}) {
        const QImage frame = reader.read();
        REQUIRE(frame.size() == QSize(8, 4));
        CHECK((frame.pixel(7, 3) & 0xFFFFFF) == cpc::idealPalette(project.cpc.inks)[pen]);
    }
    CHECK(mentions(refusal(renderExport(project, {"a.gif", {}, {"spr_cat"}})), "spr_idle, spr_bat"));
}
