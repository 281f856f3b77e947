#include "exporters/assembler/source_editor.hpp"

#include "exporters/assembler/labels.hpp"

namespace lutin::assembler {
namespace {

constexpr std::string_view lineBlanks = " \t";
constexpr std::string_view lineEnds = "\r\n\x1A";

bool holdsBytes(const SourceValue& value) {
    return value.kind == SourceValue::Kind::Byte || value.kind == SourceValue::Kind::String;
}

std::string_view usualLineEnd(std::string_view text) {
    const auto first = text.find_first_of("\r\n");
    if (first == std::string_view::npos)
        return "\n";
    return text.substr(first, text.substr(first).starts_with("\r\n") ? 2 : 1);
}

/// The byte directive that goes with another directive.
std::string byteDirectiveLike(std::string_view other) {
    if (other.starts_with('.'))
        return ".db";
    return other[0] == upperCase(other[0]) ? "DEFB" : "defb";
}

} // namespace

SourceEditor::SourceEditor(std::string_view text, const SourceData& source)
    : text_(text), source_(source), lineEnd_(usualLineEnd(text)), removed_(source.values.size()) {}

std::optional<int> SourceEditor::indentStart(int place) const {
    const auto start = text_.substr(0, place).find_last_not_of(lineBlanks) + 1;
    if (start > 0 && lineEnds.find(text_[start - 1]) == std::string_view::npos)
        return std::nullopt;
    return static_cast<int>(start);
}

int SourceEditor::nextLine(int place) const {
    const auto end = std::min(text_.find_first_of(lineEnds, place), text_.size());
    const std::string_view rest = text_.substr(end);
    if (rest.empty() || rest[0] == '\x1A')
        return static_cast<int>(end);
    return static_cast<int>(end) + (rest.starts_with("\r\n") ? 2 : 1);
}

bool SourceEditor::endsLine(int place) const {
    const std::string_view rest = text_.substr(std::min(text_.find_first_not_of(" \t,", place), text_.size()));
    return rest.empty() || rest[0] == ';' || rest.starts_with("//") || lineEnds.find(rest[0]) != std::string_view::npos;
}

SourceEditor::Values SourceEditor::valuesBetween(int begin, int end) const {
    const auto& values = source_.values;
    const auto first = std::ranges::partition_point(
        values, [&](const SourceValue& value) { return value.offset + value.size <= begin; });
    return {first,
            std::partition_point(first, values.end(), [&](const SourceValue& value) { return value.offset < end; })};
}

void SourceEditor::learnStyle(int begin, int end) {
    std::optional<NumberStyle> found;
    std::optional<bool> lowerCase;
    separator_ = {};
    // The stretch's own values come first, then any in the file.
    for (const Values values : {valuesBetween(begin, end), Values(source_.values)}) {
        constexpr std::size_t enoughValues = 512;
        const SourceValue* previous = nullptr;
        for (const SourceValue& value : values.first(std::min(values.size(), enoughValues))) {
            const auto style =
                value.kind == SourceValue::Kind::Byte ? NumberStyle::of(textOf(value), value.hashIsHex) : std::nullopt;
            found = found ? found : style;
            lowerCase = lowerCase || !style ? lowerCase : style->lowerCase;
            if (separator_.empty() && previous != nullptr && previous->statement == value.statement)
                separator_ = text_[value.begin - 1] == ' ' ? ", " : ",";
            previous = &value;
        }
    }
    style_ = found.value_or(NumberStyle());
    style_.lowerCase = lowerCase;
    separator_ = separator_.empty() ? "," : separator_;
}

std::string SourceEditor::numbers(ByteView bytes, const NumberStyle& style) const {
    std::string text;
    for (std::uint8_t byte : bytes)
        text.append(text.empty() ? "" : separator_).append(style.spell(byte, 1));
    return text;
}

std::string SourceEditor::quoted(ByteView bytes, char quote) const {
    const auto isPlain = [](std::uint8_t byte) {
        return byte >= ' ' && byte < 127 && byte != '"' && byte != '\'' && byte != '\\';
    };
    std::string text;
    for (auto first = bytes.begin(); first != bytes.end();) {
        const auto end =
            std::find_if(first, bytes.end(), [&](std::uint8_t byte) { return isPlain(byte) != isPlain(*first); });
        text += text.empty() ? "" : separator_;
        text += isPlain(*first) ? quote + std::string(first, end) + quote : numbers({first, end}, style_);
        first = end;
    }
    return text;
}

Result<> SourceEditor::change(const SourceValue& value, ByteView bytes) {
    using enum SourceValue::Kind;
    const std::string_view old = textOf(value);
    NumberStyle style = NumberStyle::of(old, value.hashIsHex).value_or(style_);
    style.lowerCase = style.lowerCase ? style.lowerCase : style_.lowerCase;
    std::string text;
    if (bytes.empty()) {
        removed_[&value - source_.values.data()] = true;
        return {};
    }
    if (value.kind == Byte) {
        text = numbers(bytes, style);
    } else if (value.kind == String) {
        // A character stays a character, since not every assembler takes a longer string in single quotes.
        text = value.size == 1 && bytes.size() > 1 ? numbers(bytes, style_) : quoted(bytes, old[0]);
    } else if (value.kind == Space) {
        constexpr std::size_t rowBytes = 16;
        for (std::size_t row = 0; row < bytes.size(); row += rowBytes)
            text += fmt::format("{}{}{} {}", row == 0 ? "" : lineEnd_, row == 0 ? "" : "\t", byteDirectiveLike(old),
                                numbers(bytes.subspan(row, std::min(rowBytes, bytes.size() - row)), style_));
    } else if (sizeOf(bytes) == value.size) {
        std::int64_t word = 0;
        for (int index = 0; index < value.size; ++index)
            word |= std::int64_t{bytes[index]} << 8 * index;
        text = style.spell(word, value.size);
    } else {
        return failure("its length would have to change within a word");
    }
    edits_.push_back({value.begin, value.end, std::move(text)});
    return {};
}

std::optional<int> SourceEditor::rowBreak(const SourceMark& label, int offset) const {
    if (offset == label.offset)
        return label.end >= 0 && endsLine(label.end) ? std::optional(nextLine(label.end)) : std::nullopt;
    const Values before = valuesBetween(offset - 1, offset);
    if (before.empty() || before[0].offset + before[0].size != offset || !endsLine(before[0].end))
        return std::nullopt;
    return nextLine(before[0].end);
}

SourceEditor::Splice SourceEditor::bestSplice(const SourceMark& label, int end, ByteView bytes) const {
    const ByteView old = ByteView(source_.bytes).subspan(label.offset, end - label.offset);
    const int common = std::min(sizeOf(old), sizeOf(bytes));
    Splice best{common, sizeOf(old) - common, sizeOf(bytes) - common};
    if (old.size() == bytes.size())
        return best;
    // Whole rows come or go where that leaves the fewest other values to change, so that comments stay with their
    // rows. `changes` counts from what a splice at the end would change.
    int changes = 0;
    int fewest = INT_MAX;
    for (int at = common; at >= 0; --at) {
        if (at < common)
            changes += (old[at + best.removed] != bytes[at + best.added] ? 1 : 0) - (old[at] != bytes[at] ? 1 : 0);
        const int offset = label.offset + at;
        const bool startsRow = (at == 0 && best.removed > 0) || rowBreak(label, offset);
        if (changes < fewest && startsRow && (best.removed == 0 || rowBreak(label, offset + best.removed))) {
            fewest = changes;
            best.at = at;
        }
    }
    return best;
}

void SourceEditor::addRows(int place, int offset, ByteView bytes) {
    // New rows look like the statement before them.
    const auto& values = source_.values;
    auto model = std::ranges::partition_point(values, [&](const SourceValue& value) { return value.offset < offset; });
    model -= model != values.begin() ? 1 : 0;
    std::string opening = "\tdefb ";
    int rowBytes = 16;
    if (model != values.end()) {
        const auto start = indentStart(model->statement);
        const std::string_view word =
            text_.substr(model->statement, text_.find_first_of(" \t\"'", model->statement) - model->statement);
        opening = start ? text_.substr(*start, model->statement - *start) : "\t";
        opening
            .append(model->kind == SourceValue::Kind::Byte && isPlainLabel(word.substr(1)) ? std::string(word)
                                                                                           : byteDirectiveLike(word))
            .append(" ");
        const auto first = std::ranges::lower_bound(values, model->statement, {}, &SourceValue::statement);
        const auto last = std::ranges::upper_bound(values, model->statement, {}, &SourceValue::statement) - 1;
        if (holdsBytes(*model))
            rowBytes = std::min(last->offset + last->size - first->offset, 64);
    }
    const bool lineIsOpen = place > 0 && text_[place - 1] != '\n' && text_[place - 1] != '\r';
    std::string text;
    for (int row = 0; row < sizeOf(bytes); row += rowBytes)
        text += fmt::format("{}{}{}{}", lineIsOpen ? lineEnd_ : "", opening,
                            numbers(bytes.subspan(row, std::min(rowBytes, sizeOf(bytes) - row)), style_),
                            lineIsOpen ? "" : lineEnd_);
    edits_.push_back({place, place, std::move(text)});
}

Result<> SourceEditor::rewrite(const SourceMark& label, int end, ByteView bytes) {
    const int begin = label.offset;
    const ByteView old = ByteView(source_.bytes).subspan(begin, end - begin);
    if (std::ranges::equal(old, bytes))
        return {};
    learnStyle(begin, end);
    const Splice splice = bestSplice(label, end, bytes);
    const int cut = begin + splice.at;
    const auto newRows = splice.added > 0 ? rowBreak(label, cut) : std::nullopt;
    if (newRows)
        addRows(*newRows, cut == begin && cut < end ? cut + 1 : cut, bytes.subspan(splice.at, splice.added));
    else if (splice.added > 0 && old.empty())
        return failure("there is no line to add its values to");

    // What the old bytes between two offsets become. Without a place for rows, the last value takes what is added.
    Bytes result;
    const auto becomes = [&](int from, int to) -> ByteView {
        result.clear();
        for (int at = from; at < to; ++at) {
            if (at < begin || at >= end)
                result.push_back(source_.bytes[at]);
            else if (at < cut || at >= cut + splice.removed)
                result.push_back(bytes[at - begin + (at < cut ? 0 : splice.added - splice.removed)]);
            if (at + 1 == cut && !newRows)
                append(result, bytes.subspan(splice.at, splice.added));
        }
        return result;
    };
    return changeValues(begin, end, becomes);
}

Result<> SourceEditor::changeValues(int begin, int end, const std::function<ByteView(int, int)>& becomes) {
    const auto stays = [&](int from, int to) {
        return std::ranges::equal(becomes(from, to), ByteView(source_.bytes).subspan(from, to - from));
    };
    const auto notWrittenOut = [] {
        return failure(
            "it would change data that comes from a macro, a repeat, another file or a special string directive");
    };
    int done = begin;
    for (const SourceValue& value : valuesBetween(begin, end)) {
        if (value.offset > done && !stays(done, value.offset))
            return notWrittenOut();
        done = value.offset + value.size;
        if (!stays(value.offset, done))
            if (auto changed = change(value, becomes(value.offset, done)); !changed)
                return changed;
    }
    if (done < end && !stays(done, end))
        return notWrittenOut();
    return {};
}

void SourceEditor::removeValues(Values statement) {
    const auto isRemoved = [&](const SourceValue& value) { return removed_[&value - source_.values.data()]; };
    const auto firstKept = std::ranges::find_if_not(statement, isRemoved);
    if (firstKept == statement.end()) {
        const int begin = statement.front().statement;
        const int end = statement.back().end;
        const auto line = indentStart(begin);
        edits_.push_back(line && endsLine(end) ? Edit{*line, nextLine(end)} : Edit{begin, end});
        return;
    }
    if (firstKept != statement.begin())
        edits_.push_back({statement.front().begin, firstKept->begin});
    for (auto value = firstKept + 1; value != statement.end(); ++value)
        if (isRemoved(*value))
            edits_.push_back({(value - 1)->end, value->end});
}

std::string SourceEditor::finish() {
    const auto& values = source_.values;
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::find_if(first, values.end(),
                                      [&](const SourceValue& value) { return value.statement != first->statement; });
        removeValues({first, end});
        first = end;
    }
    std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
    std::string text;
    int done = 0;
    for (const Edit& edit : edits_) {
        text.append(text_.substr(done, std::max(edit.begin - done, 0))).append(edit.text);
        done = std::max(done, edit.end);
    }
    return text.append(text_.substr(done));
}

} // namespace lutin::assembler
