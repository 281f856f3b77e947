#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/reader.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/files/named_file.hpp"
#include "model/base/limits.hpp"

namespace lutin::assembler {
namespace {

constexpr std::int64_t anyValue = 0xFFFFFFFF;

/// Replaces whole words. rasm writes a parameter as {name}, and GNU as writes it as \name.
std::string substitute(std::string_view body, const std::vector<std::string>& parameters,
                       const std::vector<std::string_view>& arguments) {
    std::string text;
    bool inString = false;
    for (Scanner scanner(body, 0, 0); !scanner.atEnd() && text.size() <= limits::fileBytes;) {
        const std::string_view word = scanner.takeAlphanumerics();
        if (word.empty()) {
            inString = scanner.peek() != '\n' && inString != (scanner.peek() == '"');
            text += scanner.peek();
            scanner.advance();
            continue;
        }
        const char before = text.empty() ? ' ' : text.back();
        const auto index = std::ranges::find(parameters, word) - parameters.begin();
        const bool isLiteral = inString || before == '#' || before == '$' || before == '&' || before == '\'';
        if (index == sizeOf(parameters) || isLiteral) {
            text += word;
            continue;
        }
        const bool braced = before == '{' && scanner.peek() == '}';
        if (braced || before == '\\')
            text.pop_back();
        scanner.advance(braced ? 1 : 0);
        text += index < sizeOf(arguments) ? arguments[index] : "";
    }
    return text;
}

void checkText(const Scanner& scanner, std::int64_t addedBytes) {
    if (addedBytes > limits::fileBytes)
        scanner.fail("files, macros and repeats add more text than the limit of {} MiB", limits::fileBytes >> 20);
}

} // namespace

bool Reader::chooseBranch(Scanner& scanner, Keyword keyword) {
    using enum Keyword;
    for (; keyword != EndIf; keyword = skipBranch(scanner)) {
        const bool byName = keyword == IfDefined || keyword == IfUndefined;
        const bool holds = keyword == Else || (byName ? symbols_.isDefined(scanner.takeName())
                                                      : setting(scanner, -anyValue, anyValue) != 0);
        if (holds != (keyword == IfNot || keyword == IfUndefined))
            return true;
    }
    return false;
}

Keyword Reader::skipBranch(Scanner& scanner) {
    using enum Keyword;
    const Scanner start = scanner;
    for (int depth = 0; !scanner.atEnd();) {
        scanner.skipOperands();
        scanner.finishStatement();
        const Keyword keyword = takeHead(scanner).keyword;
        if (depth == 0 && keyword >= ElseIf && keyword <= EndIf)
            return keyword;
        depth += (keyword >= If && keyword <= IfUndefined ? 1 : 0) - (keyword == EndIf ? 1 : 0);
    }
    start.fail("this IF has no ENDIF");
}

std::string_view Reader::takeBlock(Scanner& scanner) {
    const Scanner start = scanner;
    for (int depth = 1; !scanner.atEnd(); scanner.skipOperands()) {
        scanner.finishStatement();
        const Head head = takeHead(scanner);
        depth += head.keyword == Keyword::Repeat || head.keyword == Keyword::Macro ? 1 : 0;
        if (head.keyword == Keyword::EndBlock && --depth == 0)
            return {start.position(), head.word.data()};
    }
    start.fail("this macro or repeat is never ended");
}

void Reader::repeat(Scanner& scanner, std::string_view word) {
    constexpr int leastRoundBytes = 6; // even an empty round takes time
    const std::int64_t count = setting(scanner, 0, limits::assembledBytes);
    const std::string_view counter = scanner.take(',') ? scanner.takeName() : std::string_view();
    // rasm's REPEAT counts from 1, and the REPT of others from 0.
    const std::int64_t usualFirst = upperCase(word) == "REPEAT" ? 1 : 0;
    const std::int64_t first = scanner.take(',') ? setting(scanner, -0xFFFF, 0xFFFF) : usualFirst;
    const std::int64_t step = scanner.take(',') ? setting(scanner, -0xFFFF, 0xFFFF) : 1;
    const Scanner start = scanner;
    const std::string_view body = takeBlock(scanner);
    countExpansion(start, count * std::max(sizeOf(body), leastRoundBytes));
    const std::int64_t before = pass_.expandedText;
    for (std::int64_t round = 0; round < count && !pass_.ended; ++round) {
        // Far beyond any real source, the rounds so far are taken to show what the rest would add.
        if (const std::int64_t added = pass_.expandedText - before; added > limits::fileBytes / 32)
            checkText(start, pass_.expandedText + added / round * (count - round));
        if (!counter.empty())
            symbols_.define(counter, (first + round * step) % anyValue, true);
        run(Scanner(body, start.file(), start.line()));
    }
}

void Reader::defineMacro(Scanner& scanner, std::string_view label) {
    const std::string_view name = label.empty() ? scanner.takeName() : label;
    if (name.empty())
        scanner.expected(phrase("the macro's name"));
    Macro macro{.file = scanner.file(), .line = scanner.line()};
    for (scanner.take(','); !scanner.atStatementEnd(); scanner.take(',')) {
        if (sizeOf(macro.parameters) == limits::nesting)
            scanner.fail("a macro takes up to {} parameters", limits::nesting);
        if (macro.parameters.emplace_back(scanner.takeName()).empty())
            scanner.expected(phrase("a parameter's name"));
    }
    macro.body = takeBlock(scanner);
    pass_.macros[upperCase(name)] = std::make_shared<const Macro>(std::move(macro));
}

void Reader::expandMacro(Scanner& scanner, const Macro& macro) {
    std::vector<std::string_view> arguments;
    do
        arguments.push_back(scanner.takeOperand());
    while (sizeOf(arguments) < sizeOf(macro.parameters) && scanner.take(','));
    const std::string text = substitute(macro.body, macro.parameters, arguments);
    countExpansion(scanner, std::max(sizeOf(text), sizeOf(macro.body)));
    run(Scanner(text, macro.file, macro.line));
}

const Reader::Included& Reader::includedFile(Scanner& scanner) {
    constexpr int mostFiles = 4096;
    std::pair key(scanner.file(), std::string(scanner.takeOperand()));
    if (const auto known = included_.find(key); known != included_.end())
        return known->second;
    std::string name = key.second;
    // sdas may put the name between slashes.
    if (name.size() > 2 && name.starts_with('/') && name.ends_with('/'))
        name = name.substr(1, name.size() - 2);
    std::erase_if(name, [](char letter) { return letter == '"' || letter == '\''; });
    const std::string stated = statedPath(files_[scanner.file()], name);
    const std::string path = findFile(stated).value_or(stated);
    auto content = readFile(path);
    if (!content)
        scanner.fail("{}", content.error().text());
    includedBytes_ += sizeOf(*content);
    if (sizeOf(included_) == mostFiles || includedBytes_ > 2 * limits::fileBytes)
        scanner.fail("the included files pass the limit of {} files or {} MiB", mostFiles, 2 * limits::fileBytes >> 20);
    const int file = static_cast<int>(std::ranges::find(files_, path) - files_.begin());
    if (file == sizeOf(files_))
        files_.push_back(path);
    return included_[std::move(key)] = {std::move(*content), file};
}

void Reader::include(Scanner& scanner, bool isBinary) {
    const Included& included = includedFile(scanner);
    const ByteView content = included.content;
    if (!isBinary) {
        countExpansion(scanner, sizeOf(content));
        runFile(asText(content), included.file);
        pass_.ended = false;
        return;
    }
    const std::int64_t skipped = scanner.take(',') ? setting(scanner, 0, sizeOf(content)) : 0;
    const std::int64_t rest = sizeOf(content) - skipped;
    const std::int64_t length = scanner.take(',') ? setting(scanner, 0, rest) : rest;
    makeRoom(scanner, length);
    append(pass_.bytes, content.subspan(skipped, length));
}

void Reader::countExpansion(const Scanner& scanner, std::int64_t textBytes) {
    if (pass_.depth == limits::nesting)
        scanner.fail("files, macros and repeats are nested deeper than the limit of {}", limits::nesting);
    constexpr int mostExpansions = 1'000'000;
    if (++pass_.expansions > mostExpansions)
        scanner.fail("files, macros and repeats are used more often than the limit of {}", mostExpansions);
    checkText(scanner, pass_.expandedText += textBytes);
}

} // namespace lutin::assembler
