#include "exporters/assembler/source_reader.hpp"
#include "exporters/export/export.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/import/import.hpp"
#include "tests/exporters/assemblers.hpp"
#include "tests/exporters/random_project.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

Result<UpdatedSource> withTable(std::string_view source, const Bytes& bytes, const std::string& file = "mine.asm") {
    Project project = newMsxProject(MazeRuleSet::Standard);
    project.msx.keptTables = {{"STUFF", bytes}};
    return updateInPlace(project, {}, source, file);
}

std::string updatedText(std::string_view source, const Bytes& bytes) {
    return required(withTable(source, bytes)).text;
}

} // namespace

TEST_CASE("A changed value keeps its number style, and every other byte stays") {
    CHECK(updatedText("\xEF\xBB\xBFstuff: DB $0a, 0FFh,12H ,%00000001,&1F,0x00,  7,-1,'a' ; caf\xE9 \x83\x65\r\n ret",
                      {0xBC, 0xB0, 0xB0, 0x81, 0xAB, 0xCD, 10, 0xFE, 'z'}) ==
          "\xEF\xBB\xBFstuff: DB $bc, 0B0h,0b0H ,%10000001,&AB,0xcd,  10,-2,'z' ; caf\xE9 \x83\x65\r\n ret");
    CHECK(updatedText("WALL equ 3\n.Stuff db WALL,WALL+1 /* two */,#05\n dw #1234\n", {3, 9, 5, 0xCD, 0xAB}) ==
          "WALL equ 3\n.Stuff db WALL,#09 /* two */,#05\n dw #ABCD\n");
    CHECK(updatedText("STUFF: defb \"abcd\"\n", {'a', 0, '"', 'e'}) == "STUFF: defb \"a\",0,34,\"e\"\n");
    CHECK(updatedText("STUFF: defs 3 ; spare\n", {0, 1, 0}) == "STUFF: defb 0,1,0 ; spare\n");
    CHECK(required(withTable("_STUFF:: .db #12,#0x12\n", {20, 0x20}, "a.s")).text == "_STUFF:: .db #20,#0x20\n");
}

TEST_CASE("Rows come and go, and comments stay with theirs") {
    const std::string source = "STUFF:\r\n  db 1, 2 ; a\r\n; note\r\n  db 3, 4 ; b\r\n  db 5, 6 ; c\r\nNEXT: db 9";
    CHECK(updatedText(source, {1, 2, 5, 6}) == "STUFF:\r\n  db 1, 2 ; a\r\n; note\r\n  db 5, 6 ; c\r\nNEXT: db 9");
    CHECK(updatedText(source, {1, 2, 3, 4, 7, 8, 5, 6}) ==
          "STUFF:\r\n  db 1, 2 ; a\r\n; note\r\n  db 3, 4 ; b\r\n  db 7, 8\r\n  db 5, 6 ; c\r\nNEXT: db 9");
    CHECK(updatedText(source, {}) == "STUFF:\r\n; note\r\nNEXT: db 9");
    CHECK(updatedText(source, {1, 2, 3}) == "STUFF:\r\n  db 1, 2 ; a\r\n; note\r\n  db 3 ; b\r\nNEXT: db 9");
    CHECK(updatedText("STUFF: db 1,2", {1, 2, 3, 4, 5}) == "STUFF: db 1,2\n\tdb 3,4\n\tdb 5");
    CHECK(updatedText("STUFF: db 1:ret\n", {1, 2}) == "STUFF: db 1,2:ret\n");
    CHECK(updatedText("STUFF:\nSTUFF_END: db 9\n", {1}) == "STUFF:\n\tdb 1\nSTUFF_END: db 9\n");
    CHECK(updatedText("STUFF: db 1\r\n\x1Arubbish", {1, 2}) == "STUFF: db 1\r\n\tdb 2\r\n\x1Arubbish");
}

TEST_CASE("What cannot be rewritten safely is refused, with its line") {
    CHECK(mentions(refusal(withTable("\nSTUFF:\n rept 2\n db 1\n endm\n", {1, 2})),
                   "mine.asm:2: STUFF cannot be updated"));
    CHECK(updatedText("STUFF:\n rept 2\n db 1\n endm\n db 3\n", {1, 1, 4}) == "STUFF:\n rept 2\n db 1\n endm\n db 4\n");
    CHECK(mentions(refusal(withTable("STUFF: db ELSEWHERE\n", {1})), "ELSEWHERE is not defined"));
    CHECK(mentions(refusal(withTable("STUFF: db NEXT-STUFF\nNEXT:\n", {1, 2})), "expression"));
    CHECK(mentions(refusal(withTable("STUFF:\n ret\n", {1})), "before code"));
    CHECK(mentions(refusal(withTable("OTHER: db 1\n", {1})), "no label"));
}

TEST_CASE("Values under a label of the user's are never taken for a table's") {
    const std::string source = "STUFF:\nNEXT: db 9\n";
    CHECK(mentions(refusal(withTable(source, {1})), "mine.asm:2: STUFF cannot be updated: the values after NEXT"));
    CHECK(updatedText(source, {}) == source);
    CHECK(updatedText(source, {9}) == source);
    CHECK(mentions(refusal(updateInPlace(newCpcProject(0), {}, "SCREEN_MODE:\nlives: db 1\n", "a.asm")), "lives"));
}

TEST_CASE("Any bytes can replace any others, in a source that a real assembler then agrees with") {
    const std::string source =
        "BEFORE: db 1\nSTUFF: db $10,\"text\", 3 ; x\n defs 5,2\n db 0FFh\n\n db 'a',%00000001\nAFTER: ld a,2\n";
    const auto whole = [](Bytes bytes) {
        bytes.insert(bytes.begin(), 1);
        return bytes;
    };
    checkProperty([&](const Bytes& bytes) {
        RC_ASSERT(required(parseSource(updatedText(source, bytes), "a.asm")).bytes == whole(bytes));
    });
    const Bytes bytes{0xB0, 'a', ';', '\\', 200, 9, 1, 2, 3, 4, 5, 0xB1, '\'', 7, 8, 9};
    Bytes expected = whole(bytes);
    append(expected, Bytes{0x3E, 2});
    CHECK(assembleWith(GENERATE("pasmo", "z80asm"), updatedText(source, bytes)) == expected);
}

TEST_CASE("An export of one project is brought up to date with an edit of it") {
    checkProperty([](unsigned seed) {
        Project project = randomProject(seed);
        // Labels that are numbered to keep them apart would change places.
        for (int index = 0; index < sizeOf(project.cpc.sprites); ++index)
            project.cpc.sprites[index].name = std::string(index + 1, 'a');
        const Bytes old = required(renderExport(project, {"a.asm", *rc::gen::elementOf(dialectNames())}));
        RC_ASSERT(required(updateInPlace(project, {}, asText(old), "a.asm")).text == asText(old));
        if (project.machine == Machine::Cpc) {
            project.cpc.sprites[0].frames.push_back(project.cpc.sprites[0].frames[0]);
            project.cpc.levels[0].invaders.clear();
            project.cpc.levels[0].playingLimit.reset();
            project.cpc.levels[0].ship = Spawn{1};
        } else {
            project.msx.characters.insert(project.msx.characters.begin(), {7});
            project.msx.levels[0].spawnPoints.push_back({});
            project.msx.spritePatterns.clear();
        }
        RC_PRE(asText(old).find("TITLE_TEXT") != std::string_view::npos);
        const std::string text = required(updateInPlace(project, {}, asText(old), "a.asm")).text;
        RC_ASSERT(required(parseSource(text, "a.asm")).bytes == required(renderExport(project, {"a.bin"})));
    });
}

TEST_CASE("sample011's files stay identical until something is edited, and then change by that alone") {
    const auto folder = corpusPath("sample011");
    if (!folder)
        return;
    std::vector<std::string> paths;
    for (const std::string name : {"enemy", "map", "pcg", "sprite"})
        paths.push_back(*folder + "/data_" + name + ".asm");
    Project project = required(importFiles(newMsxProject(MazeRuleSet::Sample011), paths)).project;
    const auto original = [&](int file) { return std::string(asText(required(readFile(paths[file])))); };
    const auto updated = [&](int file) { return updateInPlace(project, {}, original(file), paths[file]); };
    for (int file = 0; file < sizeOf(paths); ++file)
        CHECK(required(updated(file)).text == original(file));

    project.msx.levels[0].map.set(1, 1, 2);
    std::string map = original(1);
    CHECK(required(updated(1)).text == map.replace(map.find("defb $40"), 8, "defb $60"));

    project.msx.levels[0].spawnPoints.erase(project.msx.levels[0].spawnPoints.begin() + 1);
    std::string enemies = original(0);
    const auto row = enemies.find("    defb 30,  3");
    CHECK(required(updated(0)).text == enemies.erase(row, enemies.find('\n', row) + 1 - row));

    project.msx.characters.push_back({250});
    const std::string characters = required(updated(2)).text;
    CHECK(characters.find("CHRPTN_END:") > characters.rfind("$FA"));
    CHECK(assembleWith("pasmo", characters) == required(renderExport(project, {"a.bin", {}, {"CHRPTN"}})));

    project.msx.levels[0].bitsPerTile = 4;
    CHECK(mentions(refusal(updated(1)), "MAPDATA_4BIT_TILES"));
}
