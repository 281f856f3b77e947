#include "exporters/assembler/instructions.hpp"
#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/reader.hpp"
#include "exporters/files/file_io.hpp"
#include "model/base/limits.hpp"

namespace lutin::assembler {
namespace {

constexpr int mostLabels = 1'000'000;

[[noreturn]] void refuseLabels(const Scanner& scanner) {
    scanner.fail("there are more labels than the limit of {}", mostLabels);
}

/// Whether what follows reads as a value rather than as an operator.
bool startsValue(Scanner& scanner) {
    const char letter = scanner.next();
    return isAlphanumeric(letter) || letter == '"' || letter == '\'' || letter == '(' ||
           (std::string_view("#$&%").find(letter) != std::string_view::npos && isAlphanumeric(scanner.peek(1)));
}

} // namespace

Result<SourceData> Reader::read(std::string_view text, const std::string& fileName, bool withPlaces) {
    constexpr int mostPasses = 16;
    text_ = withPlaces ? text.data() : nullptr;
    files_ = {fileName};
    try {
        int passes = 0;
        do {
            if (++passes > mostPasses)
                return failureAt(fileName, 0, "its labels have not settled after {} passes", mostPasses);
            pass_ = {.forSdas = extensionOf(fileName) == "s"};
            runFile(text, 0);
        } while (symbols_.needAnotherPass());
    } catch (const SyntaxError& error) {
        return failureAt(files_[error.file], error.line, "{}", error.what());
    }
    if (pass_.fault)
        return tl::unexpected(*pass_.fault);
    return SourceData{std::move(pass_.bytes), std::move(pass_.marks), files_, std::move(pass_.unresolved),
                      std::move(pass_.values)};
}

void Reader::runFile(std::string_view text, int file) {
    if (text.starts_with("\uFEFF"))
        text.remove_prefix(3);
    // On a CPC or MSX disc, a text file ends at a Ctrl-Z and the rest of its last record is rubbish.
    text = text.substr(0, text.find('\x1A'));
    const Scanner scanner(text, file, 1);
    if (text.substr(0, 256).find('\0') != std::string_view::npos)
        scanner.fail("this is not plain text; if it is UTF-16, save it as UTF-8");
    run(scanner);
}

void Reader::run(Scanner scanner) {
    ++pass_.depth;
    int openConditions = 0;
    while (!scanner.atEnd() && !pass_.ended) {
        const Head head = takeHead(scanner);
        if (!head.label.empty() || !head.word.empty() || !scanner.atStatementEnd())
            statement(scanner, head, openConditions);
        if (!head.word.empty() || scanner.atStatementEnd())
            scanner.finishStatement();
    }
    if (openConditions > 0 && !pass_.ended)
        scanner.fail("an IF has no ENDIF");
    --pass_.depth;
}

Reader::Head Reader::takeHead(Scanner& scanner) const {
    const bool inFirstColumn = scanner.inFirstColumn() && scanner.peek() != ' ' && scanner.peek() != '\t';
    const std::string_view first = scanner.takeName();
    const Keyword keyword = keywordOf(first);
    if (first.empty())
        return {};
    // An indented "nop:nop" is two instructions, and "end:" is a label.
    const bool hasColon = scanner.peek() == ':' && (inFirstColumn || !isInstruction(keyword));
    if (hasColon)
        scanner.advance(scanner.peek(1) == ':' ? 2 : 1);
    if (scanner.take('='))
        return {first, "=", Keyword::Variable};

    Scanner ahead = scanner;
    const std::string_view second = isDigit(ahead.next()) ? std::string_view() : ahead.takeName();
    const Keyword secondKeyword = keywordOf(second);
    const auto isMacro = [&](std::string_view word) {
        return !pass_.macros.empty() && pass_.macros.contains(upperCase(word));
    };
    if (!hasColon && (keyword != Keyword::None || isMacro(first))) {
        // "text db 1" starts with a label, and "dw text" and "dw text + 1" do not.
        Scanner operands = ahead;
        if (!definesSomething(secondKeyword) || operands.atStatementEnd() || !startsValue(operands))
            return {{}, first, keyword};
    }
    if (secondKeyword == Keyword::None && !isMacro(second)) {
        // Of two unknown words, an indented first one is no label.
        const bool isLabel = hasColon || scanner.atStatementEnd() || (inFirstColumn && !second.empty());
        if (!isLabel)
            return {{}, first};
        if (second.empty() || ahead.peek() == ':')
            return {first};
    }
    scanner = ahead;
    return {first, second, secondKeyword};
}

void Reader::statement(Scanner& scanner, const Head& head, int& openConditions) {
    using enum Keyword;
    if (head.keyword == Constant || head.keyword == Variable)
        return assign(scanner, head.label, head.keyword == Variable);
    if (head.keyword == Keyword::Macro)
        return defineMacro(scanner, head.label);
    if (!head.label.empty()) {
        symbols_.defineLabel(head.label, pass_.address);
        mark(scanner, head.label.substr(head.label.size() > 1 && head.label[0] == '.' ? 1 : 0));
        if (keepsPlaces() && head.word.empty())
            pass_.marks.back().end = static_cast<int>(scanner.position() - text_);
    }
    if (head.keyword >= If && head.keyword <= IfUndefined) {
        openConditions += chooseBranch(scanner, head.keyword) ? 1 : 0;
    } else if (head.keyword >= ElseIf && head.keyword <= EndIf) {
        if (--openConditions < 0)
            scanner.fail("{} has no IF", head.word);
        for (Keyword reached = head.keyword; reached != EndIf;)
            reached = skipBranch(scanner);
    } else if (isInstruction(head.keyword)) {
        mark(scanner, {});
        pass_.address += skipInstruction(scanner, head.word, head.keyword);
    } else if (head.keyword != None) {
        directive(scanner, head);
    } else if (const auto macro = pass_.macros.find(upperCase(head.word)); macro != pass_.macros.end()) {
        expandMacro(scanner, *std::shared_ptr(macro->second));
    } else if (!head.word.empty()) {
        scanner.fail("{:.64} is not a directive or an instruction that Lutin knows", head.word);
    } else if (head.label.empty()) {
        scanner.expected(phrase("a label, a directive or an instruction"));
    }
}

void Reader::directive(Scanner& scanner, const Head& head) {
    switch (head.keyword) {
    case Keyword::Bytes:
    case Keyword::TextWithZero:
    case Keyword::TextWithHighBit:
        return values(scanner, head, 1);
    case Keyword::Words:
        return values(scanner, head, 2);
    case Keyword::Longs:
        return values(scanner, head, 4);
    case Keyword::Space: {
        const int offset = sizeOf(pass_.bytes);
        fill(scanner, setting(scanner, 0, limits::assembledBytes));
        return keepPlace({.kind = SourceValue::Kind::Space, .offset = offset}, head.word.data(), scanner, head);
    }
    case Keyword::Align: {
        const std::int64_t boundary = setting(scanner, 1, 0x10000);
        mark(scanner, {});
        return fill(scanner, (boundary - pass_.address % boundary) % boundary);
    }
    case Keyword::Origin:
        pass_.address = setting(scanner, 0, 0xFFFFFF);
        mark(scanner, {});
        return scanner.skipOperands();
    case Keyword::Assign:
        do
            assign(scanner, {}, upperCase(head.word) == "LET");
        while (scanner.take(','));
        return;
    case Keyword::Include:
    case Keyword::IncludeBinary:
        return include(scanner, head.keyword == Keyword::IncludeBinary);
    case Keyword::Repeat:
        return repeat(scanner, head.word);
    case Keyword::EndBlock:
        scanner.fail("{} ends no macro or repeat", head.word);
    default:
        pass_.ended = head.keyword == Keyword::End;
        pass_.forSdas = pass_.forSdas || head.keyword == Keyword::SdasOnly;
        return scanner.skipOperands();
    }
}

void Reader::mark(const Scanner& scanner, std::string_view label) {
    const int offset = sizeOf(pass_.bytes);
    if (label.empty() && (pass_.marks.empty() || pass_.marks.back().name.empty()))
        return;
    if (!label.empty() && ++pass_.labels > mostLabels)
        refuseLabels(scanner);
    pass_.marks.push_back({std::string(label), offset, scanner.file(), scanner.line()});
}

void Reader::assign(Scanner& scanner, std::string_view name, bool isVariable) {
    if (name.empty()) {
        name = scanner.takeName();
        if (name.empty() || !(scanner.take('=') || scanner.take(',')))
            scanner.expected(phrase("a name and its value"));
    }
    scanner.take('='); // sdas has ==
    Expression expression(scanner, symbols_, pass_.address, !pass_.forSdas);
    const std::int64_t value = expression.evaluate();
    if (expression.doubt().empty())
        symbols_.define(name, value, isVariable);
    if (symbols_.count() > mostLabels)
        refuseLabels(scanner);
}

void Reader::values(Scanner& scanner, const Head& head, int size) {
    const std::int64_t start = pass_.address; // what $ means on the whole line
    const bool dotted = head.word[0] == '.';
    if (head.word == ".text" && scanner.atStatementEnd())
        return; // a section of GNU as
    do {
        const bool hashIsHex = !(dotted && pass_.forSdas);
        Expression expression(scanner, symbols_, start, hashIsHex);
        const char first = scanner.next();
        const char* begin = scanner.position();
        SourceValue place{size == 1 ? SourceValue::Kind::Byte : SourceValue::Kind::Word, hashIsHex,
                          sizeOf(pass_.bytes)};
        if (size == 1 && (first == '"' || first == '\'')) {
            place.kind = SourceValue::Kind::String;
            stringValue(scanner, expression, head.keyword == Keyword::TextWithHighBit);
        } else {
            store(scanner, expression, expression.evaluate(), size);
        }
        if (keepsPlaces() && head.keyword != Keyword::TextWithHighBit)
            keepPlace(place, begin, scanner, head);
    } while (scanner.take(',') && !scanner.atStatementEnd());
    if (head.keyword == Keyword::TextWithZero)
        fill(scanner, 1);
}

/// Arithmetic after a string changes its last character, as in "END"+128.
void Reader::stringValue(Scanner& scanner, Expression& expression, bool withHighBit) {
    const std::string text = scanner.takeString();
    if (text.empty())
        return;
    makeRoom(scanner, sizeOf(text) - 1);
    append(pass_.bytes, asBytes(text).first(text.size() - 1));
    store(scanner, expression, expression.continueFrom(asBytes(text).back() | (withHighBit ? 0x80 : 0)), 1);
}

void Reader::keepPlace(SourceValue value, const char* begin, const Scanner& scanner, const Head& head) {
    value.size = sizeOf(pass_.bytes) - value.offset;
    if (!keepsPlaces() || value.size == 0)
        return;
    // Looking for an operator has taken the scanner past any blanks and block comments.
    std::string_view text(begin, scanner.position());
    const auto trim = [&] { text = text.substr(0, text.find_last_not_of(" \t\f") + 1); };
    for (trim(); text.ends_with("*/") && text.rfind("/*") != std::string_view::npos; trim())
        text = text.substr(0, text.rfind("/*"));
    value.statement = static_cast<int>(head.word.data() - text_);
    value.begin = static_cast<int>(begin - text_);
    value.end = value.begin + sizeOf(text);
    pass_.values.push_back(value);
}

void Reader::store(const Scanner& scanner, const Expression& expression, std::int64_t value, int size) {
    const std::int64_t span = std::int64_t{1} << 8 * size;
    if (!expression.doubt().empty()) {
        const int since = pass_.marks.empty() ? 0 : pass_.marks.back().offset;
        if (pass_.unresolved.empty() || pass_.unresolved.back().offset < since)
            pass_.unresolved.push_back({sizeOf(pass_.bytes), errorAt(scanner, expression.doubt())});
        value = 0;
    } else if ((value < -span / 2 || value >= span) && !pass_.fault) {
        pass_.fault = errorAt(scanner, phrase("{} does not fit {}, which holds {} to {}", value,
                                              size == 1 ? phrase("a byte") : phrase("a word"), -span / 2, span - 1));
    }
    makeRoom(scanner, size);
    for (int index = 0; index < size; ++index)
        pass_.bytes.push_back(static_cast<std::uint8_t>(value >> 8 * index));
}

void Reader::fill(Scanner& scanner, std::int64_t count) {
    const auto value = static_cast<std::uint8_t>(scanner.take(',') ? setting(scanner, -128, 255) : 0);
    makeRoom(scanner, count);
    pass_.bytes.insert(pass_.bytes.end(), count, value);
}

void Reader::makeRoom(const Scanner& scanner, std::int64_t count) {
    if (count > limits::assembledBytes - sizeOf(pass_.bytes))
        scanner.fail("the data passes the limit of {} MiB", limits::assembledBytes >> 20);
    pass_.address += count;
}

std::int64_t Reader::setting(Scanner& scanner, std::int64_t minimum, std::int64_t maximum) {
    Expression expression(scanner, symbols_, pass_.address, !pass_.forSdas);
    const std::int64_t value = expression.evaluate();
    std::string doubt = expression.doubt();
    if (doubt.empty() && (value < minimum || value > maximum))
        doubt = phrase("{} is past the limits here, which are {} to {}", value, minimum, maximum);
    if (doubt.empty())
        return value;
    if (!pass_.fault)
        pass_.fault = errorAt(scanner, std::move(doubt));
    return std::max<std::int64_t>(minimum, 0);
}

Error Reader::errorAt(const Scanner& scanner, std::string cause) const {
    return {files_[scanner.file()], scanner.line(), std::move(cause)};
}

} // namespace lutin::assembler

namespace lutin {

Result<SourceData> parseSource(std::string_view text, const std::string& fileName, bool withPlaces) {
    return assembler::Reader().read(text, fileName, withPlaces);
}

Result<SourceData> readSource(const std::string& path) {
    return readFile(path).and_then([&](const Bytes& content) { return parseSource(asText(content), path); });
}

Result<Bytes> sourceBytes(const std::string& path) {
    auto data = readSource(path);
    if (!data)
        return passOn(data);
    if (!data->unresolved.empty())
        return tl::unexpected(data->unresolved.front().error);
    return std::move(data->bytes);
}

} // namespace lutin
