#include "exporters/files/text_lines.hpp"

#include "exporters/files/file_io.hpp"

#include <QStringDecoder>

#include <charconv>

namespace lutin {

std::string decodedText(ByteView bytes) {
    const QByteArrayView text(bytes.data(), std::ssize(bytes));
    return QString(QStringDecoder(QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8))(text))
        .toStdString();
}

TextLines::TextLines(ByteView bytes, std::string fileName)
    : text_(decodedText(bytes)), fileName_(std::move(fileName)), rest_(text_) {
    advance();
}

void TextLines::advance() {
    constexpr std::string_view space = " \t\x1A";
    current_ = {};
    while (current_.empty() && !rest_.empty()) {
        current_ = {rest_.begin(),
                    std::ranges::find_if(rest_, [](char letter) { return letter == '\r' || letter == '\n'; })};
        rest_.remove_prefix(current_.size());
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
        current_.remove_prefix(std::min(current_.size(), current_.find_first_not_of(space)));
        current_ = current_.substr(0, current_.find_last_not_of(space) + 1);
        ++line_;
    }
}

bool TextLines::startsWith(std::string_view word) const {
    return current_.size() >= word.size() && qstrnicmp(current_.data(), word.data(), word.size()) == 0;
}

bool TextLines::accept(std::string_view word) {
    const bool found = current_.size() == word.size() && startsWith(word);
    if (found)
        advance();
    return found;
}

std::uint8_t TextLines::number(int maximum, std::string_view what) {
    int value = -1;
    const char* end = current_.data() + current_.size();
    if (std::from_chars(current_.data(), end, value).ptr == end && value >= 0 && value <= maximum) {
        advance();
        return lowByte(value);
    }
    if (!fault_)
        expected(phrase("{} from 0 to {}", localised(what), maximum));
    return 0;
}

void TextLines::expected(std::string_view what) {
    refuse(atEnd() ? phrase("ends where {} should be", what)
                   : phrase("has \"{}\" where {} should be", current_.substr(0, 40), what));
}

void TextLines::refuse(std::string cause) {
    if (!fault_)
        fault_ = Error{fileName_, line_, std::move(cause)};
    current_ = rest_ = {};
}

} // namespace lutin
