#include "exporters/project_file/project_file.hpp"
#include "tests/cli/shell.hpp"

#include <QImage>

using namespace lutin;
using namespace lutin::test;
using cli::Status;

TEST_CASE_METHOD(Shell, "sample011's four files, imported and played, give its recorded trace") {
    const auto folder = corpusPath("sample011/");
    if (!folder)
        return;
    REQUIRE(run("new @p --machine msx --rules sample011") == Status::Done);
    for (const char* part : {"sprite", "enemy", "pcg", "map"})
        REQUIRE(run(fmt::format("import @p {}data_{}.asm", *folder, part)) == Status::Done);
    CHECK(run("play @p --ticks 600 --trace @t.csv --screenshot @s.png") == Status::Done);
    CHECK(read("t.csv") == required(readFile(*folder + "trace-A/ticks.csv")));
    CHECK(QImage(QString::fromStdString(path("s.png"))).size() == QSize(256, 192));
}

TEST_CASE_METHOD(Shell, "Sprites from someone else's sheet can be placed, played and built") {
    const auto sheet = corpusPath("cpc/png/mrog-spritesheet.png");
    if (!sheet)
        return;
    write("level.asm", "TABLESP: defb 3,#C0,#01, 9,#C0,#20\nTABLEJOY: defb 1,#C6,#64\n");
    REQUIRE(run("new @p --machine cpc") == Status::Done);
    REQUIRE(run("import @p " + *sheet + " @level.asm --cell 16x16 --inks 0,2,3,4,6,9,12,13,15,16,17,18,20,24,25,26") ==
            Status::Done);
    CHECK(run("play @p --ticks 0 --screenshot @s.png") == Status::Done);
    const QImage screen(QString::fromStdString(path("s.png")));
    CHECK(screen.size() == QSize(160, 200));
    const Grid third = required(loadProject(path("p"))).cpc.sprites[2].frames[0].pens;
    for (int y = 0; y < 16; ++y)
        CHECK(std::ranges::equal(third.row(y), ByteView(screen.constScanLine(y) + 2, 16)));
    CHECK(run("play @p --ticks 100 --cost") == Status::Done);
    CHECK(mentions(printed, "cost of 100 ticks"));
    CHECK(run("build @p -o @game.sna") == Status::Done);
    CHECK(read("game.sna").size() == 65792);
}

TEST_CASE_METHOD(Shell, "A replay supplies the level and the ticks, unless options do") {
    REQUIRE(run("new @p --example dungeon") == Status::Done);
    write("r", "level 2\n30 R\n");
    CHECK(run("play @p --replay @r") == Status::Done);
    CHECK(mentions(printed, "tick 30: level 2, playing"));
    CHECK(run("play @p --replay @r --level 3 --ticks 7") == Status::Done);
    CHECK(mentions(printed, "tick 7: level 3, playing"));
    CHECK(run("play @p --ticks 0 --seed 1 --trace @a") == Status::Done);
    CHECK(run("play @p --ticks 0 --seed 2 --trace @b") == Status::Done);
    CHECK(read("a") != read("b"));
}

TEST_CASE_METHOD(Shell, "play and build say why they refuse, and write nothing") {
    REQUIRE(run("new @p --example dungeon") == Status::Done);
    const Bytes project = read("p");
    write("r", "3 Q\n");
    write("out.dsk", "old");
    const auto [line, status, cause] =
        GENERATE(std::tuple{"play @p", Status::WrongUsage, "--ticks N is missing"},
                 std::tuple{"play @p --ticks 1 --seed 256", Status::WrongUsage, "from 0 to 255"},
                 std::tuple{"play @p --ticks 1 --trace @p", Status::WrongUsage, "would overwrite"},
                 std::tuple{"play @p --ticks 1 --level 4 --trace @out.dsk", Status::Failed, "there is no level 4"},
                 std::tuple{"play @p --replay @r --trace @out.dsk", Status::Failed, "r:1: "},
                 std::tuple{"build @p -o @out.txt", Status::WrongUsage, ".rom, .dsk or .sna"},
                 std::tuple{"build @p -o @out.dsk", Status::Failed, "a game for the MSX is built as .rom"});
    CHECK(run(line) == status);
    CHECK(mentions(messages, cause));
    CHECK(read("p") == project);
    CHECK(asText(read("out.dsk")) == "old");
}
