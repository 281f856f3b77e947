#include "app/cli/commands/export_options.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"

namespace lutin::cli {
namespace {

Result<> writeSavedExports(const Invocation& call, const Project& project) {
    const std::string folder = folderOf(call.operands[0]);
    if (project.exports.empty())
        return failure("has no saved exports; name a file with -o");
    const auto mayWrite = [&](const std::string& path) -> Result<> {
        if (call.has("allow-outside") || isInside(path, folder))
            return {};
        return failure("exports to {}, outside its folder; --allow-outside permits that", path);
    };
    // An update in place reads its file, so those are refused first.
    for (const ExportSettings& settings : project.exports)
        if (auto allowed = mayWrite(pathWithin(folder, settings.file)); !allowed)
            return allowed;
    return preparedFiles(call, project, project.exports, folder).and_then([&](const ExportedFiles& files) {
        for (const ExportedFile& file : files)
            if (auto allowed = mayWrite(file.path); !allowed)
                return allowed;
        return writeExportedFiles(files, call.operands[0]);
    });
}

Status runExport(const Invocation& call) {
    const bool namesFile = call.has("output") || call.has("into");
    for (const auto& [option, values] : call.options)
        if (!namesFile && option != "force" && option != "allow-outside")
            return call.wrongUsage(fmt::format("--{} goes with -o or --into", option));
    const auto settings = exportSettingsOf(call);
    if (!settings)
        return call.wrongUsage(settings.error().cause);
    const auto project = loadProject(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    if (!namesFile)
        return call.finish(writeSavedExports(call, *project));
    const auto exports = namedExports(call, *settings, project->machine);
    if (!exports)
        return call.wrongUsage(exports.error().cause);
    return call.finish(preparedFiles(call, *project, *exports, {}).and_then([&](const ExportedFiles& files) {
        return writeExportedFiles(files, call.operands[0]);
    }));
}

} // namespace

Command exportCommand() {
    auto options = exportOptions();
    options.push_back({"allow-outside", "", "Let saved exports write outside the project's folder"});
    return {"export",
            {"PROJECT"},
            "Write tables, pictures or maps, update your source, or write the saved exports",
            std::move(options),
            runExport};
}

} // namespace lutin::cli
