#include "exporters/assembler/source_reader.hpp"
#include "model/hardware/cpc.hpp"
#include "tests/cli/shell.hpp"

#include <QImage>

using namespace lutin;
using namespace lutin::test;
using cli::Status;

TEST_CASE_METHOD(Shell, "convert gives what new, import and export give") {
    REQUIRE(run("new @example.lutin --example invaders") == Status::Done);
    REQUIRE(run("export @example.lutin -o @ship.png --table spr_ship") == Status::Done);
    REQUIRE(run("new @p.lutin --machine cpc --mode 1") == Status::Done);
    REQUIRE(run("import @p.lutin @ship.png --cell 5x8 --dither") == Status::Done);
    REQUIRE(run("export @p.lutin -o @long.asm --masks apart --sizes") == Status::Done);
    CHECK(run("convert @ship.png -o @short.asm --machine cpc --mode 1 --cell 5x8 --dither --masks apart --sizes") ==
          Status::Done);
    CHECK(read("short.asm") == read("long.asm"));

    const Bytes picture = read("ship.png");
    CHECK(run("convert @ship.png -o @ship.png --machine cpc") == Status::Failed);
    CHECK(read("ship.png") == picture);
    CHECK(run("convert @ship.png --machine cpc") == Status::WrongUsage);
    CHECK(run("convert @ship.png -o @a.asm") == Status::WrongUsage);
}

TEST_CASE_METHOD(Shell, "convert takes more sprites than a project holds, for the tables that do not count them") {
    // Each cell is one byte of mode 0, and holds its own number.
    QImage sheet(32, 16, QImage::Format_RGB32);
    Bytes numbers;
    for (int cell = 0; cell < 256; ++cell) {
        numbers.push_back(lowByte(cell));
        const Grid pens = cpc::unpack(Grid(1, 1, lowByte(cell)), 0);
        for (int pixel = 0; pixel < 2; ++pixel)
            sheet.setPixel(cell % 16 * 2 + pixel, cell / 16, cpc::ink(pens.at(pixel, 0)).ideal);
    }
    REQUIRE(sheet.save(QString::fromStdString(path("sheet.png"))));
    const std::string line = "convert @sheet.png -o @a.asm --machine cpc --cell 2x1 --inks "
                             "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15";
    CHECK(run(line) == Status::Failed);
    CHECK(mentions(messages, "SPRITE_TABLE holds at most 255 sprites"));
    REQUIRE(run(line + " --table pixels") == Status::Done);
    CHECK(required(sourceBytes(path("a.asm"))) == numbers);
    CHECK(mentions(asText(read("a.asm")), "pix_sheet_256:"));
}
