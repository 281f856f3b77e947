#include "exporters/import/source/source_tables.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/tables/tables.hpp"
#include "model/base/limits.hpp"

#include <fmt/ranges.h>

#include <charconv>

namespace lutin {
namespace {

struct KnownTable {
    std::optional<Machine> machine;
    bool perLevel = false;
};

/// Whatever Lutin exports, it knows.
std::map<std::string, KnownTable, std::less<>> listKnownTables() {
    std::map<std::string, KnownTable, std::less<>> known{
        {"MAPDATA_4BIT_TILES", {Machine::Msx, true}},
        {"MAPDATA_8BIT_TILES", {Machine::Msx, true}},
        {"CHARACTER_ZERO", {Machine::Msx}},
        {"SPRITE_LAYERS", {Machine::Msx}},
        {"SPRITE_PATTERNS", {Machine::Msx}},
        {"SPRDISTPTN_TBL", {Machine::Msx}},
        {"PLAYERMOVE_TBL", {Machine::Msx}},
        {"OBJECT_TYPES", {}},
        {"OBJECTS", {{}, true}},
        {"TILEMAP_INFO", {{}, true}},
        {"TILEMAP", {{}, true}},
    };
    for (const Project& project : {newCpcProject(0), newMsxProject(MazeRuleSet::Standard)}) {
        for (const Tables& tables : {makeSharedTables(project, true), makeLevelTables(project, 0)}) {
            for (const Table& table : tables) {
                const auto [entry, isNew] =
                    known.try_emplace(upperCase(table.label), KnownTable{project.machine, table.level != noLevel});
                if (!isNew)
                    entry->second.machine.reset();
            }
        }
    }
    return known;
}

/// C compilers want an underscore before a label.
std::string labelKey(std::string_view label) {
    return upperCase(label.substr(label.starts_with('_') ? 1 : 0));
}

struct KnownLabel {
    std::optional<Machine> machine;
    int level = 0; ///< from 1; 0 for a table of the whole project
};

std::optional<KnownLabel> knownLabel(std::string_view label) {
    static const auto known = listKnownTables();
    const std::string key = labelKey(label);
    if (const auto found = known.find(key); found != known.end())
        return KnownLabel{found->second.machine, found->second.perLevel ? 1 : 0};
    const auto split = key.rfind('_');
    const auto found = known.find(std::string_view(key).substr(0, split));
    int level = 0;
    if (found == known.end() || !found->second.perLevel)
        return std::nullopt;
    std::from_chars(key.data() + split + 1, key.data() + key.size(), level);
    if (level > limits::levels || key.substr(split) != levelSuffix(level - 1))
        return std::nullopt;
    return KnownLabel{found->second.machine, level};
}

std::string shortList(std::vector<std::string_view> labels) {
    constexpr int most = 12;
    const int more = sizeOf(labels) - most;
    labels.resize(std::min(sizeOf(labels), most));
    return fmt::format("{}{}", fmt::join(labels, ", "), more > 0 ? phrase(" and {} more", more) : "");
}

} // namespace

std::optional<Machine> machineOfLabel(std::string_view label) {
    return knownLabel(label).value_or(KnownLabel()).machine;
}

SourceTables::SourceTables(const std::vector<SourceData>& sources) : sources_(sources) {
    for (int source = 0; source < sizeOf(sources); ++source) {
        for (int mark = 0; mark < sizeOf(sources[source].marks); ++mark) {
            const std::string& name = sources[source].marks[mark].name;
            entries_.emplace(labelKey(name), Entry{source, mark});
            lastLevel_ = std::max(lastLevel_, knownLabel(name).value_or(KnownLabel()).level);
        }
    }
}

std::optional<SourceTable> SourceTables::take(const std::string& label,
                                              const std::function<int(ByteView, int)>& measure) {
    const auto [first, last] = entries_.equal_range(label);
    if (first == last || fault_)
        return std::nullopt;
    const SourceData& source = sources_[first->second.source];
    const auto start = source.marks.begin() + first->second.mark;
    SourceTable table{start->name, source.files[start->file], start->line};
    for (auto twin = std::next(first); twin != last; ++twin) {
        const SourceData& other = sources_[twin->second.source];
        const SourceMark& mark = other.marks[twin->second.mark];
        if (mark.line != table.line || other.files[mark.file] != table.file)
            refuse(table, phrase("is also defined at {}:{}", other.files[mark.file], mark.line));
    }

    const auto lengthTo = [&](auto mark) {
        return (mark == source.marks.end() ? sizeOf(source.bytes) : mark->offset) - start->offset;
    };
    const auto reach = std::find_if(start + 1, source.marks.end(),
                                    [](const SourceMark& mark) { return mark.name.empty() || knownLabel(mark.name); });
    const auto stranger = std::find_if(start + 1, reach, [&](const SourceMark& mark) {
        const std::string key = labelKey(mark.name);
        return key == label + "_END" || (mark.offset > start->offset && !key.starts_with(label + '_'));
    });
    const ByteView reachable = ByteView(source.bytes).subspan(start->offset, lengthTo(reach));
    const int size = measure(reachable, lengthTo(stranger));
    if (size > sizeOf(reachable))
        refuse(table, phrase("is cut short: it has {} bytes, and needs at least {}", reachable.size(), size));
    for (const UnresolvedValue& value : source.unresolved)
        if (!fault_ && value.offset >= start->offset && value.offset - start->offset < size)
            fault_ = value.error;
    if (fault_)
        return std::nullopt;

    table.bytes = reachable.first(size);
    for (auto mark = start + 1; mark != reach && lengthTo(mark) < size; ++mark)
        table.innerLabels.try_emplace(lengthTo(mark), mark->name);
    for (auto entry = first; entry != last; ++entry)
        taken_[{entry->second.source, entry->second.mark}] = size;
    return table;
}

std::optional<SourceTable> SourceTables::list(const std::string& label, int entrySize, int mostEntries) {
    auto table = take(label, [](ByteView /*reachable*/, int own) { return own; });
    if (!table)
        return table;
    const int size = sizeOf(table->bytes);
    if (size % entrySize != 0)
        refuse(*table, phrase("has {} bytes, which is not a whole number of {}-byte entries", size, entrySize));
    if (size / entrySize > mostEntries)
        refuse(*table, phrase("has {} entries, and the limit is {}", size / entrySize, mostEntries));
    return fault_ ? std::nullopt : table;
}

std::optional<SourceTable> SourceTables::sized(const std::string& label, int size) {
    int ownSize = 0;
    auto table = take(label, [&](ByteView /*reachable*/, int own) {
        ownSize = own;
        return size;
    });
    if (table && ownSize > size)
        refuse(*table, phrase("has {} bytes, and must have {}", ownSize, size));
    return fault_ ? std::nullopt : table;
}

std::optional<int> SourceTables::number(const std::string& label, int minimum, int maximum) {
    const auto table = measured(label, [](ByteView /*reachable*/) { return 1; });
    return table && holdsOnly(*table, minimum, maximum) ? std::optional<int>(table->bytes[0]) : std::nullopt;
}

std::optional<SourceTable> SourceTables::measured(const std::string& label,
                                                  const std::function<int(ByteView)>& measure) {
    return take(label, [&](ByteView reachable, int /*own*/) { return measure(reachable); });
}

bool SourceTables::holdsOnly(const SourceTable& table, int minimum, int maximum) {
    for (int value : table.bytes)
        if (!fault_ && (value < minimum || value > maximum))
            refuse(table, phrase("holds {}, outside {} to {}", value, minimum, maximum));
    return !fault_;
}

std::optional<Point> SourceTables::mapSize(const std::optional<SourceTable>& table) {
    if (!table)
        return std::nullopt;
    const Point size{wordAt(table->bytes, 0), wordAt(table->bytes, 2)};
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::mapSide)
        refuse(*table, phrase("is {}x{}, and a side must be 1 to {}", size.x, size.y, limits::mapSide));
    // A project file has two letters for each cell.
    else if ((mapCells_ += size.x * size.y) > limits::fileBytes / 2)
        refuse(*table,
               phrase("makes the maps too large for a project file, whose limit is {} MiB", limits::fileBytes >> 20));
    return fault_ ? std::nullopt : std::optional(size);
}

void SourceTables::refuse(const SourceTable& table, const std::string& cause) {
    if (!fault_)
        fault_ = Error{table.file, table.line, table.label + ' ' + cause};
}

std::vector<std::string> SourceTables::notes() const {
    std::vector<std::string> notes;
    for (int index = 0; index < sizeOf(sources_); ++index) {
        const SourceData& source = sources_[index];
        std::vector<std::string_view> taken;
        std::vector<std::string_view> left;
        int takenUpTo = 0;
        for (int at = 0; at < sizeOf(source.marks); ++at) {
            const SourceMark& mark = source.marks[at];
            const int end = at + 1 < sizeOf(source.marks) ? source.marks[at + 1].offset : sizeOf(source.bytes);
            if (const auto found = taken_.find({index, at}); found != taken_.end()) {
                taken.push_back(mark.name);
                takenUpTo = std::max(takenUpTo, mark.offset + found->second);
            } else if (!mark.name.empty() && end > std::max(mark.offset, takenUpTo)) {
                left.push_back(mark.name);
            }
        }
        notes.push_back(
            phrase("{}: imported {}", source.files[0], taken.empty() ? phrase("nothing") : shortList(taken)));
        if (!left.empty())
            notes.push_back(phrase("{}: left out {}", source.files[0], shortList(left)));
    }
    return notes;
}

} // namespace lutin
