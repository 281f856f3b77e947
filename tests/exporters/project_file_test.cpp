#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"
#include "exporters/tables/tables.hpp"
#include "tests/exporters/random_project.hpp"
#include "tests/support/scratch.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("A project is read back as it was written") {
    checkProperty([](unsigned seed) {
        const Project project = randomProject(seed);
        RC_ASSERT(required(parseProject(projectText(project), "p.lutin")) == project);
    });
}

TEST_CASE("A changed pixel changes one character of the project file") {
    Project project = required(exampleProject("invaders"));
    const std::string before = projectText(project);
    Grid& pens = project.cpc.sprites[0].frames[0].pens;
    pens.set(1, 1, pens.at(1, 1) ^ 1);
    const std::string after = projectText(project);
    REQUIRE(after.size() == before.size());
    int changes = 0;
    for (int at = 0; at < sizeOf(after); ++at)
        changes += after[at] != before[at] ? 1 : 0;
    CHECK(changes == 1);
}

TEST_CASE("Missing keys take a new project's values, whatever the line ends") {
    CHECK(required(parseProject("\uFEFF{\"machine\": \"cpc\",\r\n\"mode\": 1, \"format\": 1}", "p")) ==
          newCpcProject(1));
    CHECK(required(parseProject(R"({"format": 1, "machine": "msx"})", "p")) == newMsxProject(MazeRuleSet::Standard));
}

TEST_CASE("A wrong value in a project file is named with its line") {
    const auto [machine, keys, message] = GENERATE(table<std::string, std::string, std::string>({
        {"cpc", "\"mode\": 3\n", "p:2: mode must be from 0 to 2, not 3"},
        {"cpc", "\"mode\": 0.5", "p:2: mode must be a whole number"},
        {"cpc", "\"mode\": 0,\n\"mode\": 1", "p:3: mode is given twice"},
        {"cpc", "\"levels\": [{\n\"rules\": {\n\"warp\": 1}}]", "p:4: rules has the unknown key \"warp\""},
        {"cpc", "\"tiles\": []", "p:2: the project has the unknown key \"tiles\""},
        {"cpc", "\"levels\": []", "p:2: levels must not be empty"},
        {"cpc", "\"mode\": 1, \"mine\": [\"11\",\n\"14\"]", "p:3: mine has pen 4 at x 1"},
        {"cpc", "\"mine\": [\"11\",\n\"1\"]", "p:3: mine has a row of 1 characters, not 2"},
        {"cpc", "\"sprites\": [{}]", "p:2: sprites lacks the key \"frames\""},
        {"cpc", "\"sprites\": [{\"frames\": [{\"rows\": [\"1\"]},\n{\"rows\": [\"11\"]}]}]", "p:3: frames must all"},
        {"cpc", R"("levels": [{"invaders": [{"picture": 1, "address": "#C000", "kind": 1}]}])", "p:2: kind must be"},
        {"msx", R"("levels": [{"bitsPerTile": 3}])", "p:2: bitsPerTile must be 0, 2, 4 or 8"},
        {"msx", R"("keptTables": [{"label": "a\n nop", "bytes": []}])", "p:2: label must be"},
        {"msx", "\n\"tiles\": [,", "p:3: damaged JSON"},
        {"msx", "\"tiles\": " + std::string(100, '['), "p:2: is nested deeper than the limit of 64"},
    }));
    CHECK(mentions(refusal(parseProject(R"({"format": 1, "machine": ")" + machine + "\",\n" + keys + "}", "p")),
                   message));
}

TEST_CASE("A newer format is refused by name") {
    CHECK(mentions(refusal(parseProject(R"({"format": 2, "machine": "zx"})", "p")), "format 2 is from a newer Lutin"));
}

TEST_CASE("A damaged project file is refused with a line, or is safe to use") {
    checkProperty([](unsigned seed, unsigned place, unsigned choice) {
        constexpr std::string_view damage = "0129F.#-\",[]{} x";
        std::string text = projectText(randomProject(seed));
        text[place % text.size()] = damage[choice % damage.size()];
        const auto project = parseProject(text, "p");
        if (!project)
            RC_SUCCEED_IF(project.error().line > 0);
        RC_ASSERT(project.has_value());
        check(*project);
        RC_ASSERT(!makeTables(*project).empty());
    });
}

TEST_CASE("A project that could not be opened again does not replace its file") {
    const Scratch scratch;
    Project project = newCpcProject(1);
    required(saveProject(scratch.path("p.lutin"), project));
    project.cpc.mine.set(0, 0, 9);
    CHECK_FALSE(saveProject(scratch.path("p.lutin"), project));
    CHECK(required(loadProject(scratch.path("p.lutin"))) == newCpcProject(1));
}

TEST_CASE("The examples have no problems") {
    for (const std::string& name : exampleNames())
        CHECK(check(required(exampleProject(name))).empty());
}

TEST_CASE("A file of a newer format is never saved over") {
    const test::Scratch scratch;
    const std::string newer = "{\n  \"format\": 2,\n  \"holograms\": []\n}\n";
    const std::string path = scratch.write("game.lutin", newer);
    CHECK(test::mentions(test::refusal(saveProject(path, newCpcProject(0))), "written by a newer version"));
    CHECK(asText(scratch.read("game.lutin")) == newer);
}

// These files are never rewritten. A later format adds its own, and says here what each old one must become.
TEST_CASE("Projects that an earlier version saved open whole") {
    const std::string path =
        std::string(LUTIN_SOURCE_DIR "/tests/exporters/frozen/") + GENERATE("format1_cpc.lutin", "format1_msx.lutin");
    CHECK((projectText(test::required(loadProject(path))) == asText(test::required(readFile(path)))));
}
