#include "exporters/export/in_place.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/source_editor.hpp"
#include "exporters/export/chosen_tables.hpp"
#include "exporters/import/source/source_tables.hpp"

#include <set>

namespace lutin {
namespace {

/// C compilers want an underscore before a label.
std::string keyOfLabel(std::string_view label) {
    return upperCase(label.substr(label.starts_with('_') ? 1 : 0));
}

/// The marks of the source's own text, by label.
using MarksByLabel = std::multimap<std::string, int>;

MarksByLabel marksByLabel(const SourceData& source) {
    MarksByLabel marks;
    for (int mark = 0; mark < sizeOf(source.marks); ++mark)
        if (source.marks[mark].file == 0 && !source.marks[mark].name.empty())
            marks.emplace(keyOfLabel(source.marks[mark].name), mark);
    return marks;
}

/// The labels of the project that the source has. A table's inner labels only count where the table is missing.
Result<std::vector<std::string>> labelsInCommon(const Tables& tables, Machine machine, const SourceData& source,
                                                const MarksByLabel& marks) {
    std::vector<std::string> labels;
    for (const Table& table : tables) {
        if (marks.contains(keyOfLabel(table.label))) {
            labels.push_back(table.label);
            continue;
        }
        for (const Section& section : table.sections)
            if (!section.label.empty() && marks.contains(keyOfLabel(section.label)))
                labels.push_back(section.label);
        // The program's code depends on a map's depth, so a new depth is for its author to take in.
        for (const int bits : {2, 4, 8}) {
            const auto other = marks.find(fmt::format("MAPDATA_{}BIT_TILES{}", bits, levelSuffix(table.level)));
            if (table.label.starts_with("MAPDATA_") && table.part == Part::Map && other != marks.end())
                return failureAt(source.files[0], source.marks[other->second].line,
                                 "the map no longer has {} bits a tile, and is now {}", bits, table.label);
        }
    }
    for (const OptionalTable& optional : optionalTables(machine))
        if (optional.machine == Machine::Msx && marks.contains(keyOfLabel(optional.label)))
            labels.emplace_back(optional.label);
    if (labels.empty())
        return failureAt(source.files[0], 0, "has no label that is a table of the project");
    return labels;
}

/// Finds tables in a source.
class TableFinder {
public:
    TableFinder(const Project& project, SourceData source, bool isPacked)
        : sources_{std::move(source)}, imported_(sources_), marks_(marksByLabel(sources_[0])) {
        if (isPacked)
            return;
        // Importing knows where the tables that give their own size end.
        Project scratch = project;
        std::vector<std::string> notes;
        if (project.machine == Machine::Cpc)
            importCpcTables(imported_, scratch.cpc, notes);
        else
            importMsxTables(imported_, scratch.msx);
    }

    const SourceData& source() const { return sources_[0]; }
    const MarksByLabel& marks() const { return marks_; }

    Result<int> start(const std::string& label) const {
        const auto [first, last] = marks_.equal_range(keyOfLabel(label));
        if (first == last)
            return failureAt(source().files[0], 0, "has no label {}", label);
        if (const auto twin = std::next(first); twin != last)
            return failureAt(source().files[0], source().marks[twin->second].line, "{} is defined more than once",
                             label);
        return first->second;
    }

    /// The offset at which the old values end. Values that might be under a label of the user's are never given up.
    Result<int> end(const Table& table, int start, const std::set<std::string>& tableKeys) const {
        const auto& marks = source().marks;
        const int begin = marks[start].offset;
        const int stranger = firstStranger(table, start, tableKeys);
        const int boundary = stranger == sizeOf(marks) ? sizeOf(source().bytes) : marks[stranger].offset;
        const auto size = imported_.sizeTaken(0, start);
        const int end = size ? begin + *size : boundary;
        if (table.bytes.empty() || stranger == sizeOf(marks))
            return std::min(end, boundary);
        const std::string key = keyOfLabel(marks[stranger].name);
        const bool givesItsSize = table.label == "CHRPTN" || table.label == "SPRITE_TABLE";
        if (givesItsSize && size && begin < boundary)
            return end;
        if (key.empty() || key.ends_with("_END") || tableKeys.contains(key) || (end <= boundary && begin < boundary))
            return std::min(end, boundary);

        const ByteView rest = ByteView(source().bytes).subspan(begin);
        if (rest.size() >= table.bytes.size() && std::ranges::equal(table.bytes, rest.first(table.bytes.size())))
            return begin + sizeOf(table.bytes);
        return failureAt({}, marks[stranger].line,
                         "the values after {0} may be its own or not. If they are, rename that label to {1}_{0}; if "
                         "not, put {1}_END before it",
                         marks[stranger].name, marks[start].name);
    }

private:
    /// The first mark after a table's that is not one of its inner labels.
    int firstStranger(const Table& table, int start, const std::set<std::string>& tableKeys) const {
        const auto& marks = source().marks;
        std::set<std::string> ownPrefixes{keyOfLabel(table.label) + '_'};
        std::set<std::string> own;
        for (const Section& section : table.sections) {
            own.insert(keyOfLabel(section.label));
            // The labels of deleted and renamed assets are still inside.
            if (!section.label.empty() && section.label[0] >= 'a')
                ownPrefixes.insert(upperCase(section.label.substr(0, section.label.find('_') + 1)));
        }
        const auto stranger = std::find_if(marks.begin() + start + 1, marks.end(), [&](const SourceMark& mark) {
            const std::string key = keyOfLabel(mark.name);
            const bool hasOwnPrefix = std::ranges::any_of(ownPrefixes, [&](const std::string& prefix) {
                return key.starts_with(prefix) && key != prefix + "END";
            });
            return key.empty() || tableKeys.contains(key) || !(own.contains(key) || hasOwnPrefix);
        });
        return static_cast<int>(stranger - marks.begin());
    }

    std::vector<SourceData> sources_;
    SourceTables imported_;
    MarksByLabel marks_;
};

/// The marks that the source has for a table's inner labels, each with the offset that it has in the table.
std::vector<std::pair<int, int>> innerMarks(const Table& table, const MarksByLabel& marks) {
    std::vector<std::pair<int, int>> inner;
    for (const Section& section : table.sections)
        if (const auto found = marks.find(keyOfLabel(section.label)); found != marks.end())
            inner.emplace_back(found->second, section.offset);
    return inner;
}

/// Goes from one inner label to the next, so that each stays before its own bytes.
Result<> rewriteTable(assembler::SourceEditor& editor, const TableFinder& finder, const Table& table, int start,
                      int end) {
    const auto& marks = finder.source().marks;
    const auto& unresolved = finder.source().unresolved;
    for (const UnresolvedValue& value : unresolved)
        if (value.offset >= marks[start].offset && value.offset < end)
            return tl::unexpected(value.error);
    int mark = start;
    int done = 0;
    for (const auto& [next, offset] : innerMarks(table, finder.marks())) {
        if (next < start || marks[next].offset > end)
            continue;
        if (next < mark)
            return failure("its label {} now belongs after {}; swap the two labels", marks[next].name,
                           marks[mark].name);
        if (auto written =
                editor.rewrite(marks[mark], marks[next].offset, ByteView(table.bytes).subspan(done, offset - done));
            !written)
            return written;
        mark = next;
        done = offset;
    }
    return editor.rewrite(marks[mark], end, ByteView(table.bytes).subspan(done));
}

/// A value that was left alone may be an expression on labels that have moved, so the result is read back.
Result<> confirm(const std::string& text, const std::string& path, const PlacedTables& tables) {
    const auto source = parseSource(text, path);
    if (!source)
        return failureAt(path, 0, "cannot be updated, since it would no longer assemble: {}", source.error().cause);
    const MarksByLabel marks = marksByLabel(*source);
    for (const Table& table : tables) {
        const auto mark = marks.find(keyOfLabel(table.label));
        const ByteView rest =
            mark == marks.end() ? ByteView() : ByteView(source->bytes).subspan(source->marks[mark->second].offset);
        if (!std::ranges::equal(table.bytes, rest.first(std::min(rest.size(), table.bytes.size()))))
            return failureAt(path, 0,
                             "{} cannot be updated: it has an expression whose value would change with the rows",
                             table.label);
    }
    return {};
}

} // namespace

Result<UpdatedSource> updateInPlace(const Project& project, const ExportSettings& settings, std::string_view text,
                                    const std::string& path) {
    auto source = parseSource(text, path, true);
    if (!source)
        return passOn(source);
    const TableFinder finder(project, std::move(*source), settings.packing != Packing::None);
    const Tables all = makeTables(project);
    const auto labels = settings.tables.empty() ? labelsInCommon(all, project.machine, finder.source(), finder.marks())
                                                : settings.tables;
    if (!labels)
        return passOn(labels);
    const ExportSettings values{
        .tables = *labels, .packing = settings.packing, .layout = settings.layout, .threeBanks = settings.threeBanks};
    const auto tables =
        chosenTables(project, values).and_then([&](Tables chosen) { return placeTables(std::move(chosen), values); });
    if (!tables)
        return passOn(tables);

    std::set<std::string> tableKeys;
    for (const Table& table : all)
        tableKeys.insert(keyOfLabel(table.label));
    for (const Table& table : *tables)
        tableKeys.insert(keyOfLabel(table.label));
    assembler::SourceEditor editor(text, finder.source());
    UpdatedSource updated;
    for (const Table& table : *tables) {
        const auto start = finder.start(table.label);
        if (!start)
            return passOn(start);
        const auto& marks = finder.source().marks;
        const SourceMark& label = marks[*start];
        const auto end = finder.end(table, *start, tableKeys);
        const bool labelsCode = end && *end == label.offset && !table.bytes.empty() && *start + 1 < sizeOf(marks) &&
                                marks[*start + 1].name.empty();
        if (table.isCode() || (labelsCode && settings.tables.empty()))
            return failureAt(path, label.line, "{} stands before code, not values; name the tables to update",
                             label.name);
        const auto written =
            end.and_then([&](int offset) { return rewriteTable(editor, finder, table, *start, offset); });
        if (!written)
            return failureAt(path, written.error().line != 0 ? written.error().line : label.line,
                             "{} cannot be updated: {}", label.name, written.error().cause);
        updated.labels.push_back(table.label);
    }
    updated.text = editor.finish();
    if (updated.text == text)
        return updated;
    return confirm(updated.text, path, *tables).map([&] { return std::move(updated); });
}

} // namespace lutin
