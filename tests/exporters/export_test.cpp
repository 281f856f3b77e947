#include "exporters/assembler/source_reader.hpp"
#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"
#include "tests/exporters/assemblers.hpp"
#include "tests/exporters/random_project.hpp"

using namespace lutin;
using namespace lutin::test;

TEST_CASE("Real assemblers turn exported source into the binary export") {
    const auto [dialect, assembler] = GENERATE(table<std::string, std::string>({
        {"portable", "pasmo"},
        {"portable", "z80asm"},
        {"pasmo", "pasmo"},
        {"z80asm", "z80asm"},
        {"maxam", "pasmo"},
        {"sdas", "sdasz80"},
    }));
    std::vector projects{required(exampleProject("invaders")), required(exampleProject("dungeon"))};
    for (unsigned seed = 0; seed < 8; ++seed)
        projects.push_back(randomProject(seed)); // their names try to break out of labels and comments
    for (const Project& project : projects) {
        INFO(dialect << " in " << assembler);
        const Bytes source = required(renderExport(project, {"out.asm", dialect}));
        CHECK(assembleWith(assembler, asText(source)) == required(renderExport(project, {"out.bin"})));
    }
}

TEST_CASE("Every dialect is read back to the binary export") {
    checkProperty([](unsigned seed) {
        const Project project = randomProject(seed);
        const Bytes source = required(renderExport(project, {"out.asm", *rc::gen::elementOf(dialectNames())}));
        RC_ASSERT(required(parseSource(asText(source), "out.asm")).bytes == required(renderExport(project, {"o.BIN"})));
    });
}

TEST_CASE("No export is written unless all can be") {
    const Scratch scratch;
    const auto failing = GENERATE(ExportSettings{"b.xyz"}, ExportSettings{"b.asm", "masm"},
                                  ExportSettings{"b.asm", "portable", {"NOPE"}}, ExportSettings{"no/folder.bin"});
    CHECK_FALSE(writeExports(newCpcProject(0), {{"a.asm"}, failing}, scratch.path(""), {}));
    CHECK_FALSE(readFile(scratch.path("a.asm")));
}
