#pragma once

// A project as named byte tables. Export, play-test and build all start from these.

#include "model/base/result.hpp"
#include "model/project/checker.hpp"

#include <functional>

namespace lutin {

/// A stretch of a table that starts on a line of its own in source code.
struct Section {
    int offset = 0;
    int size = 0;
    std::string label;   ///< legal and unique in the project, or empty
    std::string comment; ///< may be the user's text
    int rowBytes = 16;   ///< how many bytes read well on a line
    Point shape;         ///< for a CPC picture, its width in bytes and its height
    /// For code. It may end with %b or %w for its last byte or word, or with %r for the target of a short jump
    /// forwards.
    std::string instruction;
    int microseconds = 0; ///< at the start of a compiled sprite, the longest that it takes
};

struct Table {
    std::string label;
    std::string description;
    Part part = Part::Engine;
    int level = noLevel;
    bool onlyWhenNamed = false;
    Bytes bytes;
    std::vector<Section> sections; ///< in order, and covering all of `bytes`

    bool isCode() const { return !sections.empty() && !sections.front().instruction.empty(); }
    /// Appends a section.
    Table& add(ByteView more, int rowBytes = 16, std::string comment = {}, std::string sectionLabel = {});
};

using Tables = std::vector<Table>;

/// Every table, whether or not the checker would let it out. Level 1 has the bare labels; later ones add _2, _3.
/// `wantsLevel` may leave levels out.
Tables makeTables(const Project& project, const std::function<bool(int)>& wantsLevel = {});

/// What our engines read of makeTables. Without levels, the engine's own tables and those with nothing in them are
/// left out.
Tables makeSharedTables(const Project& project, bool withLevels);
Tables makeLevelTables(const Project& project, int level);

/// The tables or labelled sections that `labels` names in any letter case, or all the usual ones if it is empty.
/// Fails on an unknown label, and on a table that an error blocks. `more` adds to the project's tables, or replaces
/// them.
Result<Tables> exportableTables(const Project& project, const std::vector<std::string>& labels, Tables more = {});

/// What a level adds to its labels.
std::string levelSuffix(int level);

} // namespace lutin
