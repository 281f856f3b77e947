#include "exporters/project_file/rows.hpp"

#include "model/hardware/cpc.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lutin {
namespace {

constexpr int notADigit = 0x100;

constexpr std::string_view rowDigits = "0123456789ABCDEF";

/// A table, since branches on pixels are hard to predict.
constexpr auto rowDigitValues = [] {
    std::array<int, 256> values{};
    values.fill(notADigit);
    for (int value = 0; value < sizeOf(rowDigits); ++value)
        values[rowDigits[value]] = values[rowDigits[value] | 0x20] = value;
    values['.'] = 0;
    return values;
}();

int rowDigit(char digit) {
    return rowDigitValues[static_cast<std::uint8_t>(digit)];
}

struct RowFormat {
    int digits;
    int highest;
    Point smallest;
    Point largest;
};

std::string rowText(ByteView cells, int digits) {
    constexpr std::array<std::string_view, 2> spellings{".", rowDigits};
    std::string text(cells.size() * digits, '.');
    for (int x = 0; x < sizeOf(cells); ++x) {
        const std::string_view spelling = spellings[cells[x] != 0 ? 1 : 0];
        text[x * digits] = spelling[cells[x] >> 4];
        text[x * digits + digits - 1] = spelling[cells[x] & 15];
    }
    return text;
}

void readRow(const Field& field, std::string_view text, const RowFormat& format, std::span<std::uint8_t> cells) {
    if (sizeOf(text) != sizeOf(cells) * format.digits)
        return field.refuse(phrase("has a row of {} characters, not {}", text.size(), sizeOf(cells) * format.digits));
    for (int x = 0; x < sizeOf(cells); ++x) {
        const int value =
            format.digits == 1 ? rowDigit(text[x]) : rowDigit(text[2 * x]) << 4 | rowDigit(text[2 * x + 1]);
        if (value >= notADigit)
            return field.refuse(phrase("has something other than a hexadecimal digit or a dot at x {}", x));
        if (value > format.highest)
            return field.refuse(phrase("has pen {} at x {}, and the mode's last is {}", value, x, format.highest));
        cells[x] = lowByte(value);
    }
}

void transferGrid(const Field& field, Grid& grid, const RowFormat& format) {
    std::vector<std::string> rows;
    for (int y = 0; !field.isReading() && y < grid.height(); ++y)
        rows.push_back(rowText(grid.row(y), format.digits));
    int y = 0;
    field.tall().list(rows, format.smallest.y, format.largest.y, [&](const Field& row, std::string& text) {
        row.text(text);
        const int width = sizeOf(text) / format.digits;
        if (y == 0 && (width < format.smallest.x || width > format.largest.x))
            row.refuse(phrase("must be from {} to {} wide, not {}", format.smallest.x, format.largest.x, width));
        if (!row.isReading() || !row.isPresent())
            return;
        if (y == 0)
            grid = Grid(width, sizeOf(rows));
        readRow(row, text, format, grid.writableRow(y++));
    });
}

std::string bitsText(std::uint8_t bits) {
    std::string text;
    for (int bit = 7; bit >= 0; --bit)
        text += (bits >> bit & 1) != 0 ? '#' : '.';
    return text;
}

std::uint8_t bitsOf(std::string_view text) {
    int bits = 0;
    for (char pixel : text.substr(0, 8))
        bits = bits << 1 | (pixel == '#' ? 1 : 0);
    return lowByte(bits);
}

} // namespace

void transferPens(const Field& field, Grid& pens, int mode) {
    transferGrid(field, pens, {1, cpc::penCount(mode) - 1, {1, 1}, {cpc::screenWidth(mode), cpc::screenLines}});
}

void transferCells(const Field& field, Grid& cells, Point smallest, Point largest) {
    transferGrid(field, cells, {2, 255, smallest, largest});
}

void transferGlyph(const Field& field, tms9918::Glyph& glyph) {
    int y = 0;
    field.tall().list(glyph.pattern, [&](const Field& row, std::uint8_t& pattern) {
        std::uint8_t& colours = glyph.colours[y++];
        std::string text = fmt::format("{} {:02X}", bitsText(pattern), colours);
        row.text(text);
        if (text.size() != 11 || text.find_first_not_of("#.") != 8 || text[8] != ' ' ||
            (rowDigit(text[9]) | rowDigit(text[10])) >= notADigit)
            return row.refuse(phrase("must be eight of # or ., a space and two colours, such as \"##....## F1\""));
        pattern = bitsOf(text);
        colours = lowByte(rowDigit(text[9]) << 4 | rowDigit(text[10]));
    });
}

void transferSpritePattern(const Field& field, tms9918::SpritePattern& pattern) {
    std::array<std::string, 16> rows;
    int y = 0;
    field.tall().list(rows, [&](const Field& row, std::string& text) {
        std::uint8_t& left = pattern.bytes[y];
        std::uint8_t& right = pattern.bytes[16 + y++];
        text = bitsText(left) + bitsText(right);
        row.text(text);
        if (text.size() != 16 || text.find_first_not_of("#.") != std::string::npos)
            return row.refuse(phrase("must have rows of 16 characters, each # or ."));
        left = bitsOf(text);
        right = bitsOf(std::string_view(text).substr(8));
    });
}

} // namespace lutin
