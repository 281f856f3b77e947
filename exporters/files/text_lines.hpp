#pragma once

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <optional>

namespace lutin {

/// UTF-8 without a byte-order mark.
std::string decodedText(ByteView bytes);

/// The lines of a text that hold something, without the space around them.
///
/// It keeps the first fault and then stands at the end, so that a caller checks once.
class TextLines {
public:
    TextLines(ByteView bytes, std::string fileName);
    TextLines(const TextLines&) = delete;
    TextLines& operator=(const TextLines&) = delete;

    /// Empty at the end.
    std::string_view current() const { return current_; }
    bool atEnd() const { return current_.empty(); }
    void advance();

    /// In any letter case.
    bool startsWith(std::string_view word) const;
    /// Takes the line if it is `word`, in any letter case.
    bool accept(std::string_view word);
    /// Takes a line that must be a number from 0 to `maximum`. `what` names it in the fault.
    std::uint8_t number(int maximum, std::string_view what);

    /// Says that the current line should have been something else.
    void expected(std::string_view what);
    void refuse(std::string cause);
    template <class T>
    Result<T> finish(T value) const {
        return fault_ ? Result<T>(tl::unexpected(*fault_)) : Result<T>(std::move(value));
    }

private:
    std::string text_;
    std::string fileName_;
    std::string_view rest_;
    std::string_view current_;
    int line_ = 0;
    std::optional<Error> fault_;
};

} // namespace lutin
