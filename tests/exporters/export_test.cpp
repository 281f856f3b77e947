#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/source_reader.hpp"
#include "exporters/examples.hpp"
#include "exporters/export/table_formats.hpp"
#include "tests/exporters/assemblers.hpp"
#include "tests/exporters/random_project.hpp"
#include "tests/exporters/write_exports.hpp"
#include "tests/support/programs.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

/// Each dialect that a test can assemble, with its assembler.
const std::vector<std::pair<std::string, std::string>> dialectJudges{
    {"portable", "pasmo"}, {"portable", "z80asm"}, {"portable", "gnu"}, {"pasmo", "pasmo"},
    {"z80asm", "z80asm"},  {"maxam", "pasmo"},     {"sdas", "sdasz80"},
};

} // namespace

TEST_CASE("Real assemblers turn exported source into the binary export") {
    const auto [dialect, assembler] = GENERATE(from_range(dialectJudges));
    std::vector projects{required(exampleProject("invaders")), required(exampleProject("dungeon"))};
    for (unsigned seed = 0; seed < 8; ++seed)
        projects.push_back(randomProject(seed)); // their names try to break out of labels and comments
    for (const Project& project : projects) {
        INFO(dialect << " in " << assembler);
        const Bytes source = required(renderExport(project, {"out.asm", dialect}));
        CHECK(assembleWith(assembler, asText(source)) == required(renderExport(project, {"out.bin"})));
    }
}

TEST_CASE("Every dialect is read back to the binary export") {
    checkProperty([](unsigned seed) {
        const Project project = randomProject(seed);
        const Bytes source = required(renderExport(project, {"out.asm", *rc::gen::elementOf(dialectNames())}));
        RC_ASSERT(required(parseSource(asText(source), "out.asm")).bytes == required(renderExport(project, {"o.BIN"})));
    });
}

TEST_CASE("No export is written unless all can be") {
    const Scratch scratch;
    const auto failing = GENERATE(ExportSettings{"b.xyz"}, ExportSettings{"b.asm", "masm"},
                                  ExportSettings{"b.asm", "portable", {"NOPE"}}, ExportSettings{"no/folder.bin"});
    CHECK_FALSE(writeExports(newCpcProject(0), {{"a.asm"}, failing}, scratch.path(""), {}));
    CHECK_FALSE(readFile(scratch.path("a.asm")));
}

TEST_CASE("Every option of a source assembles to what it gives in a binary") {
    const auto [dialect, assembler] = GENERATE(from_range(dialectJudges));
    const Project project = required(exampleProject("invaders"));
    const std::vector<std::string> tables{"INKS", "SPRITE_TABLE", "pixels", "compiled", "UNPACK_ZX0", "UNPACK_RLE"};
    std::vector<ExportSettings> variants{
        {.tables = tables, .digits = Digits::Decimal, .sizes = true, .layout = {.masks = Masks::Apart}},
        {.tables = tables,
         .digits = Digits::Binary,
         .pointers = true,
         .aligned = true,
         .origin = 0x4001,
         .layout = {.fromCharacterRow = true, .columnStep = 2}},
        {.tables = {"SPRITE_TABLE"}, .sizes = true, .packing = Packing::Zx0},
    };
    if (assembler != "sdasz80" && assembler != "gnu")
        variants.push_back({.tables = tables, .aligned = true});
    for (ExportSettings& settings : variants) {
        INFO(dialect << " in " << assembler << ", variant " << &settings - variants.data());
        settings.dialect = dialect;
        settings.file = "a.asm";
        Bytes assembled = assembleWith(assembler, asText(required(renderExport(project, settings))));
        if (assembler == "sdasz80" || assembler == "gnu") // their images start at address 0
            assembled.erase(assembled.begin(),
                            assembled.begin() + std::min(settings.origin.value_or(0), sizeOf(assembled)));
        settings.file = "a.bin";
        CHECK(assembled == required(renderExport(project, settings)));
    }
}

TEST_CASE("Labels are legal and distinct whatever the sprites are called") {
    Project project = newCpcProject(0);
    for (const char* name :
         {"level-1", "2nd boss", "araña", "hl", "ffh", "bat", "bat", "bat", "a-b", "a b", "A_B", "bat flip x", "bat 2"})
        project.cpc.sprites.push_back({name, {{Grid(2, 1, 1)}}});
    const ExportSettings settings{.file = "a.asm",
                                  .tables = {"SPRITE_TABLE", "pixels", "compiled"},
                                  .sizes = true,
                                  .pointers = true,
                                  .layout = {.masks = Masks::Apart, .mirrored = true}};
    const Bytes source = required(renderExport(project, settings));
    std::set<std::string> labels;
    for (const SourceMark& mark : required(parseSource(asText(source), "a.asm")).marks)
        CHECK((mark.name.empty() || (isPlainLabel(mark.name) && labels.insert(upperCase(mark.name)).second)));
    CHECK(labels.size() == 7 + 13 * 7);
    CHECK(assembleWith("pasmo", asText(source)) == assembleWith("z80asm", asText(source)));
}

TEST_CASE("The constants of the longest labels are short enough for sjasmplus, and distinct") {
    Project project = newMsxProject(MazeRuleSet::Standard);
    project.msx.keptTables = {{std::string(63, 'K') + '1', {1}}, {std::string(63, 'K') + '2', {2}}};
    std::set<std::string> names;
    for (const PlacedTable& table : required(labelledTables(project, {.sizes = true, .packing = Packing::Rle})))
        for (const Constant& constant : table.constants)
            CHECK((isPlainLabel(constant.name) && names.insert(constant.name).second));
    CHECK(names.size() == 4);
}

TEST_CASE("A label that is named twice, or after its table, is exported once") {
    const Project project = required(exampleProject("invaders"));
    const auto bytesOf = [&](std::vector<std::string> tables) {
        return required(renderExport(project, {.file = "a.bin", .tables = std::move(tables)}));
    };
    CHECK(bytesOf({"ARENA_RULES_3", "vjoy_3", "arena_rules_3"}) == bytesOf({"ARENA_RULES_3"}));
    CHECK(bytesOf({"VJOY_3", "vjoy_3"}) == Bytes{project.cpc.levels[2].rules.shipSpeed});
    CHECK(mentions(refusal(renderExport(project, {.file = "a.bin", .tables = {"VJOY_4"}})), "no table VJOY_4"));
}

TEST_CASE("Numbers are spelt so that no assembler misreads them") {
    Project project = newMsxProject(MazeRuleSet::Standard);
    project.msx.keptTables = {{"ROW", {0x00, 0x0A, 0xB0, 0x81}}};
    const auto source = [&](const char* file, Digits digits) {
        return std::string(asText(required(renderExport(project, {.file = file, .digits = digits}))));
    };
    CHECK(mentions(source("a.asm", Digits::Decimal), "defb 0,10,176,129\n"));
    CHECK(mentions(source("a.asm", Digits::Binary), "%10110000,%10000001\n"));
    CHECK(source("a.bas", Digits::Hex).ends_with("\r\n1020 DATA &H00,&H0A,&HB0,&H81\r\n\x1A"));
}

TEST_CASE("BASIC lines are numbered, short, and hold the binary export") {
    checkProperty([](unsigned seed) {
        const Project project = randomProject(seed);
        const Bytes text = required(renderExport(project, {.file = "a.bas", .digits = Digits::Decimal}));
        Bytes data;
        int number = 0;
        for (const QString& line : QString::fromLatin1(asText(text).data(), sizeOf(text) - 3).split("\r\n")) {
            RC_ASSERT(line.size() < 255);
            const int previous = std::exchange(number, line.section(' ', 0, 0).toInt());
            RC_ASSERT(previous < number);
            if (line.section(' ', 1, 1) != "REM")
                for (const QString& value : line.section(" DATA ", 1).split(','))
                    data.push_back(lowByte(value.toInt()));
        }
        RC_ASSERT(data == required(renderExport(project, {"a.bin"})));
    });
}

TEST_CASE("SDCC compiles exported C to the binary export") {
    const Scratch scratch;
    Project project = required(exampleProject("invaders"));
    project.cpc.sprites[0].name = "*/ ?\?/";
    project.cpc.sprites[1].name = "a\\\nb";
    const std::string file = GENERATE("art.h", "art.c");
    ExportSettings settings{.file = file,
                            .tables = {"INKS", "SPRITE_TABLE", "compiled"},
                            .digits = GENERATE(Digits::Hex, Digits::Binary),
                            .sizes = true,
                            .pointers = true,
                            .aligned = true,
                            .origin = 0x4000};
    scratch.write(file, asText(required(renderExport(project, settings))));
    scratch.write("main.c", "#include \"" + file + "\"\nint main(void) { return *NBSPT + SIZE_INKS; }\n");
    runProgram(scratch, "sdcc", {"-mz80", "--Werror", "main.c"});
    runProgram(scratch, "makebin", {"-s", "65536", "main.ihx", "main.bin"});
    const Bytes memory = scratch.read("main.bin");
    for (const PlacedTable& table : required(labelledTables(project, settings)))
        CHECK(std::ranges::equal(table.bytes, ByteView(memory).subspan(table.address.value_or(0), table.bytes.size())));

    scratch.write(file, asText(required(renderExport(randomProject(GENERATE(1, 2)), {file}))));
    scratch.write("main.c", "#include \"" + file + "\"\n");
    runProgram(scratch, "sdcc", {"-mz80", "--Werror", "-c", "main.c"});
}

TEST_CASE("A binary takes its machine's header") {
    Project msx = newMsxProject(MazeRuleSet::Standard);
    msx.msx.keptTables = {{"ROW", {1, 2, 3}}};
    CHECK(required(renderExport(msx, {.file = "a.bin", .origin = 0x9000, .header = true})) ==
          Bytes{0xFE, 0, 0x90, 2, 0x90, 0, 0x90, 1, 2, 3});
    const Bytes file = required(renderExport(
        newCpcProject(0), {.file = "out/my long ñame.bin", .tables = {"INKS"}, .origin = 0x4000, .header = true}));
    CHECK(asText(file).substr(1, 11) == "MYLONGAMBIN");
    CHECK((file.size() == 144 && wordAt(file, 21) == 0x4000 && wordAt(file, 24) == 16));
    CHECK(mentions(refusal(renderExport(msx, {.file = "a.bin", .header = true})), "origin"));
    CHECK(mentions(refusal(renderExport(msx, {.file = "a.bin", .origin = 0xFFFE})), "past the end of memory"));
}

TEST_CASE("Two exports update one source, each with its own options") {
    const Scratch scratch;
    scratch.write("a.asm", "INKS: db 9,9\nGATE_INKS: db 9\n");
    required(writeExports(newCpcProject(2),
                          {{.file = "a.asm", .tables = {"INKS"}, .inPlace = true},
                           {.file = "./a.asm", .tables = {"GATE_INKS"}, .inPlace = true, .packing = Packing::Rle}},
                          scratch.path(""), {}));
    CHECK(required(sourceBytes(scratch.path("a.asm"))) == Bytes{0, 26, 2, 0x54, 0x4B, 0});
}
