#include "exporters/files/file_io.hpp"
#include "model/hardware/cpc.hpp"
#include "model/hardware/tms9918.hpp"
#include "tests/support/testing.hpp"

#include <QImage>

#include <map>

using namespace lutin;

TEST_CASE("CPC pixels are packed as the Gate Array reads them") {
    const auto packed = [](int mode, const Bytes& pens) { return cpc::pack({sizeOf(pens), 1, pens}, mode).cells(); };
    CHECK(packed(0, {1, 0, 0, 1, 2, 0, 4, 0, 8, 0, 5, 10}) == Bytes{0x80, 0x40, 0x08, 0x20, 0x02, 0xA5});
    CHECK(packed(0, {1, 2, 3}) == Bytes{0x84, 0x88});
    CHECK(packed(1, {0, 1, 2, 3, 1}) == Bytes{0x53, 0x80});
    CHECK(packed(2, {1, 0, 1, 0, 0, 0, 0, 1}) == Bytes{0xA1});
    CHECK(cpc::solidByte(6, 0) == 0x3C);
    CHECK(cpc::solidByte(2, 1) == 0x0F);
}

TEST_CASE("Unpacking and packing any screen bytes gives them back") {
    test::checkProperty([](const Bytes& bytes) {
        const int mode = *rc::gen::inRange(0, 3);
        const Grid row(sizeOf(bytes), 1, bytes);
        RC_ASSERT(cpc::pack(cpc::unpack(row, mode), mode).cells() == bytes);
    });
}

TEST_CASE("A1: screen addresses and places match, and hidden bytes have no place") {
    CHECK(cpc::screenAddress({20, 80}) == 0xC334);
    CHECK(cpc::screenAddress({79, 199}) == 0xFFCF);
    int shown = 0;
    for (int address = 0; address <= 0x10000; ++address)
        if (const auto place = cpc::screenPlace(address))
            shown += cpc::screenAddress(*place) == address ? 1 : -1;
    CHECK(shown == 16000);
    CHECK_FALSE(cpc::screenPlace(0xC7D0));
}

TEST_CASE("A 16x16 sprite is stored by columns of halves") {
    tms9918::SpritePattern pattern;
    for (Point pixel : {Point{0, 0}, {1, 8}, {10, 0}, {15, 15}})
        pattern.set(pixel.x, pixel.y, true);
    std::array<std::uint8_t, 32> expected{};
    expected[0] = 0x80;
    expected[8] = 0x40;
    expected[16] = 0x20;
    expected[31] = 0x01;
    CHECK(pattern.bytes == expected);
}

TEST_CASE("The TMS9918 shows four sprites on a line, from the line below their Y") {
    Bytes memory(tms9918::memoryBytes);
    std::fill_n(memory.begin() + 0x3800, 32, 0xFF);
    const Bytes attributes{255, 0, 0, 2, 255, 20, 0, 3, 255, 40, 0, 4, 255, 60, 0, 5, 7, 80, 0, 6, 208, 0, 0, 7};
    std::ranges::copy(attributes, memory.begin() + 0x1B00);
    const Grid pixels = tms9918::renderScreen(memory, tms9918::screen2Registers).pixels;
    CHECK(pixels.at(0, 0) == 2);
    CHECK(pixels.at(60, 15) == 5);
    CHECK(pixels.at(80, 15) == 1);
    CHECK(pixels.at(80, 16) == 6);
    CHECK(pixels.at(80, 24) == 1);
}

TEST_CASE("sample011's video memory is drawn as openMSX draws it") {
    const auto folder = test::corpusPath("sample011/frame/");
    if (!folder)
        return;
    tms9918::Registers registers{};
    std::ranges::copy(test::required(readFile(*folder + "vdp-registers.bin")), registers.begin());
    const Grid pixels = tms9918::renderScreen(test::required(readFile(*folder + "vram.bin")), registers).pixels;

    const std::map<Rgb, int> indices{{0x000500, 1},  {0x73D97C, 3},  {0x5B60DF, 4},  {0x8282EE, 5},
                                     {0x62E4EB, 7},  {0xDD7059, 8},  {0xDDD886, 11}, {0x37AF40, 12},
                                     {0xB970B5, 13}, {0xCAD3C9, 14}, {0xF9FFF8, 15}};
    const QImage screenshot(QString::fromStdString(*folder + "screenshot.png"));
    int wrong = 0;
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            wrong += indices.at(screenshot.pixel(32 + x, 24 + y) & 0xFFFFFF) == pixels.at(x, y) ? 0 : 1;
    CHECK(wrong == 0);
}
