#pragma once

#include "model/base/phrase.hpp"

#include <stdexcept>
#include <string>

namespace lutin::assembler {

/// Unwinds the recursive descent. It never leaves parseSource.
struct SyntaxError : std::runtime_error {
    SyntaxError(int faultyFile, int faultyLine, const std::string& cause)
        : std::runtime_error(cause), file(faultyFile), line(faultyLine) {}

    int file;
    int line;
};

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr bool isAlphanumeric(char letter) {
    return isDigit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') || letter == '_';
}

/// A place in source text. It is cheap to copy, which is how the reader looks ahead.
class Scanner {
public:
    Scanner(std::string_view text, int file, int line)
        : at_(text.data()), end_(at_ + text.size()), lineStart_(at_), file_(file), line_(line) {}

    int file() const { return file_; }
    int line() const { return line_; }
    const char* position() const { return at_; }
    bool atEnd() const { return at_ == end_; }
    bool inFirstColumn() const { return at_ == lineStart_; }

    /// The text ends as if with line ends.
    char peek(int ahead = 0) const { return ahead < end_ - at_ ? at_[ahead] : '\n'; }
    void advance(int count = 1) { at_ += count; }

    /// Skips blanks and block comments, and returns what follows them.
    char next() {
        const char letter = peek();
        return letter > '/' || letter == ',' ? letter : skipBlanks();
    }
    bool take(char letter) {
        const bool found = next() == letter;
        at_ += found ? 1 : 0;
        return found;
    }

    /// Letters, digits and underscores.
    std::string_view takeAlphanumerics() {
        const char* start = at_;
        while (at_ != end_ && isAlphanumeric(*at_))
            ++at_;
        return {start, at_};
    }
    /// A label or a keyword, or nothing.
    std::string_view takeName();
    /// The text in quotes that starts here, with its escapes resolved.
    std::string takeString();
    /// The text up to the next comma outside brackets and quotes, or to the statement's end.
    std::string_view takeOperand();

    bool atStatementEnd();
    void skipOperands();
    /// Moves on to the next statement. Fails if this one has more in it.
    void finishStatement();

    template <class... Arguments>
    [[noreturn]] void fail(fmt::format_string<Arguments...> cause, Arguments&&... arguments) const {
        throw SyntaxError(file_, line_, phrase(cause, std::forward<Arguments>(arguments)...));
    }
    /// Fails, and quotes what stands here instead.
    [[noreturn]] void expected(std::string_view what);

private:
    char skipBlanks();
    void passLineEnd();
    /// Where the quotes that open here close, or null if they do not on this line.
    const char* closingQuote(bool withEscapes) const;
    char takeEscape();

    const char* at_;
    const char* end_;
    const char* lineStart_;
    int file_;
    int line_;
};

} // namespace lutin::assembler
