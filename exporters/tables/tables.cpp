#include "exporters/tables/tables.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/tables/machine_tables.hpp"
#include "exporters/tables/map_tables.hpp"
#include "model/project/maps.hpp"

#include <QByteArray>
#include <fmt/ranges.h>

namespace lutin {
namespace {

bool sameLabel(const std::string& a, const std::string& b) {
    return qstricmp(a.c_str(), b.c_str()) == 0;
}

/// A labelled section as a table of its own. A routine runs on to the next label.
Table innerTable(const Table& table, std::vector<Section>::const_iterator first) {
    Table inner{first->label, first->comment, table.part, table.level, table.onlyWhenNamed};
    const auto end = table.isCode() ? std::find_if(first + 1, table.sections.end(),
                                                   [](const Section& section) { return !section.label.empty(); })
                                    : first + 1;
    for (auto section = first; section != end; ++section) {
        inner.sections.push_back(*section);
        inner.sections.back().offset = sizeOf(inner.bytes);
        append(inner.bytes, ByteView(table.bytes).subspan(section->offset, section->size));
    }
    inner.sections[0].label.clear();
    inner.sections[0].comment.clear();
    return inner;
}

std::optional<Table> tableCalled(const Tables& tables, const std::string& label) {
    for (const Table& table : tables) {
        if (sameLabel(table.label, label))
            return table;
        for (auto section = table.sections.begin(); section != table.sections.end(); ++section)
            if (!section->label.empty() && sameLabel(section->label, label) &&
                (!table.isCode() || section->microseconds > 0))
                return innerTable(table, section);
    }
    return std::nullopt;
}

Result<Tables> chooseTables(Tables tables, const std::vector<std::string>& labels) {
    if (labels.empty()) {
        std::erase_if(tables, [](const Table& table) { return table.onlyWhenNamed; });
        return tables;
    }
    Tables chosen;
    for (const std::string& label : labels) {
        auto table = tableCalled(tables, label);
        if (!table) {
            std::vector<std::string_view> known;
            for (const Table& other : tables)
                if (other.level <= 0)
                    known.push_back(other.label);
            return failure("there is no table {}; the project has {}", label, fmt::join(known, ", "));
        }
        if (!tableCalled(chosen, label))
            chosen.push_back(std::move(*table));
    }
    return chosen;
}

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

Tables makeTables(const Project& project) {
    const bool withLevels = !holdsOnlyArt(project);
    Tables tables = makeSharedTables(project, withLevels);
    appendTables(tables, objectTypeTables(project));
    for (int level = 0; level < levelCount(project); ++level) {
        const bool isOwn = isOwnMap(project, level);
        if (withLevels && !isOwn)
            appendTables(tables, makeLevelTables(project, level));
        if (withLevels || isOwn)
            appendTables(tables, labelledFor(project, level, ownLevelTables(project, level)));
    }
    return tables;
}

Result<Tables> exportableTables(const Project& project, const std::vector<std::string>& labels, Tables more) {
    Tables all = makeTables(project);
    for (const Table& table : more)
        std::erase_if(all, [&](const Table& other) { return other.label == table.label && other.onlyWhenNamed; });
    appendTables(all, std::move(more));
    auto tables = chooseTables(std::move(all), labels);
    if (!tables)
        return tables;
    for (const Problem& problem : check(project)) {
        for (const Table& table : *tables) {
            // Bare pixels have no field that could overflow.
            if (problem.severity == Severity::Error && problem.part == table.part && problem.level == table.level &&
                !table.onlyWhenNamed)
                return failure("{} cannot be exported: {}", table.label, describe(project, problem));
        }
    }
    return tables;
}

} // namespace lutin
