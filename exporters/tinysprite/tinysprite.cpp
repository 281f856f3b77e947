#include "exporters/tinysprite/tinysprite.hpp"

#include "exporters/files/text_lines.hpp"
#include "model/base/limits.hpp"

#include <charconv>

namespace lutin {

bool isTinySprite(ByteView file) {
    const TextLines lines(file.first(std::min(sizeOf(file), 256)), {});
    return lines.startsWith("!type") || lines.startsWith("#slot");
}

Result<std::vector<Grid>> readTinySprite(ByteView file, const std::string& fileName) {
    constexpr int side = 16;
    TextLines lines(file, fileName);
    if (lines.accept("!type") && !lines.accept("msx1") && !lines.accept("msx2"))
        lines.expected(phrase("msx1 or msx2"));
    std::vector<Grid> sprites;
    // Real backups repeat slot numbers, so only the order counts.
    while (lines.startsWith("#slot")) {
        if (sizeOf(sprites) == limits::tiles)
            lines.refuse(phrase("has more than the limit of {} sprites", limits::pictures));
        lines.advance();
        Grid& slot = sprites.emplace_back(side, side);
        for (int y = 0; y < side; ++y, lines.advance()) {
            const std::string_view row = lines.current();
            bool valid = sizeOf(row) == side;
            for (int x = 0; valid && x < side; ++x)
                valid = row[x] == '.' ||
                        std::from_chars(&row[x], &row[x] + 1, slot.writableRow(y)[x], 16).ec == std::errc();
            if (!valid)
                lines.expected(phrase("a row of 16 dots and hexadecimal digits"));
        }
    }
    if (!lines.atEnd() || sprites.empty())
        lines.expected("#Slot");
    return lines.finish(std::move(sprites));
}

} // namespace lutin
