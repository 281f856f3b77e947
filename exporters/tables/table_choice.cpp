#include "exporters/assembler/labels.hpp"
#include "exporters/tables/tables.hpp"
#include "model/base/limits.hpp"
#include "model/project/pictures.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <set>
#include <unordered_map>

namespace lutin {
namespace {

/// A labelled section as a table of its own. A routine runs on to the next label.
Table innerTable(const Table& table, const Section& first) {
    Table inner{first.label, first.comment, table.part, table.level, table.onlyWhenNamed};
    for (const Section& section : std::span(&first, table.sections.data() + table.sections.size())) {
        if (&section != &first && (!table.isCode() || !section.label.empty()))
            break;
        inner.sections.push_back(section);
        inner.sections.back().offset = sizeOf(inner.bytes);
        append(inner.bytes, ByteView(table.bytes).subspan(section.offset, section.size));
    }
    inner.sections[0].label.clear();
    inner.sections[0].comment.clear();
    return inner;
}

/// Calls `visit` with each label that an export may name, in capitals, and with its section or null.
template <class Visit>
void forEachLabel(const Table& table, Visit visit) {
    visit(upperCase(table.label), nullptr);
    for (const Section& section : table.sections)
        if (!section.label.empty() && (!table.isCode() || section.microseconds > 0))
            visit(upperCase(section.label), &section);
}

Result<Tables> namedTables(const Tables& tables, const std::vector<std::string>& labels) {
    struct Place {
        const Table* table = nullptr;
        const Section* section = nullptr;
        bool isChosen = false; ///< by itself, or within its table
    };
    std::unordered_map<std::string, Place> places;
    for (const std::string& label : labels)
        places[upperCase(label)];
    for (const Table& table : tables)
        forEachLabel(table, [&](const std::string& label, const Section* section) {
            if (const auto place = places.find(label); place != places.end() && place->second.table == nullptr)
                place->second = {&table, section};
        });

    Tables chosen;
    for (const std::string& label : labels) {
        const auto [table, section, isChosen] = places[upperCase(label)];
        if (table == nullptr) {
            std::vector<std::string_view> known;
            for (const Table& other : tables)
                if (other.level <= 0)
                    known.push_back(other.label);
            return failure("there is no table {}; the project has {}", label, fmt::join(known, ", "));
        }
        if (isChosen)
            continue;
        chosen.push_back(section == nullptr ? *table : innerTable(*table, *section));
        forEachLabel(chosen.back(), [&](const std::string& held, const Section*) {
            if (const auto place = places.find(held); place != places.end())
                place->second.isChosen = true;
        });
    }
    return chosen;
}

/// The levels whose tables could have these labels, going by their suffixes.
std::set<int> levelsOfLabels(const std::vector<std::string>& labels) {
    std::set<int> levels{0};
    for (const std::string& label : labels) {
        int number = 1;
        std::from_chars(label.data() + (label.rfind('_') + 1), label.data() + label.size(), number);
        levels.insert(std::max(number, 1) - 1);
    }
    return levels;
}

/// Checks only as much of the project as the tables come from.
Result<> refuseBlocked(const Project& project, const Tables& tables) {
    std::map<std::pair<int, Part>, const Table*> byOrigin;
    for (const Table& table : tables)
        if (!table.onlyWhenNamed) // bare pixels have no field that could overflow
            byOrigin.emplace(std::pair(table.level, table.part), &table);
    if (byOrigin.empty())
        return {};
    // Only `lutin-cli convert` makes such a project.
    if (const auto sprites = byOrigin.find({noLevel, Part::Sprites});
        sprites != byOrigin.end() && pictureCount(project.cpc) > limits::pictures)
        return failure("{} holds at most {} sprites; the table pixels holds any number", sprites->second->label,
                       limits::pictures);
    const int first = byOrigin.begin()->first.first;
    const int last = byOrigin.rbegin()->first.first;
    auto problems = first == noLevel ? checkShared(project) : std::vector<Problem>();
    if (last != noLevel)
        std::ranges::move(checkLevels(project, std::max(first, 0), last + 1), std::back_inserter(problems));
    for (const Problem& problem : problems)
        if (const auto blocked = byOrigin.find({problem.level, problem.part});
            problem.severity == Severity::Error && blocked != byOrigin.end())
            return failure("{} cannot be exported: {}", blocked->second->label, describe(project, problem));
    return {};
}

} // namespace

Result<Tables> exportableTables(const Project& project, const std::vector<std::string>& labels, Tables more) {
    const auto levels = levelsOfLabels(labels);
    Tables all = makeTables(project, [&](int level) { return labels.empty() || levels.contains(level); });
    for (const Table& table : more)
        std::erase_if(all, [&](const Table& other) { return other.label == table.label && other.onlyWhenNamed; });
    std::ranges::move(more, std::back_inserter(all));
    if (labels.empty())
        std::erase_if(all, [](const Table& table) { return table.onlyWhenNamed; });
    auto tables = labels.empty() ? Result<Tables>(std::move(all)) : namedTables(all, labels);
    if (!tables)
        return tables;
    return refuseBlocked(project, *tables).map([&] { return std::move(*tables); });
}

} // namespace lutin
