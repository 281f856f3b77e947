#pragma once

#include "exporters/assembler/source_reader.hpp"
#include "model/project/project.hpp"

#include <climits>
#include <functional>
#include <map>
#include <optional>

namespace lutin {

/// A labelled table in assembler source.
struct SourceTable {
    std::string label;
    std::string file;
    int line = 0;
    ByteView bytes;
    std::map<int, std::string> innerLabels; ///< the first at each offset
};

/// The machine whose exports have this label, if only one's do.
std::optional<Machine> machineOfLabel(std::string_view label);

/// The tables of some sources, by label in any letter case.
///
/// It keeps the first fault, and finds nothing more after it, so that callers need only look at the end.
class SourceTables {
public:
    explicit SourceTables(const std::vector<SourceData>& sources);

    /// A list of entries of `entrySize` bytes. It ends at the next label that does not start with its own.
    std::optional<SourceTable> list(const std::string& label, int entrySize = 1, int mostEntries = INT_MAX);
    /// A table of a known size, whatever labels stand within it.
    std::optional<SourceTable> sized(const std::string& label, int size);
    /// A table of one byte.
    std::optional<int> number(const std::string& label, int minimum, int maximum);
    /// A table that says itself where it ends: `measure` finds its size in the bytes that follow the label.
    std::optional<SourceTable> measured(const std::string& label, const std::function<int(ByteView)>& measure);

    /// Whether the table keeps every byte within a range. Refuses it if not.
    bool holdsOnly(const SourceTable& table, int minimum, int maximum);
    /// The width and height that a table starts with. Refuses it if no map can have them.
    std::optional<Point> mapSize(const std::optional<SourceTable>& table);
    /// `cause` follows the table's label.
    void refuse(const SourceTable& table, const std::string& cause);
    const std::optional<Error>& fault() const { return fault_; }

    /// The number of the last level that has a table, or 0.
    int lastLevel() const { return lastLevel_; }
    bool tookAnything() const { return !taken_.empty(); }
    /// The size of the table that was taken at one of a source's marks, if one was.
    std::optional<int> sizeTaken(int source, int mark) const {
        const auto found = taken_.find({source, mark});
        return found == taken_.end() ? std::nullopt : std::optional(found->second);
    }
    /// For each file, the tables that were taken and the labelled data that was not.
    std::vector<std::string> notes() const;

private:
    struct Entry {
        int source;
        int mark;
    };

    /// `measure` is also given the size up to the next label of another table.
    std::optional<SourceTable> take(const std::string& label, const std::function<int(ByteView, int)>& measure);

    const std::vector<SourceData>& sources_;
    std::multimap<std::string, Entry> entries_;
    std::map<std::pair<int, int>, int> taken_; ///< from a source and a mark to the table's size
    std::optional<Error> fault_;
    int lastLevel_ = 0;
    int mapCells_ = 0;
};

/// Takes the settings that a table holds. A shorter table, from before a setting existed, leaves the rest alone.
template <class Rules>
void importRules(SourceTables& tables, const std::string& label, const std::string& suffix, Rules& rules) {
    const auto& parameters = parametersOf<Rules>();
    const auto table =
        tables.measured(label + suffix, [&](ByteView bytes) { return std::min(sizeOf(bytes), sizeOf(parameters)); });
    for (int index = 0; index < sizeOf(parameters); ++index) {
        const Parameter<Rules>& parameter = parameters[index];
        std::uint8_t& value = rules.*parameter.field;
        if (table && index < sizeOf(table->bytes)) {
            value = table->bytes[index];
            if (value < parameter.minimum || value > parameter.maximum)
                tables.refuse(*table, phrase("sets {} to {}, outside {} to {}", parameter.key, value, parameter.minimum,
                                             parameter.maximum));
        } else if (!parameter.label.empty()) {
            value = lowByte(tables.number(std::string(parameter.label) + suffix, parameter.minimum, parameter.maximum)
                                .value_or(value));
        }
    }
}

void importCpcTables(SourceTables& tables, CpcContent& content, std::vector<std::string>& notes);
void importMsxTables(SourceTables& tables, MsxContent& content);
void importScreenTables(SourceTables& tables, const SourceData& source, Project& project);

} // namespace lutin
