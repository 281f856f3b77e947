#include "app/cli/commands/command.hpp"
#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"

namespace lutin::cli {
namespace {

Status writeSavedExports(const Invocation& call, const Project& project) {
    const std::string& path = call.operands[0];
    const std::string folder = folderOf(path);
    if (project.exports.empty())
        return call.fail({.cause = "has no saved exports; name a file with -o"});
    for (const ExportSettings& settings : project.exports)
        if (!call.has("allow-outside") && leavesFolder(settings, folder))
            return call.fail(
                {.cause = "exports to " + settings.file + ", outside its folder; --allow-outside permits that"});
    return call.finish(writeExports(project, project.exports, folder, path));
}

Status runExport(const Invocation& call) {
    const auto output = call.value("output");
    if (!output && (call.has("table") || call.has("dialect")))
        return call.wrongUsage("--table and --dialect go with -o");
    const auto project = loadProject(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    if (!output)
        return writeSavedExports(call, *project);
    ExportSettings settings{.file = *output, .tables = call.values("table")};
    settings.dialect = call.value("dialect").value_or(settings.dialect);
    return call.finish(writeExports(*project, {settings}, {}, call.operands[0]));
}

} // namespace

Command exportCommand() {
    return {"export",
            {"PROJECT"},
            "Write a project's tables as assembler source or binary",
            {
                {"output", "FILE", "A .asm, .s, .z80, .inc or .bin file; without it, the project's saved exports"},
                {"table", "NAME", "A table to write, by its label; may be repeated"},
                {"dialect", "NAME", "The assembler", dialectNames()},
                {"allow-outside", "", "Let saved exports write outside the project's folder"},
            },
            runExport};
}

} // namespace lutin::cli
