// The files of the machines' own editors.

#include "exporters/nmsxtiles/nmsxtiles.hpp"
#include "exporters/ocp/ocp.hpp"
#include "tests/formats/importing.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

Project randomlyInkedCpc() {
    Project project = newCpcProject(*rc::gen::inRange(0, 3));
    std::ranges::copy(randomGrid(16, 1, cpc::inkCount).cells(), project.cpc.inks.begin());
    return project;
}

ExportSettings anyArtStudioExport(const std::string& file) {
    return {
        .file = file, .header = *rc::gen::arbitrary<bool>(), .packing = *rc::gen::element(Packing::None, Packing::Rle)};
}

} // namespace

TEST_CASE("A screen goes out as SCR with PAL and comes back, packed or not, with or without a header") {
    checkProperty([] {
        const Scratch scratch;
        Project project = randomlyInkedCpc();
        const int mode = project.cpc.mode;
        project.cpc.screens = {
            {"title", randomGrid(cpc::screenWidth(mode), 8, cpc::penCount(mode)).cut({}, cpc::screenWidth(mode), 200)}};
        project.cpc.screens[0].pens.set(cpc::screenWidth(mode) - 1, 199, 1);
        const CpcContent back =
            required(importFiles(newCpcProject(0), {exportedFile(scratch, project, anyArtStudioExport("A.SCR"))}))
                .project.cpc;
        RC_ASSERT(back.mode == mode && back.inks == project.cpc.inks);
        RC_ASSERT(back.screens.at(0).pens == project.cpc.screens[0].pens);
    });
}

TEST_CASE("A sprite of any size goes out as WIN and comes back") {
    checkProperty([] {
        const Scratch scratch;
        Project project = randomlyInkedCpc();
        project.cpc.sprites = {
            {"ship",
             {{randomGrid(*rc::gen::inRange(1, 70), *rc::gen::inRange(1, 50), cpc::penCount(project.cpc.mode))}}}};
        const CpcContent back =
            required(importFiles(newCpcProject(0), {exportedFile(scratch, project, anyArtStudioExport("a.win"))}))
                .project.cpc;
        RC_ASSERT(back.inks == project.cpc.inks);
        RC_ASSERT(back.sprites.at(0).frames == project.cpc.sprites[0].frames);
    });
}

TEST_CASE("A screen and sprite patterns go out as SC2 and come back") {
    checkProperty([] {
        const Scratch scratch;
        Project project = emptyMsx();
        project.msx.screens = {{"a", randomGrid(32, 192, 256), randomGrid(32, 192, 256), "a.sc2#1"}};
        project.msx.spritePatterns.resize(*rc::gen::inRange(0, 65), {{*rc::gen::nonZero<std::uint8_t>()}});
        RC_ASSERT(required(importFiles(emptyMsx(), {exportedFile(scratch, project, {.file = "a.sc2"})})).project ==
                  project);
    });
}

TEST_CASE("A palette's repeated hardware colours are the inks that they show") {
    Bytes file = ocp::writePalette({});
    for (int pen = 0; pen < 5; ++pen)
        file[3 + 12 * pen] = Bytes{0x41, 0x48, 0x49, 0x50, 0x51}[pen];
    const cpc::Inks inks = required(ocp::readPalette(file)).inks;
    CHECK(Bytes(inks.begin(), inks.begin() + 5) == Bytes{13, 7, 25, 1, 19});
}

TEST_CASE("A window whose inks differ never recolours the pictures that are there") {
    const Scratch scratch;
    Project other = newCpcProject(0);
    other.cpc.inks[1] = 6;
    other.cpc.sprites = {{"red", {{Grid(2, 1, 1)}}}};
    Project project = newCpcProject(0);
    project.cpc.sprites = {{"white", {{Grid(2, 1, 1)}}}};
    const auto path = exportedFile(scratch, other, {.file = "a.win"});
    const CpcContent matched = afterImport(project, path).cpc;
    CHECK(matched.inks[1] == 26);
    CHECK(matched.inks[matched.sprites.at(1).frames[0].pens.at(0, 0)] == 6);
    CHECK(afterImport(project, path, {.keepPens = true}).cpc.sprites.at(1).frames[0].pens.at(0, 0) == 1);
}

TEST_CASE("Text files import alike with a byte-order mark, CRLF, blank lines and other letter case") {
    const Scratch scratch;
    const auto backup = [&](std::string text, const std::string& end) {
        for (int y = 0; y < 16; ++y)
            text += end + "f..............4";
        return afterImport(emptyMsx(), scratch.write("a.spr", text));
    };
    const Project clean = backup("!type\nmsx1\n#Slot 0", "\n");
    CHECK(clean.msx.sprites.at(0).frames[0].pens.at(15, 15) == 4);
    CHECK((backup("\xEF\xBB\xBF!TYPE\r\nMSX1\r\n\r\n#slot 0", " \r\n\r\n") == clean));

    std::string planes = "sprites\rSET0\rSPRITE0\r15\r";
    for (int pixel = 0; pixel < 256; ++pixel)
        planes += pixel == 17 ? "1\r" : "0\r";
    CHECK(required(nmsxtiles::read(scratch.write("b.spr", planes))).sprites.at(0).at(1, 1) == 15);
}

TEST_CASE("A bad file is refused with its name, the place and the cause") {
    const Scratch scratch;
    const auto [name, content, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"a.spr", "!type\nmsx1\n#Slot 0\n......G.........\n", "a.spr:4: has \"......G.........\" where a row"},
        {"a.til", "TILES\nBANK0\n0\n16\n", "a.til:4: has \"16\" where a colour from 0 to 15"},
        {"a.prj", "PROJECT\nTILES\nnone.til\nEND\n", "none.til: cannot be read"},
        {"a.scr", "MJH\x10\x10\x01\x05", "a.scr: is cut short"},
        {"a.scr", std::string(32000, 'x'), "overscan"},
        {"a.win", "12345678", "a.win: is not an Art Studio window"},
        {"a.sc2", std::string("\xFE\0\0\xFF\x37\0\0abc", 10), "promises 14336 bytes, and 3 follow"},
        {"a.dsk", "text", "a.dsk: is not a CPC disc image"},
        {"a.ase", "text", "a.ase: is not an Aseprite file"},
        {"a.ase", std::string("....\xE0\xA5\xFF\xFF\0\x20\0\x20\x20\0", 14) + std::string(114, 0),
         "65535 pictures of 8192x8192"},
        {"a.rgas", "{\n\"Mode\": 1,,", "a.rgas:2: damaged JSON"},
        {"a.json", "{}", "a.json:1: is not a Tiled map"},
        {"a.tmx", "", "a.tmx: is empty"},
        {"a.xyz", "text", "a.xyz: is in no format that Lutin knows"},
    }));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {scratch.write(name, content)})), cause));
}

TEST_CASE("A source in another mode drops a transparent pen that it lacks, and never strands a screen") {
    const Scratch scratch;
    const auto path = scratch.write("a.asm", "SCREEN_MODE: db 2\n");
    Project project = newCpcProject(0);
    project.cpc.transparentPen = 5;
    CHECK_FALSE(afterImport(project, path).cpc.transparentPen);
    project.cpc.screens.push_back({"title", Grid(160, 200)});
    CHECK(mentions(refusal(importFiles(project, {path})), "a.asm:1: SCREEN_MODE is 2, and the project's screens"));
}

TEST_CASE("An RGAS font that is taller than the screen comes in parts, or in cells") {
    const Scratch scratch;
    QByteArray pens(2 * 208, 0);
    pens[2 * 200] = 3;
    const auto path = scratch.write("a.rgas", R"({"Mode": 0, "Inks": "AAECAw==", "_ImageList": [{"_name": "font",
        "Width": 2, "Height": 208, "pixels": ")" + pens.toBase64().toStdString() +
                                                  "\"}]}");
    const auto parts = afterImport(newCpcProject(0), path).cpc.sprites;
    REQUIRE(parts.size() == 2);
    CHECK(parts[1].name == "font 2");
    CHECK(parts[1].height() == 8);
    CHECK(parts[1].frames[0].pens.at(0, 0) == 3);
    CHECK(afterImport(newCpcProject(0), path, {.cell = Point{2, 8}}).cpc.sprites.size() == 26);
}

TEST_CASE("A file that a source names is found in other letter case, and from an 8-bit encoding") {
    const Scratch scratch;
    scratch.write("Araña.inc", "TABLESP: db 1,#C0,2\n");
    const std::string name = GENERATE("ARAÑA.INC", "ara\xF1"
                                                   "a.inc");
    const auto path = scratch.write("敵.asm", " include \"" + name + "\"\n");
    CHECK(afterImport(newCpcProject(0), path).cpc.levels[0].invaders.size() == 1);
    CHECK(importFiles(newCpcProject(0), {scratch.write("c.s", " .include /Araña.inc/")}));
    CHECK(mentions(refusal(importFiles(newCpcProject(0), {scratch.write("b.asm", " include \"gone/Araña.inc\"")})),
                   "cannot be read"));
}

TEST_CASE("An SC2 file with three different banks keeps its names, except where it is drawn in") {
    checkProperty([] {
        const Scratch scratch;
        VideoTables tables = tablesOf({{}, randomGrid(32, 192, 256), randomGrid(32, 192, 256)});
        tables.banks[1][0].pattern[0] = lowByte(tables.banks[0][0].pattern[0] + 1);
        tables.names = randomGrid(32, 24, *rc::gen::element(2, 256));
        const Bytes file = writeSc2(tables);
        Project project = required(importFiles(emptyMsx(), {scratch.write("a.sc2", asText(file))})).project;
        RC_ASSERT(required(renderExport(project, {.file = "a.sc2"})) == file);

        MsxScreen& screen = project.msx.screens.at(0);
        screen.patterns.set(5, 5, lowByte(screen.patterns.at(5, 5) + 1));
        VideoTables redrawn = tablesOf(screen);
        RC_ASSERT(screenOf(redrawn).patterns == screen.patterns);
        redrawn.names.set(5, 0, tables.names.at(5, 0));
        RC_ASSERT(redrawn.names == tables.names);

        screen.patterns = randomGrid(32, 192, 256);
        RC_ASSERT(screenOf(tablesOf(screen)).patterns == screen.patterns);
        RC_ASSERT(screenOf(tablesOf(screen)).colours == screen.colours);
    });
}

TEST_CASE("Rows of an MSX name table that BASIC saved become a map") {
    const Scratch scratch;
    const std::string file = std::string("\xFE\x20\x18\x5F\x18\0\0", 7) + std::string(32, 'a') + std::string(32, 'b');
    const Project project = afterImport(emptyMsx(), scratch.write("room.scr", file));
    CHECK(asText(project.msx.levels.at(0).map.cells()) == file.substr(7));
}
