#include "app/cli/commands/command.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/game/build_game.hpp"
#include "exporters/project_file/project_file.hpp"

namespace lutin::cli {
namespace {

Status runBuild(const Invocation& call) {
    const std::string output = *call.value("output");
    const std::string format = extensionOf(output);
    if (format != "rom" && format != "dsk" && format != "sna")
        return call.wrongUsage("-o must name a .rom, .dsk or .sna file");
    if (isSameFile(output, call.operands[0]))
        return call.wrongUsage("-o would overwrite the project");
    return call.finish(loadProject(call.operands[0])
                           .and_then([&](const Project& project) { return buildGame(project, format); })
                           .and_then([&](const BuiltGame& game) {
                               return updateFiles({{output, game.file}});
                           }));
}

} // namespace

Command buildCommand() {
    return {"build",
            {"PROJECT"},
            "Make a game that boots",
            {{"output", "GAME", "A .rom for the MSX; a .dsk or .sna for the CPC", {}, true}},
            runBuild};
}

} // namespace lutin::cli
