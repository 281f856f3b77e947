#include "model/paint/inks.hpp"
#include "model/project/level_edits.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/project_delta.hpp"
#include "model/project/starter.hpp"
#include "model/project/tile_edits.hpp"
#include "tests/support/testing.hpp"

#include <set>

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A fill stops at a diagonal line") {
    Grid cells(6, 4);
    paintCells(cells, lineShape({-1, -1}, {9, 9}), 1);
    paintCells(cells, floodShape(cells, {0, 3}), 2);
    CHECK(cells.cells() == Bytes{1, 0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 2, 2, 1, 0, 0, 0, 2, 2, 2, 1, 0, 0});
}

TEST_CASE("Painting a character row changes other pixels only when it would hold three colours") {
    checkProperty([](std::uint8_t pattern, std::uint8_t colours) {
        tms9918::Glyph glyph{{pattern}, {colours}};
        const Shape shape = lineShape({*rc::gen::inRange(0, 8), 0}, {*rc::gen::inRange(0, 8), 0});
        const std::uint8_t colour = lowByte(*rc::gen::inRange(0, 16));
        Grid wanted = glyphColours(glyph);
        paintCells(wanted, shape, colour);
        paintGlyph(glyph, {shape, colour});
        RC_ASSERT(glyph.colourAt(shape[0].left, 0) == colour);
        const ByteView row = wanted.row(0);
        RC_ASSERT((glyphColours(glyph) == wanted) == (std::set(row.begin(), row.end()).size() <= 2));
    });
}

TEST_CASE("A new tile is given characters outside the font") {
    MsxContent content;
    for (int tile = 0; tile < 47; ++tile) {
        required(appendTile(content, {}));
        required(paintTile(content, tile, {rectangleShape({}, {15, 15}, true), 4}));
    }
    CHECK(findCharacter(content, 'A') == nullptr);
    required(appendTile(content, {}));
    CHECK_FALSE(paintTile(content, 47, {rectangleShape({}, {15, 15}, true), 4}));
    CHECK(content.characters.size() == 188);
}

TEST_CASE("Maps and enemies follow their tiles") {
    MsxContent content = starterMsxProject().msx;
    moveTile(content, 1, 18);
    removeTile(content, 3);
    CHECK(content.tiles[content.levels[0].map.at(0, 0)].name == "wall");
    CHECK(content.tiles[content.enemyTiles[1][3]].name == "ghost right");
}

TEST_CASE("A layer comes and goes without changing a pose") {
    const MsxContent before = starterMsxProject().msx;
    MsxContent content = before;
    required(addPlayerLayer(content, 7));
    CHECK((posePens(content, 3) == posePens(before, 3)));
    required(removePlayerLayer(content, 2));
    CHECK((content == before));
}

TEST_CASE("Deltas undo and redo any run of edits") {
    const Project starter = starterMsxProject();
    checkProperty([&] {
        Project project = starter;
        std::vector<ProjectDelta> history;
        for (int step = 0; step < 6; ++step) {
            const Project before = project;
            const int tile = *rc::gen::inRange(0, sizeOf(project.msx.tiles));
            if (tile % 3 == 0)
                removeTile(project.msx, tile);
            else if (tile % 3 == 1)
                required(duplicateLevel(project, 0, "copy"));
            else
                required(paintTile(project.msx, tile, {lineShape({}, {tile, 9}), 3}));
            history.emplace_back(before, project);
        }
        const Project edited = project;
        std::for_each(history.rbegin(), history.rend(), [&](ProjectDelta& delta) { delta.swapWith(project); });
        RC_ASSERT(project == starter);
        for (ProjectDelta& delta : history)
            delta.swapWith(project);
        RC_ASSERT(project == edited);
    });
}
