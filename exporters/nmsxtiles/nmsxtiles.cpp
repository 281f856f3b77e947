#include "exporters/nmsxtiles/nmsxtiles.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/files/named_file.hpp"
#include "exporters/files/text_lines.hpp"
#include "model/base/limits.hpp"

#include <QFileInfo>
#include <QRegularExpression>

namespace lutin::nmsxtiles {
namespace {

using tms9918::screenColumns;
using tms9918::screenRows;

constexpr int mostScreensASide = 100;

tms9918::Glyph readGlyph(TextLines& lines) {
    tms9918::Glyph glyph;
    for (const int shift : {0, 4})
        for (std::uint8_t& colours : glyph.colours)
            colours |= lowByte(lines.number(15, later("a colour")) << shift);
    for (std::uint8_t& row : glyph.pattern)
        for (int x = 0; x < 8; ++x)
            row = lowByte(row << 1 | lines.number(1, later("a pixel")));
    return glyph;
}

/// The project's ONEBANK line is often wrong, so the banks that are here count.
void readBanks(TextLines& lines, Content& content) {
    content.video.banks.clear();
    while (content.video.banks.size() < 3 && lines.accept(fmt::format("BANK{}", content.video.banks.size())))
        std::ranges::generate(content.video.banks.emplace_back(), [&] { return readGlyph(lines); });
    if (content.video.banks.size() % 2 == 0)
        lines.expected(fmt::format("BANK{}", content.video.banks.size()));
}

void readScreens(TextLines& lines, Content& content) {
    static const QRegularExpression heading(R"(^SCREEN(?:-(\d{1,2})-(\d{1,2}))?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::map<Point, Bytes> screens;
    Point size{1, 1};
    while (lines.startsWith("SCREEN")) {
        const auto match = heading.match(QString::fromUtf8(lines.current().data(), sizeOf(lines.current())));
        if (!match.hasMatch())
            return lines.expected("SCREEN-x-y");
        lines.advance();
        const Point place{match.captured(1).toInt(), match.captured(2).toInt()};
        size = {std::max(size.x, place.x + 1), std::max(size.y, place.y + 1)};
        screens[place].resize(screenColumns * screenRows);
        std::ranges::generate(screens[place], [&] { return lines.number(255, later("a tile")); });
    }
    if (lines.accept("MAP WIDTH-HEIGHT"))
        size = {std::max<int>(1, lines.number(mostScreensASide, later("the width"))),
                std::max<int>(1, lines.number(mostScreensASide, later("the height")))};
    content.video.names = Grid(size.x * screenColumns, size.y * screenRows);
    for (const auto& [place, names] : screens)
        for (int y = 0; place.x < size.x && place.y < size.y && y < screenRows; ++y)
            std::copy_n(names.begin() + y * screenColumns, screenColumns,
                        content.video.names.writableRow(place.y * screenRows + y).begin() + place.x * screenColumns);
}

/// A set is up to four planes, each of one colour, with the first in front.
void readSpriteSets(TextLines& lines, Content& content) {
    constexpr int side = 16;
    constexpr int mostSets = 4096;
    for (int sets = 0; lines.startsWith("SET"); ++sets) {
        if (sets == mostSets || sizeOf(content.sprites) > limits::tiles)
            return lines.refuse(phrase("has more than the limit of {} sprites", limits::pictures));
        lines.advance();
        Grid sprite(side, side);
        while (lines.startsWith("SPRITE")) {
            lines.advance();
            const std::uint8_t colour = lines.number(15, later("a colour"));
            for (int pixel = 0; pixel < side * side; ++pixel)
                if (lines.number(1, later("a pixel")) != 0 && sprite.at(pixel % side, pixel / side) == 0)
                    sprite.set(pixel % side, pixel / side, colour);
        }
        if (!sprite.allZero())
            content.sprites.push_back(sprite);
    }
}

/// The palette is left out: it only sets how the editor shows the MSX1's fixed colours.
std::vector<std::string> namedParts(TextLines& lines) {
    std::vector<std::string> names;
    while (!lines.atEnd() && !lines.accept("END")) {
        if (!lines.accept("SCREEN") && !lines.accept("TILES"))
            lines.advance();
        else if (lines.current() != "TILES" && lines.current() != "ONEBANK" && lines.current() != "ALLBANKS")
            names.emplace_back(lines.current());
        if (names.size() > 2)
            lines.refuse(phrase("names more than a tile file and a screen file"));
    }
    if (names.empty())
        lines.refuse(phrase("names neither a tile file nor a screen file"));
    return names;
}

/// Returns the files that a project names.
Result<std::vector<std::string>> readPart(const std::string& path, Content& content) {
    const auto file = readFile(path);
    if (!file)
        return passOn(file);
    TextLines lines(*file, path);
    if (lines.accept("PROJECT"))
        return lines.finish(namedParts(lines));
    if (lines.accept("TILES"))
        readBanks(lines, content);
    else if (lines.accept("SPRITES"))
        readSpriteSets(lines, content);
    else if (lines.startsWith("SCREEN"))
        readScreens(lines, content);
    else if (lines.accept("PALETTE"))
        return std::vector<std::string>();
    else
        lines.expected(phrase("PROJECT, TILES, SCREEN or SPRITES"));
    if (!lines.atEnd())
        lines.expected(phrase("the end"));
    return lines.finish(std::vector<std::string>());
}

} // namespace

bool recognises(ByteView file) {
    TextLines lines(file.first(std::min(sizeOf(file), 256)), {});
    return lines.startsWith("SCREEN-") || lines.accept("PROJECT") || lines.accept("TILES") || lines.accept("SCREEN") ||
           lines.accept("SPRITES") || lines.accept("PALETTE");
}

Result<Content> read(const std::string& path) {
    Content content;
    auto parts = readPart(path, content);
    if (!parts)
        return passOn(parts);
    const std::string tiles = QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString() + ".til";
    if (content.video.names.width() > 0 && findFile(statedPath(path, tiles)))
        parts->push_back(tiles);
    for (const std::string& name : *parts)
        if (const auto done = readPart(findNamedFile(path, name), content); !done)
            return passOn(done);
    return content;
}

} // namespace lutin::nmsxtiles
