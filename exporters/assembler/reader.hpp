#pragma once

#include "exporters/assembler/expression.hpp"
#include "exporters/assembler/keywords.hpp"
#include "exporters/assembler/source_reader.hpp"

#include <map>
#include <memory>

namespace lutin::assembler {

/// The passes over a source. source_reader.cpp has its statements and data, and source_blocks.cpp has what decides
/// which text is read: conditions, repeats, macros and included files.
class Reader {
public:
    Result<SourceData> read(std::string_view text, const std::string& fileName, bool withPlaces);

private:
    struct Head {
        std::string_view label;
        std::string_view word;
        Keyword keyword = Keyword::None;
    };

    struct Macro {
        std::vector<std::string> parameters;
        std::string body;
        int file = 0;
        int line = 0;
    };

    struct Included {
        Bytes content;
        int file = 0;
    };

    /// What each pass starts afresh.
    struct Pass {
        Bytes bytes;
        std::vector<SourceMark> marks;
        std::vector<UnresolvedValue> unresolved;
        std::vector<SourceValue> values;
        std::optional<Error> fault; ///< a wrong value, which the next pass may put right
        std::map<std::string, std::shared_ptr<const Macro>> macros;
        std::int64_t address = 0;
        std::int64_t expandedText = 0;
        int labels = 0;
        int expansions = 0;
        int depth = 0;
        bool ended = false;
        bool forSdas = false;
    };

    void runFile(std::string_view text, int file);
    void run(Scanner scanner);
    /// The label and the keyword that a statement starts with. Of several labels in a row, it takes one.
    Head takeHead(Scanner& scanner) const;
    void statement(Scanner& scanner, const Head& head, int& openConditions);
    void directive(Scanner& scanner, const Head& head);

    void mark(const Scanner& scanner, std::string_view label);
    void assign(Scanner& scanner, std::string_view name, bool isVariable);
    void values(Scanner& scanner, const Head& head, int size);
    void stringValue(Scanner& scanner, Expression& expression, bool withHighBit);
    bool keepsPlaces() const { return text_ != nullptr && pass_.depth == 1; }
    /// Completes and keeps a value that began at `begin` and has just been read.
    void keepPlace(SourceValue value, const char* begin, const Scanner& scanner, const Head& head);
    void store(const Scanner& scanner, const Expression& expression, std::int64_t value, int size);
    void fill(Scanner& scanner, std::int64_t count);
    void makeRoom(const Scanner& scanner, std::int64_t count);
    /// A value that steers the reading, so that it must be known by the last pass.
    std::int64_t setting(Scanner& scanner, std::int64_t minimum, std::int64_t maximum);
    Error errorAt(const Scanner& scanner, std::string cause) const;

    /// Returns whether a branch was entered, whose end is still to come.
    bool chooseBranch(Scanner& scanner, Keyword keyword);
    Keyword skipBranch(Scanner& scanner);
    std::string_view takeBlock(Scanner& scanner);
    void repeat(Scanner& scanner, std::string_view word);
    void defineMacro(Scanner& scanner, std::string_view label);
    void expandMacro(Scanner& scanner, const Macro& macro);
    const Included& includedFile(Scanner& scanner);
    void include(Scanner& scanner, bool isBinary);
    void countExpansion(const Scanner& scanner, std::int64_t textBytes);

    const char* text_ = nullptr; ///< the source, if places are wanted
    Symbols symbols_;
    Pass pass_;
    std::vector<std::string> files_;
    std::map<std::pair<int, std::string>, Included> included_; ///< by the index of the file that names it, and the name
    std::int64_t includedBytes_ = 0;
};

} // namespace lutin::assembler
