#include "exporters/assembler/scanner.hpp"

#include <algorithm>
#include <charconv>

namespace lutin::assembler {
namespace {

constexpr bool isLineEnd(char letter) {
    return letter == '\n' || letter == '\r';
}

/// Bytes above 127 are letters, since some assemblers take accented labels.
constexpr bool isNameLetter(char letter) {
    return isAlphanumeric(letter) || letter == '.' || letter == '@' || letter == '?' || (letter & 0x80) != 0;
}

/// The no-break space and the ideographic space, which come with text pasted from a page or typed in Japanese.
int wideBlankLength(std::string_view text) {
    if (text.starts_with("\u00A0"))
        return 2;
    return text.starts_with("\u3000") ? 3 : 0;
}

} // namespace

char Scanner::skipBlanks() {
    for (;;) {
        const char letter = peek();
        if (letter == ' ' || letter == '\t' || letter == '\f') {
            ++at_;
        } else if (letter == '/' && peek(1) == '*') {
            const auto length = std::string_view(at_, end_).find("*/", 2);
            if (length == std::string_view::npos)
                fail("this /* comment is never closed");
            line_ += static_cast<int>(std::count(at_, at_ + length, '\n'));
            at_ += length + 2;
        } else if ((letter & 0x80) != 0 && wideBlankLength({at_, end_}) > 0) {
            at_ += wideBlankLength({at_, end_});
        } else {
            return letter;
        }
    }
}

std::string_view Scanner::takeName() {
    if (!isNameLetter(next()))
        return {};
    const char* start = at_;
    if (isDigit(peek())) {
        // Only sdas's "1$" and the "1:" of others start with a digit.
        int length = 1;
        while (isDigit(peek(length)))
            ++length;
        at_ += peek(length) == '$' || peek(length) == ':' ? length : 0;
        at_ += at_ != start && peek() == '$' ? 1 : 0;
        return {start, at_};
    }
    while (isNameLetter(peek()) && ((peek() & 0x80) == 0 || wideBlankLength({at_, end_}) == 0))
        ++at_;
    if (constexpr int longestName = 255; at_ - start > longestName)
        fail("a name is longer than the limit of {} letters", longestName);
    return {start, at_};
}

const char* Scanner::closingQuote(bool withEscapes) const {
    const char quote = peek();
    for (int ahead = 1; !isLineEnd(peek(ahead)); ++ahead) {
        const bool doubled = quote == '\'' && peek(ahead) == quote && peek(ahead + 1) == quote;
        if (doubled || (withEscapes && peek(ahead) == '\\' && !isLineEnd(peek(ahead + 1))))
            ++ahead;
        else if (peek(ahead) == quote)
            return at_ + ahead;
    }
    return nullptr;
}

char Scanner::takeEscape() {
    constexpr std::string_view names = "abtnvfre\\\"'?";
    constexpr std::string_view meanings = "\a\b\t\n\v\f\r\x1B\\\"'?";
    if (const auto index = names.find(peek()); index != std::string_view::npos) {
        ++at_;
        return meanings[index];
    }
    const bool hex = (peek() | 0x20) == 'x';
    std::uint8_t code = 0;
    const auto [stop, fault] =
        std::from_chars(at_ + (hex ? 1 : 0), at_ + std::min<std::ptrdiff_t>(3, end_ - at_), code, hex ? 16 : 8);
    if (fault != std::errc())
        fail("assemblers differ on what this backslash in a string means; write \\\\ for a backslash");
    at_ = stop;
    return static_cast<char>(code);
}

std::string Scanner::takeString() {
    const char quote = peek();
    // Maxam has no escapes, so a string that only closes without them is read its way.
    const bool withEscapes = quote == '"' && closingQuote(true) != nullptr;
    const char* close = closingQuote(withEscapes);
    if (close == nullptr)
        fail("this string is never closed");
    std::string text;
    for (++at_; at_ < close;) {
        const char letter = *at_++;
        text += withEscapes && letter == '\\' ? takeEscape() : letter;
        at_ += letter == quote ? 1 : 0;
    }
    at_ = close + 1;
    return text;
}

std::string_view Scanner::takeOperand() {
    next();
    const char* start = at_;
    const char* stop = at_;
    for (int depth = 0; !atStatementEnd() && (depth > 0 || peek() != ','); stop = ++at_) {
        const char letter = peek();
        depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        // The quote of AF' opens nothing.
        if (letter != '"' && (letter != '\'' || (at_ > start && isAlphanumeric(at_[-1]))))
            continue;
        const char* close = closingQuote(letter == '"');
        close = close != nullptr ? close : closingQuote(false);
        if (close == nullptr)
            fail("this string is never closed");
        at_ = close;
    }
    return {start, stop};
}

bool Scanner::atStatementEnd() {
    const char letter = next();
    // z88dk parts statements with a backslash, and GNU as starts a macro's parameter with one.
    return isLineEnd(letter) || letter == ';' || letter == ':' || (letter == '/' && peek(1) == '/') ||
           (letter == '\\' && !isAlphanumeric(peek(1)));
}

void Scanner::skipOperands() {
    do
        takeOperand();
    while (take(','));
}

void Scanner::finishStatement() {
    if (!atStatementEnd())
        expected(phrase("a comma or the end of the line"));
    if (peek() == ':' || peek() == '\\')
        ++at_;
    else
        passLineEnd();
}

void Scanner::passLineEnd() {
    at_ = std::find_if(at_, end_, isLineEnd);
    if (atEnd())
        return;
    at_ += peek() == '\r' && end_ - at_ > 1 && at_[1] == '\n' ? 2 : 1;
    lineStart_ = at_;
    ++line_;
}

void Scanner::expected(std::string_view what) {
    const auto printable = [](char letter) { return letter > ' ' && letter < 127; };
    if (atStatementEnd())
        fail("expected {} before the end of the line", what);
    if (!printable(peek()))
        fail("expected {}, not the byte 0x{:02X}", what, static_cast<std::uint8_t>(peek()));
    fail("expected {}, not \"{:.20}\"", what, std::string_view(at_, std::find_if_not(at_, end_, printable)));
}

} // namespace lutin::assembler
