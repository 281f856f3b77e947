#include "exporters/import/import.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/import/art_import.hpp"
#include "exporters/import/raw_import.hpp"
#include "exporters/import/source/map_import.hpp"
#include "exporters/import/source/source_tables.hpp"

#include <QString>

namespace lutin {
namespace {

/// Where each machine is first called for, as the error that it would be in a project for the other.
std::map<Machine, Error> machinesCalledFor(const std::vector<SourceData>& sources) {
    std::map<Machine, Error> machines;
    for (const SourceData& source : sources) {
        for (const SourceMark& mark : source.marks) {
            const auto machine = machineOfLabel(mark.name);
            if (machine && !machines.contains(*machine))
                machines[*machine] = {source.files[mark.file], mark.line,
                                      phrase("{} is a table for the {}, and the project is not", mark.name,
                                             *machine == Machine::Cpc ? "CPC" : "MSX")};
        }
    }
    return machines;
}

tl::unexpected<Error> noKnownTable(const SourceData& source) {
    return failureAt(source.files[0], 0,
                     "has no table with a label that Lutin knows, such as TABLESP or CHRPTN; any other can be imported "
                     "as sprites, tiles, a map or spawns");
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
    for (const SourceData& source : sources)
        importScreenTables(tables, source, project);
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

bool isWanted(const Artwork& art, const std::vector<std::string>& names) {
    return names.empty() ||
           std::ranges::any_of(names, [&](const std::string& name) { return upperCase(name) == upperCase(art.name); });
}

/// Adds those that are pictures to `art`.
Result<> importRawTables(Imported& imported, const ImportInputs& inputs, ImportOptions options,
                         std::vector<Artwork>& art) {
    const bool named = !options.tables.empty();
    std::erase_if(options.tables, [&](const std::string& name) {
        return std::ranges::any_of(art, [&](const Artwork& one) { return isWanted(one, {name}); });
    });
    if (named && options.tables.empty())
        return {};
    const auto tables = options.as == ImportAs::Usual && !named ? inputs.binaries : rawTables(inputs, options.tables);
    if (!tables)
        return passOn(tables);
    for (const RawTable& table : *tables) {
        ImportOptions own = options;
        if (own.as == ImportAs::Usual && imported.project.machine == Machine::Cpc &&
            sizeOf(table.bytes) == cpc::screenBytes && !own.cell)
            own.as = ImportAs::Screen;
        else if (own.as == ImportAs::Usual && own.cell)
            own.as = ImportAs::Sprites;
        if (own.as == ImportAs::Usual)
            return failureAt(table.path, 0,
                             "is in no format that Lutin knows; to read its bytes, import it as sprites, tiles, a map, "
                             "a screen or spawns");
        auto done =
            own.as == ImportAs::Map || own.as == ImportAs::Spawns
                ? importRawLevel(imported, table, own)
                : rawArtwork(table, imported.project, own).map([&](Artwork one) { art.push_back(std::move(one)); });
        if (!done)
            return done;
    }
    return {};
}

} // namespace

Result<> applyImport(Imported& imported, const ImportInputs& inputs, const ImportOptions& options) {
    imported.notes = inputs.notes;
    std::vector<Artwork> art;
    std::ranges::copy_if(inputs.art, std::back_inserter(art),
                         [&](const Artwork& one) { return isWanted(one, options.tables); });
    const bool byLabel = !inputs.sources.empty() && options.as == ImportAs::Usual && options.tables.empty();
    return (byLabel ? importSources(imported, inputs.sources) : Result<>())
        .and_then([&] { return options.inks.empty() ? Result<>() : setInks(imported.project, options.inks); })
        .and_then([&] { return importRawTables(imported, inputs, options, art); })
        .and_then([&] { return importArt(imported, std::move(art), options); });
}

Result<Imported> importFiles(const Project& project, const std::vector<std::string>& paths,
                             const ImportOptions& options) {
    Imported imported{project};
    const auto done =
        readImportInputs(paths, {project.cpc.mode, project.cpc.inks}).and_then([&](const ImportInputs& inputs) {
            return applyImport(imported, inputs, options);
        });
    if (!done)
        return passOn(done);
    if (imported.notes.empty() && !paths.empty())
        return failureAt(paths.front(), 0, "holds no picture; name one of its files to read its bytes");
    return imported;
}

std::optional<Machine> machineOf(const ImportInputs& inputs) {
    // The MSX comes last, and wins: its labels are the less likely to be some other table's by chance.
    if (const auto machines = machinesCalledFor(inputs.sources); !machines.empty())
        return machines.rbegin()->first;
    for (const Artwork& art : inputs.art)
        if (art.machine)
            return art.machine;
    return inputs.discFiles.empty() ? std::nullopt : std::optional(Machine::Cpc);
}

bool hasKnownTables(const ImportInputs& inputs) {
    return !machinesCalledFor(inputs.sources).empty();
}

} // namespace lutin
