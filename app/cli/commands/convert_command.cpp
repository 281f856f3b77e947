#include "app/cli/commands/export_options.hpp"
#include "app/cli/commands/import_options.hpp"
#include "app/cli/commands/machine_options.hpp"
#include "exporters/files/file_io.hpp"

namespace lutin::cli {
namespace {

/// No project file has to hold them, and only SPRITE_TABLE counts them.
constexpr int mostConvertedSprites = 4096;

Result<> writeBesideInputs(const Invocation& call, const ExportedFiles& files) {
    for (const ExportedFile& file : files)
        for (const std::string& input : call.operands)
            if (isSameFile(file.path, input))
                return failureAt(input, 0, "would be overwritten by what is made from it");
    return writeExportedFiles(files, {});
}

Status runConvert(const Invocation& call) {
    if (!call.has("output") && !call.has("into"))
        return call.wrongUsage("give either -o or --into");
    const auto empty = emptyProjectOf(call);
    if (!empty)
        return call.wrongUsage(empty.error().cause);
    auto options = importOptionsOf(call);
    if (!options)
        return call.wrongUsage(options.error().cause);
    options->tables.clear();
    options->mostSprites = mostConvertedSprites;
    const auto exports = exportSettingsOf(call).and_then(
        [&](const ExportSettings& settings) { return namedExports(call, settings, empty->machine); });
    if (!exports)
        return call.wrongUsage(exports.error().cause);
    return call.finish(importFiles(*empty, call.operands, *options).and_then([&](const Imported& imported) {
        return preparedFiles(call, imported.project, *exports, {})
            .and_then([&](const ExportedFiles& files) { return writeBesideInputs(call, files); })
            .map([&] { reportImport(call, imported); });
    }));
}

} // namespace

Command convertCommand() {
    auto options = machineOptions();
    options.front().required = true;
    std::ranges::copy_if(importOptions(), std::back_inserter(options),
                         [](const Option& option) { return option.name != "table"; });
    std::ranges::copy(exportOptions(), std::back_inserter(options));
    return {
        "convert", {"FILE..."}, "Import and export in one go, with no project file", std::move(options), runConvert};
}

} // namespace lutin::cli
