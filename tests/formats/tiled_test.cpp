#include "model/project/maps.hpp"
#include "model/project/starter.hpp"
#include "model/project/tile_edits.hpp"
#include "tests/formats/importing.hpp"

#include <QProcess>
#include <QStandardPaths>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Maps over 256 tiles of 8×8. The top row of tile n is n, and tile 2 also has three colours in its last column.
class TiledFiles : public Scratch {
public:
    TiledFiles() {
        savedPicture(*this, "tiles.png", pictureOf(128, 128, [](int x, int y) {
            const int tile = y / 8 * 16 + x / 8;
            if (tile == 2 && x % 8 == 7 && y % 8 > 5)
                return y % 8 == 6 ? 0xFF5955E0 : 0xFF3EB849;
            return y % 8 == 0 && ((tile == 2 ? 0x80 : tile) & 0x80 >> x % 8) != 0 ? 0xFFFFFFFF : 0xFF000000;
        }));
    }

    std::string map(int width, int height, const std::string& body, const std::string& image = "tiles.png") const {
        return write("m.tmx",
                     fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="{}"/></tileset>
            {}</map>)",
                                 width, height, image, body));
    }

    static std::string layer(const std::string& cells) {
        return R"(<layer name="l" width="3" height="2"><data encoding="csv">)" + cells + "</data></layer>";
    }
};

/// What Tiled draws from a map; nothing where Tiled is not installed.
std::optional<QImage> drawnByTiled(const std::string& path) {
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
        WARN("skipped: Tiled is not installed");
        return std::nullopt;
    }
    const QString map = QString::fromStdString(path);
    REQUIRE(QProcess::execute("tmxrasterizer", {"-platform", "offscreen", "--no-smoothing", "--hide-layer", "objects",
                                                map, map + ".png"}) == 0);
    return loadedPicture(path + ".png");
}

} // namespace

TEST_CASE_METHOD(TiledFiles, "A map's IDs count from 1, its rows come first, and an ID past the tile set is named") {
    CHECK(exportedBytes(afterImport(emptyMsx(), map(3, 2, layer("1,2,3,\r\n4,5,256"))), "TILEMAP") ==
          Bytes{0, 1, 2, 3, 4, 255});
    CHECK(levelMap(afterImport(emptyMsx(), map(2, 1, layer("0,2")), {.blank = 32}), 0).cells() == Bytes{32, 1});
    CHECK(mentions(refusal(importFiles(emptyMsx(), {map(2, 1, layer("1,257"))})),
                   "m.tmx:3: layer \"l\", cell 1,0: no tile set has tile 257"));
}

TEST_CASE_METHOD(TiledFiles, "A flipped tile becomes a tile of its own, and a diagonal flip is checked for clashes") {
    const Imported mirrored = required(importFiles(emptyMsx(), {map(2, 1, layer("3,2147483651"))}));
    const Grid& cells = levelMap(mirrored.project, 0);
    CHECK(characterSet(mirrored.project.msx)[cells.at(0, 0)].pattern[0] == 0x80);
    CHECK(characterSet(mirrored.project.msx)[cells.at(1, 0)].pattern[0] == 0x01);
    CHECK(mirrored.pictures[0].flaws.empty());
    CHECK(required(importFiles(emptyMsx(), {map(1, 1, layer("536870915"))})).pictures[0].flaws.at(0).kind ==
          Flaw::Clash);
}

TEST_CASE_METHOD(TiledFiles, "Tile objects stand on their place and rectangles hang from it") {
    write(
        "bat.tx",
        R"(<template><object name="bat" gid="1" width="16" height="16"><properties><property name="hp" value="300"/></properties></object></template>)");
    const Project project =
        afterImport(emptyMsx(), map(4, 4, R"(<objectgroup><object gid="2" x="16" y="32" width="16" height="16"/>
        <object x="16" y="16.5" width="16" height="16"/><object template="bat.tx" x="16" y="32"/></objectgroup>)"));
    REQUIRE(levelObjects(project, 0).size() == 3);
    for (const MapObject& object : levelObjects(project, 0))
        CHECK((object.cell == Point{2, 2}));
    CHECK(project.objectTypes.at(1).name == "bat");
    CHECK(project.objectTypes[1].fields.at(2).word);
}

TEST_CASE_METHOD(TiledFiles, "A tile set's picture is also looked for beside the map") {
    CHECK(levelMap(afterImport(emptyMsx(), map(1, 1, layer("2"), R"(C:\art\TILES.PNG)")), 0).at(0, 0) == 1);
    CHECK(mentions(refusal(importFiles(emptyMsx(), {map(1, 1, layer("2"), "gone.png")})), "gone.png: cannot be read"));
}

TEST_CASE_METHOD(TiledFiles, "A map past a limit, or with bad data, is refused with its line") {
    const auto refused = [&](int side, const std::string& body) {
        return refusal(importFiles(emptyMsx(), {map(side, side, body)}));
    };
    const auto packed = [](int size) {
        return R"(<layer><data encoding="base64" compression="zlib">)" +
               qCompress(QByteArray(size, 0)).mid(4).toBase64().toStdString() + "</data></layer>";
    };
    std::string nested;
    for (int depth = 0; depth < 70; ++depth)
        nested.insert(0, "<group>").append("</group>");
    CHECK(mentions(refused(1025, ""), "m.tmx:1: is 1025x1025"));
    CHECK(mentions(refused(2, nested), "nested deeper than the limit of 64"));
    CHECK(mentions(refused(2, packed(1 << 20)), "holds more than the 16 bytes"));
    CHECK(mentions(refused(1024, packed(16)), "too short"));
    CHECK(mentions(refused(2, layer("1,2,3")), "m.tmx:3: layer \"l\": it has 3 cells, and the map has 4"));
    CHECK(mentions(refused(2, layer("1,2,x,4")), "cell 3 of the layer is \"x\""));
    CHECK(mentions(refused(2, "<layer>"), "damaged XML"));
}

TEST_CASE_METHOD(TiledFiles, "Layers, offsets and flips are merged as Tiled draws them") {
    savedPicture(*this, "tiles.png", pictureOf(32, 8, [](int x, int y) {
        return (x * x + 3 * y) % 7 < x / 8 + 1 ? 0xFF000000 | 0xFF << x / 8 % 3 * 8 : 0;
    }));
    const auto file = map(
        3, 2,
        layer("1,2,3,4,0,1") + R"(<group offsetx="8">)" + layer("2684354562,1610612739,0,3758096388,0,0") + "</group>" +
            R"(<layer visible="0" width="3" height="2"><data encoding="csv">4,4,4,4,4,4</data></layer>)");
    const Project project = afterImport(newCpcProject(0), file);
    if (const auto drawn = drawnByTiled(file))
        CHECK(wrongInks(project, levelPens(project, 0), *drawn) == 0);
}

TEST_CASE("Tiled draws an exported maze as Lutin does, whatever it is called") {
    const Scratch scratch;
    Project project = starterMsxProject();
    project.msx.levels[0].name = "<a & \"b\">\x01";
    project.msx.levels[0].spawnPoints = {{{3, 4}, 2}};
    const auto path = exportedFile(scratch, project, {.file = "m.tmx"});
    if (const auto drawn = drawnByTiled(path))
        CHECK(hasSameShapes(levelPens(project, 0), *drawn));
    const MsxContent back = afterImport(emptyMsx(), path).msx;
    CHECK(back.levels[0].name == "<a & \"b\">");
    CHECK(back.levels[0].kind == MapKind::Maze);
    CHECK((back.levels[0].spawnPoints == project.msx.levels[0].spawnPoints));
    CHECK(std::ranges::equal(back.tiles, project.msx.tiles, {}, &Tile::role, &Tile::role));
}

TEST_CASE("A map goes out as TMX and comes back with its numbers, pictures and objects") {
    checkProperty([] {
        const Scratch scratch;
        const MapKind kind = *rc::gen::element(MapKind::Pictures, MapKind::Characters, MapKind::Tiles);
        const Project blank = kind == MapKind::Pictures ? newCpcProject(0) : emptyMsx();
        Project project = blank;
        const int count = *rc::gen::inRange(2, 7);
        for (int index = 0; index < count; ++index) {
            const std::uint8_t code = lowByte(index);
            tms9918::Glyph glyph;
            std::ranges::copy(randomGrid(8, 1, 256).cells(), glyph.pattern.begin());
            std::ranges::copy(randomGrid(8, 1, 256).cells(), glyph.colours.begin());
            project.msx.characters.push_back({code, glyph});
            if (kind == MapKind::Tiles)
                project.msx.tiles.push_back({{}, {code, 1, 0, code}});
            project.cpc.sprites.push_back({"tile", {{randomGrid(4, 6, 15)}}});
        }
        Grid map = randomGrid(*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 6), count);
        map.set(0, 0, 1);
        required(addMapLevel(project, "cave", kind, map));
        project.objectTypes = {{"bat"}};
        project.objectTypes[0].fields.push_back({"hp"});
        levelObjects(project, 0) = {{0, {*rc::gen::inRange(0, 9), 2}, {0, 0, *rc::gen::inRange(0, 256)}}};

        const Project back = required(importFiles(blank, {exportedFile(scratch, project, {.file = "m.tmx"})})).project;
        RC_ASSERT(levelMap(back, 0) == map);
        RC_ASSERT(levelPens(back, 0) == levelPens(project, 0));
        RC_ASSERT(levelObjects(back, 0) == levelObjects(project, 0));
    });
}

TEST_CASE_METHOD(TiledFiles, "A tile object hangs from the point that its tile set names") {
    const auto [alignment, x, y] = GENERATE(table<std::string, int, int>(
        {{"topleft", 4, 4}, {"center", 3, 3}, {"right", 2, 3}, {"bottom", 3, 2}, {"unspecified", 4, 2}}));
    const auto file = map(8, 8, R"(<tileset firstgid="300" objectalignment=")" + alignment + R"("/>
        <objectgroup><object gid="300" x="32" y="32" width="16" height="16"/></objectgroup>)");
    CHECK((levelObjects(afterImport(emptyMsx(), file), 0).at(0).cell == Point{x, y}));
}

TEST_CASE_METHOD(TiledFiles, "Isometric, staggered and hexagonal maps keep their numbers and their objects' cells") {
    // Each point is near the middle of cell 1,1 as Tiled draws it.
    const auto [shape, x, y] = GENERATE(table<std::string, int, int>({
        {R"("isometric")", 6, 7},
        {R"("staggered" staggeraxis="y" staggerindex="odd")", 16, 4},
        {R"("staggered" staggeraxis="y" staggerindex="even")", 12, 4},
        {R"("hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="4")", 10, 8},
    }));
    const auto file =
        write("m.tmx", fmt::format(R"(<map orientation={} width="3" height="2" tilewidth="8" tileheight="4">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>{}
        <objectgroup><object x="{}" y="{}"/></objectgroup></map>)",
                                   shape, layer("1,2,3,4,5,256"), x, y));
    const Project project = afterImport(emptyMsx(), file);
    CHECK(levelMap(project, 0).cells() == Bytes{0, 1, 2, 3, 4, 255});
    CHECK((levelObjects(project, 0).at(0).cell == Point{1, 1}));
}

TEST_CASE_METHOD(TiledFiles, "A picture is found however its accents are spelt") {
    write("de\u0301cor \u30CF\u309A.png", asText(read("tiles.png")));
    CHECK(levelMap(afterImport(emptyMsx(), map(1, 1, layer("2"), "D\u00C9cor \u30D1.png")), 0).at(0, 0) == 1);
}
