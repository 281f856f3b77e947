#include "app/gui/canvas/surface.hpp"

#include "model/project/screens.hpp"

#include <QObject>

namespace lutin::gui {

Surface twoColourSurface(const Project& shown, const std::function<MsxScreen(const Project&)>& rows) {
    constexpr std::uint8_t black = 1;
    const auto bytes = [&shown, rows] {
        const MsxScreen screen = rows(shown);
        Grid pairs(2 * screen.patterns.width(), screen.patterns.height());
        for (int y = 0; y < pairs.height(); ++y) {
            const auto row = pairs.writableRow(y);
            for (int x = 0; x < pairs.width(); ++x)
                row[x] = (x % 2 == 0 ? screen.patterns : screen.colours).at(x / 2, y);
        }
        return pairs;
    };
    return {.pixels = [rows](const Project& project) { return msxScreenPixels(rows(project)); },
            .bytes = bytes,
            .bytesPerGroup = 2,
            .bytesTitle = QObject::tr("Pattern, colour"),
            .blank = black,
            .clashes = true};
}

Surface cpcSurface(const Project& shown, const std::function<Grid(const Project&)>& pens) {
    return {.pixels = pens,
            .bytes = [&shown, pens] { return cpc::pack(pens(shown), shown.cpc.mode); },
            .bytesTitle = QObject::tr("Bytes")};
}

int groupWidth(const Project& project) {
    return project.machine == Machine::Cpc ? cpc::pixelsPerByte(project.cpc.mode) : 8;
}

} // namespace lutin::gui
