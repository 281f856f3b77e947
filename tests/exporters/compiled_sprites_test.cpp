#include "exporters/export/chosen_tables.hpp"
#include "exporters/export/export.hpp"
#include "tests/exporters/bare_z80.hpp"
#include "tests/support/scratch.hpp"

#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

Project projectOfSprite(int mode, const Grid& pens) {
    Project project = newCpcProject(mode);
    project.cpc.sprites = {{"hero", {{pens}}}};
    return project;
}

/// Draws the sprite at each place on a screen of noise, checks all of memory against pixels set one by one, and
/// returns the longest time.
int drawnAt(const Project& project, const SpriteLayout& layout, const std::vector<Point>& places,
            int screen = cpc::screenBase) {
    constexpr int code = 0x123;
    const int mode = project.cpc.mode;
    const int perByte = cpc::pixelsPerByte(mode);
    const Grid& pens = project.cpc.sprites[0].frames[0].pens;
    const bool masked = layout.masks != Masks::None;
    BareZ80 z80;
    std::ranges::generate(z80.memory,
                          [noise = std::minstd_rand()]() mutable { return static_cast<std::uint8_t>(noise() >> 8); });
    z80.load(code, required(renderExport(project, {.file = "a.bin", .tables = {"draw_hero"}, .layout = layout})));
    setWord(z80.memory, 0x3E, 0);
    Bytes expected = z80.memory;
    int longest = 0;
    for (const Point place : places) {
        for (int y = 0; y < pens.height(); ++y) {
            for (int x = 0; x < cpc::byteWidth(pens.width(), mode) * perByte; ++x) {
                const int pen = pens.contains(x, y) ? pens.at(x, y) : 0;
                std::uint8_t& byte =
                    expected[cpc::screenAddress({place.x + x / perByte, place.y + y}) - cpc::screenBase + screen];
                if (!masked || (pens.contains(x, y) && pen != project.cpc.transparentPen.value_or(0)))
                    byte = lowByte((byte & ~cpc::pixelBits(15, x % perByte, mode)) |
                                   cpc::pixelBits(pen, x % perByte, mode));
            }
        }
        longest = std::max(longest, z80.call(code, cpc::screenAddress(place) - cpc::screenBase + screen));
        if (z80.memory != expected)
            FAIL("wrong bytes from column " << place.x << ", line " << place.y);
    }
    return longest;
}

int statedCost(const Project& project, const SpriteLayout& layout) {
    return required(chosenTables(project, {.tables = {"compiled"}, .layout = layout}))[0].sections[0].microseconds;
}

/// Every place that the layout allows.
std::vector<Point> placesFor(Point size, const SpriteLayout& layout) {
    std::vector<Point> places;
    for (int y = 0; y + size.y <= cpc::screenLines; y += layout.fromCharacterRow ? 8 : 1)
        for (int x = 0; x + size.x <= cpc::screenColumns; x += layout.columnStep)
            places.push_back({x, y});
    return places;
}

} // namespace

TEST_CASE("A compiled sprite draws exactly its pixels, within its stated time") {
    checkProperty([](unsigned seed) {
        std::mt19937 random(seed);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const int mode = below(3);
        Grid pens(1 + below(20), 1 + below(30));
        const int emptiness = 1 + below(12);
        for (int y = 0; y < pens.height(); ++y)
            for (int x = 0; x < pens.width(); ++x)
                pens.set(x, y, below(emptiness) == 0 ? lowByte(below(cpc::penCount(mode))) : 0);
        Project project = projectOfSprite(mode, pens);
        project.cpc.transparentPen = below(4) == 0 ? 1 : 0;
        const SpriteLayout layout{.masks = below(3) == 0 ? Masks::None : Masks::Interleaved,
                                  .fromCharacterRow = below(3) == 0,
                                  .columnStep = 1 << below(3)};
        const Point last{cpc::screenColumns - cpc::byteWidth(pens.width(), mode), cpc::screenLines - pens.height()};
        std::vector<Point> places{last};
        for (int count = 0; count < 12; ++count)
            places.push_back({below(last.x + 1), below(last.y + 1)});
        // Line 24 crosses a multiple of 256 at column 16.
        places.push_back({below(16), 24});
        for (Point& place : places)
            place = {place.x - place.x % layout.columnStep, place.y - (layout.fromCharacterRow ? place.y % 8 : 0)};
        RC_ASSERT(drawnAt(project, layout, places, 0x4000 * (1 + below(3))) <= statedCost(project, layout));
    });
}

TEST_CASE("The masked alien takes a quarter of CPCtelera's time, anywhere") {
    const auto path = corpusPath("cpc/png/cpctelera-alien.expected.bin");
    if (!path)
        return;
    const Project project = projectOfSprite(0, cpc::unpack({6, 24, required(readFile(*path))}, 0));
    const SpriteLayout layout{.masks = Masks::Interleaved};
    const int longest = drawnAt(project, layout, placesFor({6, 24}, layout));
    CHECK(longest == statedCost(project, layout));
    CHECK(longest <= 790);
}

TEST_CASE("An opaque sprite of 4 bytes by 16 lines meets its times") {
    Bytes bytes(64);
    std::iota(bytes.begin(), bytes.end(), 1);
    const Project unlike = projectOfSprite(0, cpc::unpack({4, 16, bytes}, 0));
    CHECK(drawnAt(unlike, {}, placesFor({4, 16}, {})) <= 450);
    for (const auto& [columnStep, most] : {std::pair{1, 325}, {2, 293}, {4, 277}}) {
        const SpriteLayout layout{.fromCharacterRow = true, .columnStep = columnStep};
        const int longest = drawnAt(unlike, layout, placesFor({4, 16}, layout));
        CHECK(longest == statedCost(unlike, layout));
        CHECK(longest <= most);
    }
}

TEST_CASE("An opaque sprite of 4 by 16 whose bytes repeat takes at most 300 microseconds from any column") {
    // Three pens, in any order.
    Grid pens(8, 16);
    std::mt19937 random(GENERATE(1, 2, 3));
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 8; ++x)
            pens.set(x, y, static_cast<std::uint8_t>(random() % 3));
    const Project project = projectOfSprite(0, pens);
    const int longest = drawnAt(project, {.fromCharacterRow = true}, placesFor({4, 16}, {.fromCharacterRow = true}));
    CHECK(longest == statedCost(project, {.fromCharacterRow = true}));
    CHECK(longest <= 300);
}

TEST_CASE("Compiled sprites that no Z80 could hold are refused, and one of them can be named") {
    Project project = projectOfSprite(0, Grid(8, 8, 1));
    project.cpc.sprites.insert(project.cpc.sprites.end(), 3, {"wall", {{Grid(160, 200, 2)}}});
    CHECK(mentions(refusal(renderExport(project, {"a.asm", "pasmo", {"compiled"}})), "64 KB"));
    CHECK(mentions(asText(required(renderExport(project, {"a.asm", "pasmo", {"draw_hero"}}))), "microseconds"));
}
