#include "exporters/export/listing.hpp"

#include "exporters/assembler/labels.hpp"

#include <QString>

namespace lutin {

ByteSpeller::ByteSpeller(Digits digits, std::string_view hexPrefix, std::string_view binaryPrefix)
    : mostOnALine_(digits == Digits::Binary ? 16 : 32) {
    for (int byte = 0; byte < sizeOf(spellings_); ++byte) {
        if (digits == Digits::Decimal)
            spellings_[byte] = std::to_string(byte);
        else if (digits == Digits::Hex)
            spellings_[byte] = fmt::format("{}{:02X}", hexPrefix, byte);
        else
            spellings_[byte] = fmt::format("{}{:08b}", binaryPrefix, byte);
    }
}

void ByteSpeller::append(std::string& text, ByteView bytes) const {
    for (std::uint8_t byte : bytes)
        text.append(spellings_[byte]).push_back(',');
    text.pop_back();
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
