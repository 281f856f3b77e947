#include "app/cli/commands/import_options.hpp"
#include "exporters/project_file/project_file.hpp"

namespace lutin::cli {
namespace {

Status runImport(const Invocation& call) {
    const auto options = importOptionsOf(call);
    if (!options)
        return call.wrongUsage(options.error().cause);
    const std::string& path = call.operands[0];
    const auto project = loadProject(path);
    if (!project)
        return call.fail(project.error());
    const auto imported = importFiles(*project, {call.operands.begin() + 1, call.operands.end()}, *options);
    if (!imported)
        return call.fail(imported.error());
    if (imported->project != *project)
        if (const auto saved = saveProject(path, imported->project); !saved)
            return call.fail(saved.error());
    reportImport(call, *imported);
    return Status::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            {"PROJECT", "FILE..."},
            "Add sources, pictures, maps, discs and other editors' files to a project",
            importOptions(),
            runImport};
}

} // namespace lutin::cli
