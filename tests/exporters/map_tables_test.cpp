#include "exporters/game/build_game.hpp"
#include "exporters/tables/tables.hpp"
#include "model/project/map_edits.hpp"
#include "model/project/starter.hpp"
#include "tests/support/testing.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A map and objects for the user's own engine are exported in the user's order, and are not built") {
    Project project = starterMsxProject();
    const Bytes rom = required(buildGame(project, "rom")).file;
    const int level = required(addMapLevel(project, "cave", MapKind::Tiles, Grid(3, 2, Bytes{1, 2, 3, 4, 5, 6})));
    required(addObjectType(project, "chest"));
    required(addObjectField(project, 0, "gold"));
    project.objectTypes[0].fields[2] = {"gold", FieldSource::Value, true, -5, 1000};
    levelObjects(project, level) = {{0, {2, 1}, {0, 0, 0x123}}, {0, {1, 0}, {0, 0, -2}}};
    moveObjectField(project, 0, 2, 1);

    const auto bytesOf = [&](const std::string& label) {
        return required(exportableTables(project, {label}))[0].bytes;
    };
    CHECK(bytesOf("TILEMAP_INFO_2") == Bytes{3, 0, 2, 0, 4, 2});
    CHECK(bytesOf("TILEMAP_2") == Bytes{0x12, 0x30, 0x45, 0x60});
    CHECK(bytesOf("obj_chest_count_2") == Bytes{2, 0});
    CHECK(bytesOf("obj_chest_list_2") == Bytes{2, 0x23, 0x01, 1, 1, 0xFE, 0xFF, 0});
    CHECK_FALSE(exportableTables(project, {"MAZE_RULES_2"}));

    project.objectTypes[0].fields[1].word = false;
    CHECK_FALSE(exportableTables(project, {"OBJECTS_2"}));
    CHECK(exportableTables(project, {"TILEMAP_2"}));
    CHECK(required(buildGame(project, "rom")).file == rom);
    moveLevel(project, 1, 0);
    CHECK(required(buildGame(project, "rom")).file == rom);

    required(duplicateLevel(project, 1, "last"));
    moveLevel(project, 0, 1);
    CHECK((playedLevel(project, 0, 0) == 0 && playedLevel(project, 0, 1) == 2));
    CHECK(levelsPlayedBefore(project, 0, 2) == 1);
}
