#include "exporters/assembler/source_reader.hpp"
#include "exporters/export/export.hpp"
#include "exporters/import/import_inputs.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/project/checker.hpp"
#include "model/project/sprite_edits.hpp"
#include "tests/exporters/assemblers.hpp"
#include "tests/exporters/random_project.hpp"

#include <QImage>

using namespace lutin;
using namespace lutin::test;

namespace {

Project blankFor(Machine machine) {
    return machine == Machine::Cpc ? newCpcProject(0) : newMsxProject(MazeRuleSet::Sample011);
}

Bytes tableBytes(const Project& project, std::vector<std::string> labels) {
    return required(renderExport(project, {.file = "t.bin", .tables = std::move(labels)}));
}

std::string savedRow(const Scratch& scratch, const std::string& name, const std::vector<QRgb>& pixels,
                     QImage::Format format = QImage::Format_ARGB32) {
    const QImage image(reinterpret_cast<const uchar*>(pixels.data()), sizeOf(pixels), 1, QImage::Format_ARGB32);
    REQUIRE(image.convertToFormat(format).save(QString::fromStdString(scratch.path(name))));
    return scratch.path(name);
}

constexpr QRgb opaqueBlack = 0xFF000000;
constexpr QRgb opaqueGrey = 0xFF808080;
constexpr QRgb opaqueWhite = 0xFFFFFFFF;
constexpr QRgb opaqueRed = 0xFFFF0000;

} // namespace

TEST_CASE("Exported source imports to the same tables, and importing again changes nothing") {
    const Scratch scratch;
    checkProperty([&](unsigned seed) {
        const Project project = randomProject(seed);
        const std::string path = scratch.write("t.asm", asText(required(renderExport(project, {"t.asm"}))));
        RC_ASSERT(machineOf(required(readImportInputs({path}, {}))) == project.machine);
        const Project imported = required(importFiles(blankFor(project.machine), {path})).project;
        RC_ASSERT(tableBytes(imported, {}) == tableBytes(project, {}));
        RC_ASSERT(required(importFiles(imported, {path})).project == imported);
    });
}

TEST_CASE("Wrong bytes in a source are refused with a line, or give a project that can be saved") {
    const Scratch scratch;
    checkProperty([&](unsigned seed, unsigned place) {
        const Project project = randomProject(seed);
        std::string text(asText(required(renderExport(project, {"t.asm"}))));
        const auto at = text.find("0x", place % text.size());
        RC_PRE(at != std::string::npos);
        text.replace(at, 4, *rc::gen::element<std::string>("0", "255", "1,1", "3"));
        const auto imported = importFiles(blankFor(project.machine), {scratch.write("t.asm", text)});
        if (imported)
            RC_ASSERT(parseProject(projectText(imported->project), "p").has_value());
        else
            RC_ASSERT(imported.error().line > 0);
    });
}

TEST_CASE("sample011's files import in any order and export with their labels and bytes") {
    const auto folder = corpusPath("sample011/data_");
    if (!folder)
        return;
    std::vector paths{*folder + "enemy.asm", *folder + "map.asm", *folder + "pcg.asm", *folder + "sprite.asm"};
    const Project project = required(importFiles(blankFor(Machine::Msx), paths)).project;
    do {
        Project oneByOne = blankFor(Machine::Msx);
        for (const std::string& path : paths)
            oneByOne = required(importFiles(oneByOne, {path})).project;
        CHECK(oneByOne == project);
    } while (std::ranges::next_permutation(paths).found);

    const MazeLevel& level = project.msx.levels[0];
    CHECK(level.rules == blankFor(Machine::Msx).msx.levels[0].rules);
    CHECK(level.spawnPoints.size() == 16);
    CHECK(project.msx.tiles[1].role == RoleWall);
    CHECK(project.msx.tiles[2].role == RoleDoor);
    CHECK(std::ranges::count(check(project), Severity::Error, &Problem::severity) == 0);

    const SourceData exported = required(parseSource(asText(required(renderExport(project, {"t.asm"}))), "t.asm"));
    for (const std::string& path : paths) {
        const Bytes original = assembleWith("pasmo", asText(required(readFile(path))));
        const auto marks = required(readSource(path)).marks;
        for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
            INFO(mark->name);
            const auto again = std::ranges::find(exported.marks, mark->name, &SourceMark::name);
            REQUIRE(again != exported.marks.end());
            const int size = (mark + 1 == marks.end() ? sizeOf(original) : mark[1].offset) - mark->offset;
            CHECK((again + 1 == exported.marks.end() ? sizeOf(exported.bytes) : again[1].offset) ==
                  again->offset + size);
            CHECK(std::ranges::equal(ByteView(original).subspan(mark->offset, size),
                                     ByteView(exported.bytes).subspan(again->offset, size)));
        }
    }
}

TEST_CASE("Tables are found in any letter case among code and other data") {
    const Scratch scratch;
    const auto imported = required(importFiles(newCpcProject(0), {scratch.write("t.asm", R"(
jumps   dw elsewhere
.tablesp db 3,&C0,&01
        ld hl,tablesp
_TableJoy:: .db 1,0xC7,0x56
vjoy    db 4
)")}));
    const ArenaLevel& level = imported.project.cpc.levels[0];
    CHECK(level.invaders == std::vector<Spawn>{{3, 0xC001}});
    CHECK(level.ship == Spawn{1, 0xC756});
    CHECK(level.rules.shipSpeed == 4);
    CHECK(mentions(imported.notes.back(), "left out jumps"));
}

TEST_CASE("A table that cannot be right is named with its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"ENEMY_SPAWN_POS: db 1,2,3", "t.asm:2: ENEMY_SPAWN_POS has 3 bytes"},
        {"ENEMY_SPAWN_POS: db 1\n db far", "t.asm:3: far is not defined"},
        {"CHRPTN: ds 17,1", "t.asm:2: CHRPTN is cut short"},
        {"CHRPTN: ds 16,1\n db 2,0,3,0", "t.asm:2: CHRPTN goes on after the 0"},
        {"MAPDATA_2BIT_TILES: ds 528", "t.asm:2: MAPDATA_2BIT_TILES has 528 bytes, and a 45x45 map has 540"},
        {"SPRPTN: ds 32\nsprptn: ds 32", "t.asm:2: SPRPTN is also defined at"},
        {"TABLESP: db 1,2,3", "t.asm:2: TABLESP is a table for the CPC"},
        {"font: db 1", "t.asm: has no table with a label that Lutin knows"},
    }));
    const Scratch scratch;
    CHECK(mentions(refusal(importFiles(blankFor(Machine::Msx), {scratch.write("t.asm", "\n" + text)})), message));
}

TEST_CASE("Other people's sheets give their published bytes") {
    const auto [name, mode, cell, inks] = GENERATE(table<std::string, int, Point, std::vector<int>>({
        {"mrog-spritesheet", 0, {16, 16}, {0, 2, 3, 4, 6, 9, 12, 13, 15, 16, 17, 18, 20, 24, 25, 26}},
        {"cpctelera-alien", 0, {12, 24}, {0, 18, 5, 6, 9, 11, 12}},
        {"cpctelera-items", 0, {8, 8}, {0, 1, 3, 6, 9, 12, 13, 14, 23, 25, 26}},
        {"cpctelera-runner", 2, {80, 94}, {0, 26}},
    }));
    const auto stem = corpusPath("cpc/png/" + name);
    if (!stem)
        return;
    const Project project = required(importFiles(newCpcProject(mode), {*stem + ".png"}, {cell, inks})).project;
    CHECK(tableBytes(project, {"pixels"}) == required(readFile(*stem + ".expected.bin")));
}

TEST_CASE("A picture gives the same bytes at any depth, and see-through pixels are pen 0") {
    const Scratch scratch;
    const auto format = GENERATE(QImage::Format_Indexed8, QImage::Format_ARGB32, QImage::Format_RGBA64);
    const auto path = savedRow(scratch, "a.png", {opaqueGrey, opaqueWhite, 0x00FFFFFF, opaqueGrey}, format);
    const auto imported = required(importFiles(newCpcProject(0), {path}, {.inks = {0, 13, 26}}));
    CHECK(tableBytes(imported.project, {"pixels"}) == Bytes{0x84, 0x40});
}

TEST_CASE("A row that ends within a byte is padded, with a note") {
    const Scratch scratch;
    const auto path = savedRow(scratch, "a.png", {opaqueBlack, opaqueGrey, opaqueWhite, opaqueRed, opaqueGrey});
    const auto imported = required(importFiles(newCpcProject(1), {path}, {.inks = {0, 13, 26, 6}}));
    CHECK(tableBytes(imported.project, {"pixels"}) == Bytes{0x53, 0x80});
    CHECK(mentions(imported.notes.back(), "padded"));
}

TEST_CASE("Inks are chosen for a picture without recolouring other sprites") {
    const Scratch scratch;
    Project project = newCpcProject(1);
    project.cpc.sprites = {{"drawn", {{Grid(4, 4, 2)}}}};
    const cpc::Inks before = project.cpc.inks;
    const auto path = savedRow(scratch, "a.png", {0, opaqueGrey, 0xFF00FF00, opaqueGrey});
    const CpcContent content = required(importFiles(project, {path})).project.cpc;
    CHECK(content.sprites[1].frames[0].pens.cells() == Bytes{0, 1, 3, 1});
    CHECK(Bytes(content.inks.begin(), content.inks.begin() + 4) == Bytes{before[0], 13, before[2], 18});
}

TEST_CASE("A sheet imported again replaces its sprites and keeps references to them") {
    const Scratch scratch;
    const ImportOptions options{Point{1, 1}, {0, 13, 26, 6}};
    const auto path = savedRow(scratch, "a.png", {opaqueGrey, opaqueGrey, opaqueGrey});
    Project project = required(importFiles(newCpcProject(0), {path}, options)).project;
    project.cpc.levels[0].ship = Spawn{2};
    moveSprite(project.cpc, 1, 0);
    savedRow(scratch, "a.png", {opaqueWhite, opaqueRed});
    const CpcContent content = required(importFiles(project, {path}, options)).project.cpc;
    REQUIRE(content.sprites.size() == 2);
    CHECK(content.sprites[content.levels[0].ship->picture - 1].frames[0].pens.at(0, 0) == 3);
}

TEST_CASE("A picture that cannot be cut is refused") {
    const Scratch scratch;
    const auto path = savedRow(scratch, "a.png", std::vector<QRgb>(300, opaqueRed));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {path})), "does not fit the 160x200 screen"));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {path}, {Point{7, 1}})), "not a whole number of 7x1 cells"));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {path}, {Point{1, 1}})), "the limit is 255"));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {scratch.write("b.png", "text")})), "b.png: is not a PNG"));
}
