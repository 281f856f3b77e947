#include "exporters/assembler/source_writer.hpp"

#include "exporters/export/listing.hpp"

namespace lutin {
namespace {

class SourceWriter {
public:
    SourceWriter(const PlacedTables& tables, const Dialect& dialect, const ExportSettings& settings)
        : dialect_(dialect), settings_(settings), speller_(settings.digits, dialect.hexPrefix, dialect.binaryPrefix),
          labels_(tables) {
        out_.reserve(speller_.roomFor(tables));
        comment(exportBanner);
        if (settings.origin)
            statement(fmt::format(fmt::runtime(dialect.origin), word(*settings.origin)));
        for (const PlacedTable& table : tables)
            writeTable(table);
    }

    std::string take() { return std::move(out_); }

private:
    void writeTable(const PlacedTable& table) {
        out_ += dialect_.lineEnd;
        comment(tableHeading(table));
        for (const auto& [name, value] : table.constants)
            if (labels_.isNew(name))
                out_.append(fmt::format(fmt::runtime(dialect_.constant), name, value)).append(dialect_.lineEnd);
        align(table);
        label(table.label);
        for (const std::string& pointer : table.pointers)
            statement(fmt::format("{} {}", dialect_.wordDirective, pointer));
        if (table.pointers.empty())
            for (const Section& section : table.sections)
                writeSection(table, section);
    }

    void align(const PlacedTable& table) {
        if (settings_.aligned && !table.address)
            statement(dialect_.align);
        else if (table.padding > 0 && dialect_.align.empty())
            statement(fmt::format(".rept {}\n\t{} 0\n\t.endm", table.padding, dialect_.byteDirective));
        else if (table.padding > 0)
            statement(fmt::format("defs {}", table.padding));
    }

    void writeSection(const Table& table, const Section& section) {
        constexpr int longestShortRow = 8;
        const auto lines = speller_.lines(table, section);
        const bool isCode = !section.instruction.empty();
        const bool commentFollows = isCode ? section.label.empty() && section.microseconds == 0
                                           : lines.size() == 1 && section.size <= longestShortRow;
        if (!commentFollows && !section.comment.empty())
            comment(section.comment);
        if (labels_.isNew(section.label))
            label(section.label);
        for (const ByteView bytes : lines) {
            out_ += '\t';
            if (isCode) {
                instruction(section.instruction, bytes);
            } else {
                out_.append(dialect_.byteDirective).push_back(' ');
                speller_.append(out_, bytes);
            }
            if (commentFollows && !section.comment.empty()) {
                out_ += ' ';
                comment(section.comment);
            } else {
                out_ += dialect_.lineEnd;
            }
        }
    }

    void instruction(std::string_view spelling, ByteView bytes) {
        const auto operand = spelling.find('%');
        out_ += spelling.substr(0, operand);
        if (operand == std::string_view::npos)
            return;
        if (spelling.back() == 'r')
            out_ += fmt::format("{}+{}", dialect_.here, sizeOf(bytes) + bytes.back());
        else if (spelling.back() == 'w')
            out_.append(dialect_.immediate).append(word(wordAt(bytes, sizeOf(bytes) - 2)));
        else
            speller_.append(out_.append(dialect_.immediate), bytes.last(1));
    }

    std::string word(int value) const { return fmt::format("{}{:04X}", dialect_.hexPrefix, value); }
    void statement(std::string_view text) { out_.append("\t").append(text).append(dialect_.lineEnd); }
    void label(const std::string& name) { out_.append(name).append(dialect_.labelEnd).append(dialect_.lineEnd); }
    void comment(std::string_view text) {
        out_.append("; ").append(commentText(text, dialect_.plainComments)).append(dialect_.lineEnd);
    }

    const Dialect& dialect_;
    const ExportSettings& settings_;
    ByteSpeller speller_;
    WrittenLabels labels_;
    std::string out_;
};

} // namespace

std::string assemblerSource(const PlacedTables& tables, const Dialect& dialect, const ExportSettings& settings) {
    return SourceWriter(tables, dialect, settings).take();
}

} // namespace lutin
