#include "exporters/project_file/project_file.hpp"
#include "tests/cli/shell.hpp"

#include <filesystem>

using namespace lutin;
using namespace lutin::test;
using cli::Status;

TEST_CASE_METHOD(Shell, "An example goes out as source and comes back through import and bytes") {
    REQUIRE(run("new @a.lutin --example dungeon") == Status::Done);
    CHECK(run("check @a.lutin") == Status::Done);
    CHECK(run("export @a.lutin -o @a.bin") == Status::Done);
    CHECK(run("export @a.lutin -o @a.asm --dialect maxam") == Status::Done);
    CHECK(run("bytes @a.asm -o @again.bin") == Status::Done);
    CHECK(read("again.bin") == read("a.bin"));
    CHECK(run("new @b.lutin --machine msx") == Status::Done);
    CHECK(run("import @b.lutin @a.asm") == Status::Done);
    CHECK(run("export @b.lutin -o @b.bin") == Status::Done);
    CHECK(read("b.bin") == read("a.bin"));
}

TEST_CASE_METHOD(Shell, "Wrong usage has its own status and says why") {
    const std::string line =
        GENERATE("", "frobnicate", "new @p", "new @p --machine zx", "new @p --machine msx --mode 1",
                 "new @p --machine cpc --example dungeon", "import @p", "import @p @a.png --cell 16",
                 "import @p @a.png --inks 0,27", "export @p --table A", "export @p -o",
                 "export @p -o @a.asm --dialect masm", "check", "check @p @q", "check @p --fast", "bytes @a.asm");
    INFO(line);
    CHECK(run(line) == Status::WrongUsage);
    CHECK_FALSE(messages.empty());
    CHECK(std::filesystem::is_empty(path("")));
}

TEST_CASE_METHOD(Shell, "Help and the version go to standard output") {
    CHECK(run("export --help") == Status::Done);
    CHECK(mentions(printed, "sjasmplus"));
    CHECK(run("--version") == Status::Done);
    CHECK(mentions(printed, LUTIN_VERSION));
}

TEST_CASE_METHOD(Shell, "A command that fails leaves every file as it was") {
    REQUIRE(run("new @p.bin --machine cpc --mode 1") == Status::Done);
    write("good.asm", "TABLEJOY: db 1,0xC0,0\n");
    write("bad.asm", "TABLESP:\n db 1,0xC0,256\n");
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"new @p.bin --machine msx", "p.bin: already exists"},
        {"import @p.bin @good.asm @bad.asm", "bad.asm:2: 256 does not fit a byte"},
        {"import @p.bin @good.asm @none.asm", "none.asm: cannot be read"},
        {"export @p.bin -o @./p.bin", "is the project itself"},
        {"export @p.bin -o @good.asm --force --table NOPE", "p.bin: there is no table NOPE"},
        {"export @p.bin", "p.bin: has no saved exports"},
        {"bytes @bad.asm -o @p.bin", "bad.asm:2: "},
        {"bytes @good.asm -o @good.asm", "would be overwritten"},
        {"check @good.asm", "good.asm:1: damaged JSON"},
    }));
    const std::array before{read("p.bin"), read("good.asm")};
    CHECK(run(line) == Status::Failed);
    CHECK(mentions(messages, message));
    CHECK(before == std::array{read("p.bin"), read("good.asm")});
}

TEST_CASE_METHOD(Shell, "An error fails the check and blocks only its own tables") {
    write("t.asm", "TABLESP: db 9,0xC0,0\n");
    REQUIRE(run("new @p.lutin --machine cpc") == Status::Done);
    REQUIRE(run("import @p.lutin @t.asm") == Status::Done);
    CHECK(run("check @p.lutin") == Status::Failed);
    CHECK(mentions(messages, "p.lutin: error: wave 1: invader 1 has sprite number 9"));
    CHECK(run("export @p.lutin -o @t.bin") == Status::Failed);
    CHECK(run("export @p.lutin -o @t.bin --table inks") == Status::Done);
}

TEST_CASE_METHOD(Shell, "Saved exports stay in the project's folder, and are not touched without need") {
    std::filesystem::create_directory(path("game"));
    Project project = newCpcProject(1);
    project.exports = {{"mode.bin", "portable", {"SCREEN_MODE"}}, {"../all.asm"}};
    required(saveProject(path("game/p.lutin"), project));
    CHECK(run("export @game/p.lutin") == Status::Failed);
    CHECK_FALSE(std::filesystem::exists(path("game/mode.bin")));
    CHECK(run("export @game/p.lutin --allow-outside") == Status::Done);
    CHECK(read("game/mode.bin") == Bytes{1});

    const auto earlier = std::filesystem::last_write_time(path("all.asm")) - std::chrono::hours(1);
    std::filesystem::last_write_time(path("all.asm"), earlier);
    CHECK(run("export @game/p.lutin --allow-outside") == Status::Done);
    CHECK((std::filesystem::last_write_time(path("all.asm")) == earlier));
}
