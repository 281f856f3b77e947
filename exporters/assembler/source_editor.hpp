#pragma once

#include "exporters/assembler/number_style.hpp"
#include "exporters/assembler/source_reader.hpp"

#include <functional>

namespace lutin::assembler {

/// Changes the data that a source defines, and as little of its text as that takes.
class SourceEditor {
public:
    /// `source` is what `text` was read as, with its values' places.
    SourceEditor(std::string_view text, const SourceData& source);

    /// Gives the data from a label up to the offset `end` these bytes instead. Stretches must not overlap.
    Result<> rewrite(const SourceMark& label, int end, ByteView bytes);
    std::string finish();

private:
    using Values = std::span<const SourceValue>;

    struct Edit {
        int begin;
        int end;
        std::string text;
    };

    /// What the old bytes become: `removed` of them go at `at`, or `added` new ones come there.
    struct Splice {
        int at = 0;
        int removed = 0;
        int added = 0;
    };

    Values valuesBetween(int begin, int end) const;
    Splice bestSplice(const SourceMark& label, int end, ByteView bytes) const;
    /// Where a row could be added so that its first byte has this offset, if anywhere.
    std::optional<int> rowBreak(const SourceMark& label, int offset) const;
    void addRows(int place, int offset, ByteView bytes);
    /// `becomes` gives the new bytes for the old ones between two offsets, valid until its next call.
    Result<> changeValues(int begin, int end, const std::function<ByteView(int, int)>& becomes);
    Result<> change(const SourceValue& value, ByteView bytes);
    void removeValues(Values statement);

    void learnStyle(int begin, int end);
    std::string numbers(ByteView bytes, const NumberStyle& style) const;
    std::string quoted(ByteView bytes, char quote) const;
    std::string_view textOf(const SourceValue& value) const {
        return text_.substr(value.begin, value.end - value.begin);
    }
    /// Where the line starts, if it has only blanks before `place`.
    std::optional<int> indentStart(int place) const;
    int nextLine(int place) const;
    bool endsLine(int place) const;

    std::string_view text_;
    const SourceData& source_;
    std::string_view lineEnd_;
    std::vector<Edit> edits_;
    std::vector<bool> removed_; ///< for each value
    NumberStyle style_;         ///< of the stretch in hand, for numbers that replace none
    std::string_view separator_;
};

} // namespace lutin::assembler
