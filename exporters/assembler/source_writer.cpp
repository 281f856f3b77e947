#include "exporters/assembler/source_writer.hpp"

#include "exporters/assembler/labels.hpp"

#include <QString>

#include <set>

namespace lutin {
namespace {

class SourceWriter {
public:
    explicit SourceWriter(const Dialect& dialect) : dialect_(dialect) {}

    std::string write(const Tables& tables) {
        for (const Table& table : tables)
            labels_.insert(upperCase(table.label));
        comment("Exported by Lutin. The next export overwrites this file.");
        for (const Table& table : tables)
            writeTable(table);
        return std::move(out_);
    }

private:
    void writeTable(const Table& table) {
        out_ += dialect_.lineEnd;
        comment(
            fmt::format("{} ({} byte{})", table.description, table.bytes.size(), table.bytes.size() == 1 ? "" : "s"));
        label(table.label);
        for (const Section& section : table.sections) {
            const ByteView bytes = ByteView(table.bytes).subspan(section.offset, section.size);
            const bool isOneLine = !bytes.empty() && section.size <= std::min(section.rowBytes, longestShortRow);
            if (!isOneLine && !section.comment.empty())
                comment(section.comment);
            if (!section.label.empty() && labels_.insert(upperCase(section.label)).second)
                label(section.label);
            if (isOneLine)
                line(bytes, section.comment);
            else
                rows(bytes, std::max(section.rowBytes, 1));
        }
    }

    /// A long row is split into even lines.
    void rows(ByteView bytes, int rowBytes) {
        const int lines = (rowBytes + mostOnALine - 1) / mostOnALine;
        const int lineBytes = (rowBytes + lines - 1) / lines;
        for (int row = 0; row < sizeOf(bytes); row += rowBytes) {
            const int end = std::min(row + rowBytes, sizeOf(bytes));
            for (int start = row; start < end; start += lineBytes)
                line(bytes.subspan(start, std::min(lineBytes, end - start)), {});
        }
    }

    void line(ByteView bytes, const std::string& remark) {
        constexpr std::string_view hex = "0123456789ABCDEF";
        out_.append("\t").append(dialect_.byteDirective);
        char separator = ' ';
        for (std::uint8_t byte : bytes) {
            out_ += std::exchange(separator, ',');
            for (char letter : dialect_.hexPrefix)
                out_ += letter;
            out_ += hex[byte >> 4];
            out_ += hex[byte & 15];
        }
        if (remark.empty()) {
            out_ += dialect_.lineEnd;
            return;
        }
        out_ += ' ';
        comment(remark);
    }

    void label(const std::string& name) { out_.append(name).append(dialect_.labelEnd).append(dialect_.lineEnd); }

    /// Whatever the text holds, it stays one comment on one line. Some assemblers join lines at a backslash.
    void comment(const std::string& text) {
        QString safe = QString::fromStdString(text).left(longestComment);
        for (QChar& letter : safe) {
            if (letter == u'\\' || !(letter.isPrint() || letter.isSurrogate()))
                letter = u' ';
            else if (dialect_.plainComments && (letter == u':' || letter.unicode() > 126))
                letter = letter == u':' ? u',' : u'?';
        }
        out_.append("; ").append(safe.trimmed().toStdString()).append(dialect_.lineEnd);
    }

    // With these, no line passes Maxam's 255 characters.
    static constexpr int mostOnALine = 32;
    static constexpr int longestShortRow = 8;
    static constexpr int longestComment = 200;

    const Dialect& dialect_;
    std::set<std::string> labels_;
    std::string out_;
};

} // namespace

std::string assemblerSource(const Tables& tables, const Dialect& dialect) {
    return SourceWriter(dialect).write(tables);
}

} // namespace lutin
