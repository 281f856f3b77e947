// Small files that ask for far more than the limits allow.

#include "exporters/project_file/project_file.hpp"
#include "tests/formats/importing.hpp"

#include <QFile>

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
#include <sys/resource.h>
#endif

using namespace lutin;
using namespace lutin::test;

namespace {

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
/// While it lasts, the program has 1 GiB of addresses. ASan needs far more for itself.
class MemoryCap {
public:
    MemoryCap() {
        REQUIRE(getrlimit(RLIMIT_AS, &before_) == 0);
        const rlimit cap{std::min<rlim_t>(1 << 30, before_.rlim_cur), before_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_AS, &cap) == 0);
    }
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};
#else
struct MemoryCap {};
#endif

class Greedy : public Scratch {
public:
    std::string refused(const std::string& name, std::string_view content, const ImportOptions& options = {}) const {
        const std::string file = write(name, content);
        [[maybe_unused]] const MemoryCap cap;
        return refusal(importFiles(newCpcProject(0), {file}, options));
    }
};

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int index = 0; index < count; ++index)
        all += text;
    return all;
}

/// Little-endian.
std::string words(std::initializer_list<int> values) {
    Bytes bytes;
    for (const int value : values)
        appendWord(bytes, value);
    return std::string(asText(bytes));
}

std::string asepriteChunk(int type, const std::string& body) {
    return words({sizeOf(body) + 6, (sizeOf(body) + 6) >> 16, type}) + body;
}

/// One frame of 16×16 in RGBA.
std::string asepriteFile(int count, const std::string& chunks) {
    std::string header = words({0, 0, 0xA5E0, 1, 16, 16, 32});
    header.resize(128);
    const int size = sizeOf(chunks) + 16;
    return header + words({size, size >> 16, 0xF1FA, 0, 100, 0, count, count >> 16}) + chunks;
}

std::string tiledMap(int side, const std::string& body) {
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" tileheight="8">{1}</map>)", side, body);
}

/// The start of a PNG picture.
std::string pngHeader(int width, int height) {
    std::string header("\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR", 16);
    for (const int side : {width, height})
        for (const int shift : {24, 16, 8, 0})
            header += static_cast<char>(side >> shift);
    return header + std::string("\x08\x06\0\0\0", 5) + std::string(4, 0);
}

} // namespace

TEST_CASE_METHOD(Greedy, "A file over 64 MiB is refused unread, whatever its format") {
    QFile file(QString::fromStdString(write("large", "x")));
    REQUIRE(file.resize((64 << 20) + 1));
    [[maybe_unused]] const MemoryCap cap;
    CHECK(mentions(refusal(loadProject(path("large"))), "large: is larger than the limit of 64 MiB"));
    for (const std::string& extension : importExtensions()) {
        REQUIRE(file.rename(QString::fromStdString(path("large." + extension))));
        CHECK(mentions(refusal(importFiles(emptyMsx(), {path("large." + extension)})),
                       extension + ": is larger than the limit of 64 MiB"));
    }
}

TEST_CASE_METHOD(Greedy, "A picture's size and frames are refused from its header") {
    CHECK(mentions(refused("a.png", pngHeader(8193, 1)), "a.png: is 8193x1, and the limit is 1 to 8192"));
    CHECK(mentions(refused("a.png", pngHeader(2'000'000'000, 2'000'000'000)), "and the limit is 1 to 8192"));
    const std::string frame = ',' + words({0, 0, 1, 1}) + std::string("\0\x02\x02\x44\x01\0", 6);
    const auto gif = [&](int side, int frames) {
        return "GIF89a" + words({side, side, 0x80}) + std::string(7, 0) + repeated(frame, frames) + ';';
    };
    CHECK(mentions(refused("a.gif", gif(1, 256)), "more than the limit of 255 frames"));
    CHECK(mentions(refused("a.gif", gif(4096, 5)), "5 pictures of 4096x4096"));
    CHECK(mentions(refused("a.gif", gif(65535, 1)), "is 65535x65535"));
    savedPicture(*this, "wide.png", pictureOf(1025, 1, [](int, int) { return 0; }));
    CHECK(mentions(refused("a.png", asText(read("wide.png")), {.cell = Point{1, 1}, .as = ImportAs::Map}),
                   "the limit is 1024 cells a side"));
}

TEST_CASE_METHOD(Greedy, "An Aseprite file's work is counted before any of it is done") {
    const std::string layer = asepriteChunk(0x2004, words({1, 0, 0, 0, 0, 0, 255, 0, 0}));
    std::string cels;
    // Their pixels are missing, which would be the fault if one were unpacked.
    for (int index = 0; index < 5; ++index)
        cels += asepriteChunk(0x2005, words({index, 0, 0}) + '\xFF' + words({2, 0, 0, 0}) + '\0' + words({8192, 8192}));
    CHECK(
        mentions(refused("a.ase", asepriteFile(10, repeated(layer, 5) + cels)), "the layers hold more than the limit"));
    const std::string tags = asepriteChunk(0x2018, words({256}) + std::string(8 + 256 * 19, 0));
    CHECK(mentions(refused("a.ase", asepriteFile(1, tags)), "more than the limit of 255 tags"));
    const std::string tiles = asepriteChunk(0x2023, words({0, 0, 2, 0, 1, 0, 8192, 8192}) + std::string(22, 0));
    CHECK(mentions(refused("a.ase", asepriteFile(2, tiles + tiles)), "more than the limit"));
}

TEST_CASE_METHOD(Greedy, "Nesting past 64 is refused, also in parts that are not read") {
    const auto nested = [](std::string_view open, std::string_view close) {
        return repeated(open, 100'000) + repeated(close, 100'000);
    };
    const std::string limit = "nested deeper than the limit of 64";
    CHECK(mentions(refused("a.tmx", tiledMap(1, nested("<a>", "</a>"))), limit));
    CHECK(mentions(refused("a.tmx", tiledMap(1, "<layer><data>" + nested("<tile>", "</tile>") + "</data></layer>")),
                   limit));
    CHECK(mentions(refused("a.tmj", "{\"a\":" + nested("[", "]") + '}'), limit));
    CHECK(mentions(refused("a.rgas", nested("[", "]")), limit));
    CHECK(mentions(refused("a.asm", " db " + nested("(", ")")), limit));
    CHECK(mentions(refused("a.asm", " include \"a.asm\""), limit));
    CHECK(mentions(refusal(parseProject(nested("[", "]"), "a.lutin")), limit));
}

TEST_CASE_METHOD(Greedy, "A Tiled map cannot ask for more through entities, layers or the files that it names") {
    CHECK(mentions(refused("a.tmx", R"(<!DOCTYPE map [<!ENTITY a "aaaa">]>)" + tiledMap(1, "&a;")), "XML entities"));
    CHECK(mentions(refused("a.tmx", tiledMap(1024, repeated("<layer/>", 65))), "the limit of 64 tile layers"));
    CHECK(mentions(refused("a.tmx", tiledMap(1024, "<layer><data encoding=\"csv\">" + repeated("0,", 1025 * 1024) +
                                                       "</data></layer>")),
                   "more cells than the limit of 1024x1024"));

    std::string attributes;
    for (int index = 0; index < 300; ++index)
        attributes += fmt::format(" a{}=''", index);
    CHECK(mentions(refused("a.tmx", tiledMap(1, "<layer" + attributes + "/>")), "the limit of 255 attributes"));
    CHECK(mentions(refused("a.tmj", "{\"data\":[" + repeated("0,", 1025 * 1024)), "more cells than the limit"));

    savedPicture(*this, "small.png", pictureOf(8, 8, [](int, int) { return 0; }));
    write("huge.png", pngHeader(8192, 8192));
    const std::string sets = R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="small.png"/></tileset>
        <tileset firstgid="2" tilewidth="8" tileheight="8"><image source="huge.png"/></tileset>)";
    const auto layer = [](const std::string& cells) {
        return "<layer><data encoding=\"csv\">" + cells + "</data></layer>";
    };
    CHECK(mentions(refused("a.tmx", tiledMap(2, sets + layer("1,2,0,0"))), "the limit of 8192x8192 pixels in all"));
    CHECK(importFiles(emptyMsx(), {write("a.tmx", tiledMap(2, sets + layer("1,1,0,0")))}));

    write("long.tx", "<template><object name=\"" + std::string(1 << 20, 'a') + "\"/></template>");
    CHECK(mentions(refused("a.tmx", tiledMap(1, "<objectgroup>" + repeated("<object template=\"long.tx\"/>", 2000) +
                                                    "</objectgroup>")),
                   "pass the limit of 128 MiB in all"));
}

TEST_CASE_METHOD(Greedy, "Assembler source cannot grow past the limits") {
    CHECK(mentions(refused("a.asm", " defs 2000000000"), "a.asm:1: 2000000000 is past the limits"));
    CHECK(mentions(refused("a.asm", " rept 65535\n defs 65535\n endm"), "the data passes the limit of 64 MiB"));
    CHECK(mentions(
        refused("a.asm", " rept 65535\n rept 65535\n db 0 ; nothing but a comment, which counts as text\n endm\n endm"),
        "more text than the limit of 64 MiB"));
    std::string maps;
    for (int level = 2; level < 40; ++level)
        maps += fmt::format("TILEMAP_INFO_{}: db 0,4,0,4,2,0\n", level);
    CHECK(mentions(refused("a.asm", maps), "TILEMAP_INFO_34 makes the maps too large for a project file"));
    CHECK(mentions(refused("a.asm", repeated("a", 256)), "longer than the limit of 255"));
}

TEST_CASE_METHOD(Greedy, "The MSX editors' files cannot hold endless sprites or parts") {
    CHECK(mentions(refused("a.spr", repeated("#Slot 0\n" + repeated("................\n", 16), 300)),
                   "limit of 255 sprites"));
    CHECK(mentions(refused("a.spr", "SPRITES\n" + repeated("SET\n", 5000)), "limit of 255 sprites"));
    CHECK(mentions(refused("a.prj", "PROJECT\n" + repeated("TILES\na.til\n", 3)), "a.prj:7: names more than"));
}
