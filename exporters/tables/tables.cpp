#include "exporters/tables/tables.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "exporters/tables/map_tables.hpp"
#include "model/project/maps.hpp"

namespace lutin {
namespace {

void appendTables(Tables& tables, Tables more) {
    std::ranges::move(more, std::back_inserter(tables));
}

Tables labelledFor(const Project& project, int level, Tables tables) {
    for (Table& table : tables) {
        table.level = level;
        table.label += levelSuffix(level);
        table.description = fmt::format("{}, {}", levelName(project, level), table.description);
        for (Section& section : table.sections)
            if (!section.label.empty())
                section.label += levelSuffix(level);
    }
    return tables;
}

} // namespace

Table& Table::add(ByteView more, int rowBytes, std::string comment, std::string sectionLabel) {
    sections.push_back({sizeOf(bytes), sizeOf(more), std::move(sectionLabel), std::move(comment), rowBytes});
    append(bytes, more);
    return *this;
}

Table plainTable(std::string label, std::string description, Part part, ByteView bytes, int rowBytes) {
    Table table{std::move(label), std::move(description), part};
    table.add(bytes, rowBytes);
    return table;
}

std::string frameName(const Sprite& sprite, int frame) {
    return sprite.frames.size() == 1 ? sprite.name : fmt::format("{} {}", sprite.name, frame + 1);
}

std::string levelSuffix(int level) {
    return level <= 0 ? std::string() : fmt::format("_{}", level + 1);
}

Tables makeSharedTables(const Project& project, bool withLevels) {
    const bool onCpc = project.machine == Machine::Cpc;
    Tables tables = onCpc ? cpcArtTables(project.cpc) : msxArtTables(project.msx, withLevels);
    if (withLevels && onCpc)
        appendTables(tables, arenaGameTables(project.cpc));
    if (withLevels)
        tables.push_back(plainTable("TITLE_TEXT", "the title's lines; 0 ends them", Part::Title,
                                    asBytes({project.title.c_str(), project.title.size() + 1})));
    return tables;
}

Tables makeLevelTables(const Project& project, int level) {
    Tables tables = project.machine == Machine::Cpc ? arenaLevelTables(project.cpc.levels[level])
                                                    : mazeLevelTables(project.msx.levels[level]);
    return labelledFor(project, level, std::move(tables));
}

Tables makeTables(const Project& project, const std::function<bool(int)>& wantsLevel) {
    const bool withLevels = !holdsOnlyArt(project);
    Tables tables = makeSharedTables(project, withLevels);
    appendTables(tables, objectTypeTables(project));
    for (int level = 0; level < levelCount(project); ++level) {
        if (wantsLevel && !wantsLevel(level))
            continue;
        const bool isOwn = isOwnMap(project, level);
        if (withLevels && !isOwn)
            appendTables(tables, makeLevelTables(project, level));
        if (withLevels || isOwn)
            appendTables(tables, labelledFor(project, level, ownLevelTables(project, level)));
    }
    return tables;
}

} // namespace lutin
