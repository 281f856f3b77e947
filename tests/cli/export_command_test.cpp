#include "exporters/export/export.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/cli/shell.hpp"

#include <filesystem>

using namespace lutin;
using namespace lutin::test;
using cli::Status;

TEST_CASE_METHOD(Shell, "The export options give what the same saved settings give") {
    REQUIRE(run("new @a.lutin --example invaders") == Status::Done);
    REQUIRE(run("export @a.lutin -o @a.asm --dialect rasm --digits binary --sizes --pointers --align --org &4000 "
                "--order zigzag --gray --masks apart --flip x --flip y --shifted") == Status::Done);
    const ExportSettings settings{.file = "a.asm",
                                  .dialect = "rasm",
                                  .tables = {"pixels"},
                                  .digits = Digits::Binary,
                                  .sizes = true,
                                  .pointers = true,
                                  .aligned = true,
                                  .origin = 0x4000,
                                  .layout = {ByteOrder::Zigzag, true, Masks::Apart, true, true, true}};
    CHECK(read("a.asm") == required(renderExport(required(loadProject(path("a.lutin"))), settings)));
}

TEST_CASE_METHOD(Shell, "An export option that would have no effect is refused") {
    REQUIRE(run("new @a.lutin --example invaders") == Status::Done);
    const std::string options =
        GENERATE("-o @a.asm --header", "-o @a.bin --table INKS --masks apart", "-o @a.png --pack zx0",
                 "-o @a.bin --banks 3", "-o @a.bin --org 65536", "-o @a.bin --org 1,2", "--into @a.asm --align",
                 "-o @a.bin --into @a.asm", "--pack zx0");
    INFO(options);
    CHECK(run("export @a.lutin " + options) == Status::WrongUsage);
}

TEST_CASE_METHOD(Shell, "The user's own source is only replaced by force, and is updated in place") {
    REQUIRE(run("new @a.lutin --machine cpc --mode 2") == Status::Done);
    write("mine.asm", "inks: db 1,1 ; mine\n");
    CHECK(run("export @a.lutin -o @mine.asm") == Status::Failed);
    CHECK(mentions(messages, "--into"));
    CHECK(run("export @a.lutin --into @mine.asm --into @missing.asm") == Status::Failed);
    CHECK(asText(read("mine.asm")) == "inks: db 1,1 ; mine\n");

    CHECK(run("export @a.lutin --into @mine.asm") == Status::Done);
    CHECK(asText(read("mine.asm")) == "inks: db 0,26 ; mine\n");
    const auto earlier = std::filesystem::last_write_time(path("mine.asm")) - std::chrono::hours(1);
    std::filesystem::last_write_time(path("mine.asm"), earlier);
    CHECK(run("export @a.lutin --into @mine.asm") == Status::Done);
    CHECK((std::filesystem::last_write_time(path("mine.asm")) == earlier));

    CHECK(run("export @a.lutin -o @mine.asm --force") == Status::Done);
    CHECK(run("export @a.lutin -o @mine.asm --dialect maxam") == Status::Done);
}
