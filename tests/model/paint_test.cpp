#include "model/paint/hardware_sprites.hpp"
#include "model/paint/inks.hpp"
#include "model/paint/stroke.hpp"
#include "model/project/screens.hpp"
#include "tests/support/testing.hpp"

using namespace lutin;
using namespace lutin::test;

namespace {

Grid anyGrid(int width, int height, int values) {
    return {width, height,
            *rc::gen::container<Bytes>(width * height,
                                       rc::gen::resize(100, rc::gen::inRange<std::uint8_t>(0, lowByte(values))))};
}

int anyBelow(int end) {
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

/// One string a row, with a dot for 0.
std::vector<std::string> drawn(Grid cells, const Patch& patch) {
    paintCells(cells, patch);
    std::vector<std::string> rows(cells.height());
    for (int y = 0; y < cells.height(); ++y)
        for (int value : cells.row(y))
            rows[y] += value == 0 ? '.' : static_cast<char>('0' + value);
    return rows;
}

std::vector<std::string> stroked(StrokeKind kind, const Grid& cells, const std::vector<Point>& path,
                                 const StrokeOptions& options = {}) {
    Stroke stroke(kind, cells, path.front(), options);
    for (Point cell : path)
        stroke.moveTo(cell);
    return drawn(cells, stroke.patch(1));
}

using Rows = std::vector<std::string>;

} // namespace

TEST_CASE("A constrained circle is round on the screen in every mode") {
    const auto [cellShape, width] = GENERATE(table<Point, int>({{{2, 1}, 8}, {{1, 1}, 16}, {{1, 2}, 32}}));
    Stroke circle(StrokeKind::Ellipse, Grid(40, 40), {2, 2}, {.cellShape = cellShape});
    circle.moveTo({3, 17}, true);
    CHECK((boundsOf(circle.shape()) == Box{{2, 2}, width, 16}));
}

TEST_CASE("An ellipse touches its box, is symmetric, and holds a fill") {
    CHECK(stroked(StrokeKind::Ellipse, Grid(5, 5), {{0, 0}, {4, 4}}) ==
          Rows{".111.", "1...1", "1...1", "1...1", ".111."});
    checkProperty([] {
        const Point last{anyBelow(40), anyBelow(40)};
        const Shape filled = ellipseShape({}, last, true);
        RC_ASSERT((boundsOf(filled) == Box{{}, last.x + 1, last.y + 1}));
        Grid cells(last.x + 3, last.y + 3);
        paintCells(cells, translated(ellipseShape(last, {}, false), {1, 1}), 1);
        RC_ASSERT(turned(turned(wholeClip(cells), Turn::FlipHorizontal), Turn::FlipVertical).values == cells);
        RC_ASSERT(subtracted(wholeOf(cells), tidied(floodShape(cells, {}))) == translated(filled, {1, 1}));
    });
}

TEST_CASE("The pencil's options") {
    const Grid cells(6, 4);
    const std::vector<Point> stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
    CHECK(stroked(StrokeKind::Freehand, cells, stairs) == Rows{"11....", ".11...", "..1...", "......"});
    CHECK(stroked(StrokeKind::Freehand, cells, stairs, {.pixelPerfect = true}) ==
          Rows{"1.....", ".1....", "..1...", "......"});
    CHECK(stroked(StrokeKind::Freehand, cells, {{1, 0}}, {.mirrorX = true, .mirrorY = true}) ==
          Rows{".1..1.", "......", "......", ".1..1."});
    CHECK(stroked(StrokeKind::Freehand, cells, {{2, 2}}, {.size = 2, .cellShape = {2, 1}}) ==
          Rows{"......", "..1...", "..1...", "......"});
    CHECK(stroked(StrokeKind::Line, cells, {{4, -1}, {7, -1}}, {.wraps = true}) ==
          Rows{"......", "......", "......", "11..11"});
    CHECK(stroked(StrokeKind::Flood, cells, {{0, 0}}, {.dither = Dither::Half}) ==
          Rows{"1.1.1.", ".1.1.1", "1.1.1.", ".1.1.1"});
}

TEST_CASE("A brush is stamped along a line and repeats within a fill") {
    const Clip brush = withoutValue(wholeClip(Grid(3, 1, Bytes{2, 3, 0})), 0);
    CHECK(stroked(StrokeKind::Freehand, Grid(7, 1, 9), {{1, 0}}, {.mirrorX = true, .brush = brush}) == Rows{"2399932"});
    CHECK(stroked(StrokeKind::Line, Grid(7, 1), {{1, 0}, {3, 0}}, {.brush = brush}) == Rows{"2223..."});
    CHECK(stroked(StrokeKind::Flood, Grid(7, 1, 9), {{1, 0}}, {.brush = brush}) == Rows{"2392392"});
}

TEST_CASE("Replace reaches what a fill does not, and a lasso closes itself") {
    CHECK(stroked(StrokeKind::Replace, Grid(3, 1, Bytes{2, 3, 2}), {{0, 0}}) == Rows{"131"});
    CHECK(stroked(StrokeKind::Lasso, Grid(5, 5), {{0, 0}, {0, 4}, {4, 4}}) ==
          Rows{"1....", "11...", "111..", "1111.", "11111"});
}

TEST_CASE("Shapes combine as sets of cells do") {
    checkProperty([] {
        const Grid first = anyGrid(9, 3, 2);
        const Grid second = anyGrid(9, 3, 2);
        const Shape a = valueShape(first, 1);
        const Shape b = valueShape(second, 1);
        const Point cell{anyBelow(9), anyBelow(3)};
        const bool inA = first.at(cell) == 1;
        const bool inB = second.at(cell) == 1;
        RC_ASSERT(covers(united(a, b), cell) == (inA || inB));
        RC_ASSERT(covers(intersected(a, b), cell) == (inA && inB));
        RC_ASSERT(covers(subtracted(a, b), cell) == (inA && !inB));
        RC_ASSERT(differences(first, second) == subtracted(united(a, b), intersected(a, b)));
    });
}

TEST_CASE("A selection that is turned or shifted all the way round is as it was") {
    CHECK(turned(wholeClip(Grid(3, 2, Bytes{1, 2, 3, 4, 5, 6})), Turn::Clockwise).values.cells() ==
          Bytes{4, 1, 5, 2, 6, 3});
    checkProperty([] {
        const Grid cells = anyGrid(7, 4, 3);
        const Shape selected = valueShape(anyGrid(7, 4, 2), 1);
        RC_PRE(!selected.empty());
        FloatingClip floating = lift(cells, selected, 0, 0);
        for (int quarter = 0; quarter < 4; ++quarter)
            floating.turn(Turn::Anticlockwise);
        floating.clip = shifted(shifted(floating.clip, {2, -1}), {-2, 1});
        RC_ASSERT(floating.result() == cells);
    });
}

TEST_CASE("Any picture of two colours a row is painted exactly over any other") {
    checkProperty([] {
        MsxScreen screen{.patterns = anyGrid(2, 3, 255), .colours = anyGrid(2, 3, 255)};
        const Grid wanted = msxScreenPixels({.patterns = anyGrid(2, 3, 255), .colours = anyGrid(2, 3, 255)});
        paintTwoColourRows(screen.patterns, screen.colours, {differences(msxScreenPixels(screen), wanted), wanted});
        RC_ASSERT(msxScreenPixels(screen) == wanted);
    });
}

TEST_CASE("Hardware sprites add up to the picture that they were split from") {
    checkProperty([] {
        const Grid picture = anyGrid(1 + anyBelow(36), 1 + anyBelow(36), 4);
        Grid shown(picture.width(), picture.height());
        for (const HardwareSprite& sprite : splitIntoHardwareSprites(picture))
            paintCells(shown, translated(valueShape(layerPens({&sprite.pattern, 1}), 1), sprite.offset), sprite.colour);
        RC_ASSERT(shown == picture);
    });
    Grid tall(16, 32, 4);
    tall.set(3, 0, 15);
    const auto counts = spritesOnEachLine(splitIntoHardwareSprites(tall), 32);
    CHECK(counts[15] == 2);
    CHECK(counts[16] == 1);
}

TEST_CASE("A whole screen's memory shows the picture on the video chip") {
    MsxScreen screen;
    paintTwoColourRows(screen.patterns, screen.colours, {ellipseShape({3, 5}, {250, 180}, true), 9});
    Bytes memory = msxScreenTable(screen.patterns);
    for (int name = 0; name < 768; ++name)
        memory.push_back(lowByte(name));
    memory.resize(0x2000, 208);
    append(memory, msxScreenTable(screen.colours));
    memory.resize(tms9918::memoryBytes);
    CHECK((tms9918::renderScreen(memory, tms9918::screen2Registers).pixels == msxScreenPixels(screen)));

    Grid pens(cpc::screenWidth(1), cpc::screenLines);
    paintCells(pens, ellipseShape({3, 5}, {319, 199}, true), 2);
    CHECK((cpc::renderScreen(cpcScreenMemory(pens, 1), 1, {}).pixels == pens));
}
