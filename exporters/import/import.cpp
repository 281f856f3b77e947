#include "exporters/import/import.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/import/map_import.hpp"
#include "exporters/import/source_tables.hpp"
#include "exporters/import/sprite_sheet.hpp"

#include <QString>
#include <fmt/ranges.h>

namespace lutin {
namespace {

struct Inputs {
    std::vector<SourceData> sources;
    std::vector<std::string> pictures;
};

Result<Inputs> readInputs(const std::vector<std::string>& paths) {
    const auto extensions = importExtensions();
    Inputs inputs;
    for (const std::string& path : paths) {
        const std::string extension = extensionOf(path);
        if (std::ranges::find(extensions, extension) == extensions.end())
            return failureAt(path, 0, "cannot be imported: its extension must be one of .{}",
                             fmt::join(extensions, ", ."));
        if (extension == "png") {
            inputs.pictures.push_back(path);
            continue;
        }
        auto source = readSource(path);
        if (!source)
            return passOn(source);
        inputs.sources.push_back(std::move(*source));
    }
    return inputs;
}

/// Where each machine is first called for, as the error that it would be in a project for the other.
std::map<Machine, Error> machinesCalledFor(const std::vector<SourceData>& sources) {
    std::map<Machine, Error> machines;
    for (const SourceData& source : sources) {
        for (const SourceMark& mark : source.marks) {
            const auto machine = machineOfLabel(mark.name);
            if (machine && !machines.contains(*machine))
                machines[*machine] = {source.files[mark.file], mark.line,
                                      fmt::format("{} is a table for the {}, and the project is not", mark.name,
                                                  *machine == Machine::Cpc ? "CPC" : "MSX")};
        }
    }
    return machines;
}

tl::unexpected<Error> noKnownTable(const SourceData& source) {
    return failureAt(source.files[0], 0, "has no table with a label that Lutin knows, such as TABLESP or CHRPTN");
}

Result<> importSources(Imported& imported, const std::vector<SourceData>& sources) {
    Project& project = imported.project;
    const auto machines = machinesCalledFor(sources);
    if (!machines.empty() && !machines.contains(project.machine))
        return tl::unexpected(machines.begin()->second);

    SourceTables tables(sources);
    if (project.machine == Machine::Cpc)
        importCpcTables(tables, project.cpc, imported.notes);
    else
        importMsxTables(tables, project.msx);
    importOwnTables(tables, project);
    const auto title = tables.measured(
        "TITLE_TEXT", [](ByteView bytes) { return static_cast<int>(std::ranges::find(bytes, 0) - bytes.begin()) + 1; });
    if (title)
        project.title = QString::fromUtf8(asText(title->bytes).data()).toStdString();
    if (tables.fault())
        return tl::unexpected(*tables.fault());
    if (!tables.tookAnything())
        return noKnownTable(sources.front());
    std::ranges::move(tables.notes(), std::back_inserter(imported.notes));
    return {};
}

Result<> setInks(Project& project, const std::vector<int>& inks) {
    const int pens = cpc::penCount(project.cpc.mode);
    if (project.machine != Machine::Cpc)
        return failure("inks can only be set in a CPC project");
    if (sizeOf(inks) > pens)
        return failure("{} inks are given, and mode {} has {} pens", inks.size(), project.cpc.mode, pens);
    for (int pen = 0; pen < sizeOf(inks); ++pen) {
        if (inks[pen] < 0 || inks[pen] >= cpc::inkCount)
            return failure("there is no ink {}; the firmware numbers them 0 to {}", inks[pen], cpc::inkCount - 1);
        project.cpc.inks[pen] = lowByte(inks[pen]);
    }
    return {};
}

} // namespace

Result<Imported> importFiles(const Project& project, const std::vector<std::string>& paths,
                             const ImportOptions& options) {
    const auto inputs = readInputs(paths);
    if (!inputs)
        return passOn(inputs);
    if (!inputs->pictures.empty() && project.machine != Machine::Cpc)
        return failureAt(inputs->pictures.front(), 0, "pictures can only be imported into a CPC project");
    Imported imported{project};
    Result<> done;
    if (!inputs->sources.empty())
        done = importSources(imported, inputs->sources);
    if (done && !options.inks.empty())
        done = setInks(imported.project, options.inks);
    if (done && !inputs->pictures.empty())
        done = importSpriteSheets(imported, inputs->pictures, options);
    if (!done)
        return passOn(done);
    return imported;
}

Result<Machine> machineOfFiles(const std::vector<std::string>& paths) {
    const auto inputs = readInputs(paths);
    if (!inputs)
        return passOn(inputs);
    // The MSX comes last, and wins: its labels are the less likely to be some other table's by chance.
    if (const auto machines = machinesCalledFor(inputs->sources); !machines.empty())
        return machines.rbegin()->first;
    if (inputs->pictures.empty() && !inputs->sources.empty())
        return noKnownTable(inputs->sources.front());
    return Machine::Cpc;
}

std::vector<std::string> importExtensions() {
    return {"asm", "s", "z80", "inc", "a80", "mac", "gen", "txt", "png"};
}

} // namespace lutin
