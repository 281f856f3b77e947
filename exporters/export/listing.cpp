#include "exporters/export/listing.hpp"

#include "exporters/assembler/labels.hpp"

#include <QString>

#include <cstring>

namespace lutin {

ByteSpeller::ByteSpeller(Digits digits, std::string_view hexPrefix, std::string_view binaryPrefix)
    : mostOnALine_(digits == Digits::Binary ? 16 : 32) {
    for (int byte = 0; byte < sizeOf(spellings_); ++byte) {
        char* first = spellings_[byte].letters.data();
        const char* end = digits == Digits::Decimal ? fmt::format_to(first, "{},", byte)
                          : digits == Digits::Hex   ? fmt::format_to(first, "{}{:02X},", hexPrefix, byte)
                                                    : fmt::format_to(first, "{}{:08b},", binaryPrefix, byte);
        spellings_[byte].size = static_cast<std::uint8_t>(end - first);
    }
}

void ByteSpeller::append(std::string& text, ByteView bytes) const {
    const std::size_t start = text.size();
    text.resize(start + bytes.size() * sizeof(Spelling));
    char* end = text.data() + start;
    for (std::uint8_t byte : bytes) {
        std::memcpy(end, &spellings_[byte], sizeof(Spelling));
        end += spellings_[byte].size;
    }
    text.resize(end - 1 - text.data());
}

std::size_t ByteSpeller::roomFor(const PlacedTables& tables) const {
    std::size_t bytes = 0;
    for (const Table& table : tables)
        bytes += table.bytes.size();
    return bytes * (spellings_.back().size + 2);
}

std::vector<ByteView> ByteSpeller::lines(const Table& table, const Section& section) const {
    const ByteView bytes = ByteView(table.bytes).subspan(section.offset, section.size);
    const int rowBytes = std::max(section.rowBytes, 1);
    const int linesToARow = (rowBytes + mostOnALine_ - 1) / mostOnALine_;
    const int lineBytes = (rowBytes + linesToARow - 1) / linesToARow;
    std::vector<ByteView> lines;
    for (int row = 0; row < sizeOf(bytes); row += rowBytes) {
        const int end = std::min(row + rowBytes, sizeOf(bytes));
        for (int start = row; start < end; start += lineBytes)
            lines.push_back(bytes.subspan(start, std::min(lineBytes, end - start)));
    }
    return lines;
}

std::string commentText(std::string_view text, bool plain) {
    constexpr int longestComment = 150;
    QString safe = QString::fromUtf8(text.data(), std::ssize(text)).left(longestComment);
    for (QChar& letter : safe) {
        if (letter == u'\\' || !(letter.isPrint() || letter.isSurrogate()))
            letter = u' ';
        else if (plain && (letter == u':' || letter == u'|' || letter.unicode() > 126))
            letter = letter == u':' ? u',' : u'?';
    }
    // To C, this trigraph is a backslash.
    return safe.replace("?\?/", "?? /").trimmed().toStdString();
}

std::string tableHeading(const Table& table) {
    return fmt::format("{} ({} byte{})", table.description, table.bytes.size(), table.bytes.size() == 1 ? "" : "s");
}

WrittenLabels::WrittenLabels(const PlacedTables& tables) {
    for (const Table& table : tables)
        labels_.insert(upperCase(table.label));
}

bool WrittenLabels::isNew(const std::string& label) {
    return !label.empty() && labels_.insert(upperCase(label)).second;
}

} // namespace lutin
