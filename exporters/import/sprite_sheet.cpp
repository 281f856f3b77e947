#include "exporters/import/sprite_sheet.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/import/ink_choice.hpp"
#include "model/base/limits.hpp"
#include "model/project/sprite_edits.hpp"

#include <QBuffer>
#include <QImageReader>

namespace lutin {
namespace {

struct Sheet {
    std::string path;
    QImage image; ///< ARGB32
    Point cell;

    int columns() const { return image.width() / cell.x; }
    int cellCount() const { return columns() * (image.height() / cell.y); }
    std::span<const QRgb> row(int y) const {
        return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
    }
    /// What the `source` of each of its sprites starts with; the cell's number follows.
    std::string sourcePrefix() const { return fileNameOf(path) + '#'; }
};

bool isSeeThrough(QRgb pixel) {
    return qAlpha(pixel) < 128;
}

Result<> checkSheetSize(const std::string& path, QSize size, Point cell, int mode) {
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return failureAt(path, 0, "is {}x{}, and the limit is {} pixels a side", size.width(), size.height(),
                         limits::imageSide);
    if (cell.x < 1 || cell.y < 1 || cell.x > cpc::screenWidth(mode) || cell.y > cpc::screenLines)
        return failureAt(path, 0, "a sprite of {}x{} does not fit the {}x{} screen of mode {}; give another cell size",
                         cell.x, cell.y, cpc::screenWidth(mode), cpc::screenLines, mode);
    if (size.width() % cell.x != 0 || size.height() % cell.y != 0)
        return failureAt(path, 0, "is {}x{}, which is not a whole number of {}x{} cells", size.width(), size.height(),
                         cell.x, cell.y);
    if (const int cells = size.width() / cell.x * (size.height() / cell.y); cells > limits::pictures)
        return failureAt(path, 0, "has {} cells, and the limit is {} sprites", cells, limits::pictures);
    return {};
}

Result<Sheet> readSheet(const std::string& path, std::optional<Point> wantedCell, int mode) {
    const auto content = readFile(path);
    if (!content)
        return passOn(content);
    QByteArray data = QByteArray::fromRawData(asText(*content).data(), sizeOf(*content));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, "png");
    const QSize size = reader.canRead() ? reader.size() : QSize();
    if (size.isEmpty())
        return failureAt(path, 0, "is not a PNG picture, or is damaged");
    const Point cell = wantedCell.value_or(Point{size.width(), size.height()});
    if (const auto fits = checkSheetSize(path, size, cell, mode); !fits)
        return passOn(fits);
    QImageReader::setAllocationLimit(0); // the size has been checked against our own limits
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        return failureAt(path, 0, "is a damaged PNG picture");
    return Sheet{path, std::move(image), cell};
}

/// The pens of the pictures that an import leaves in place.
std::bitset<16> pensKept(const Project& project, const std::vector<Sheet>& sheets) {
    std::bitset<16> pens;
    const auto add = [&](const Grid& picture) {
        for (std::uint8_t pen : picture.cells())
            pens.set(pen);
    };
    for (const Sprite& sprite : project.cpc.sprites) {
        const bool replaced = std::ranges::any_of(
            sheets, [&](const Sheet& sheet) { return sprite.source.starts_with(sheet.sourcePrefix()); });
        for (int frame = replaced ? 1 : 0; frame < sizeOf(sprite.frames); ++frame)
            add(sprite.frames[frame].pens);
    }
    if (!holdsOnlyArt(project))
        add(project.cpc.missile);
    return pens;
}

/// Returns the pens that the sheets may use.
std::bitset<16> chooseSheetInks(Project& project, const std::vector<Sheet>& sheets) {
    CpcContent& content = project.cpc;
    InkCounts wanted{};
    InkCounts onEdge{};
    bool seeThrough = false;
    for (const Sheet& sheet : sheets) {
        for (int y = 0; y < sheet.image.height(); ++y) {
            for (QRgb pixel : sheet.row(y)) {
                seeThrough = seeThrough || isSeeThrough(pixel);
                wanted[nearestInk(pixel)] += isSeeThrough(pixel) ? 0 : 1;
            }
            ++onEdge[nearestInk(sheet.row(y).front())];
            ++onEdge[nearestInk(sheet.row(y).back())];
        }
    }
    std::bitset<16> fixed = pensKept(project, sheets);
    // Pen 0 is the background. A first picture that has neither see-through pixels nor its ink shows its own at the
    // edge.
    if (fixed.none() && !seeThrough && wanted[content.inks[0]] == 0)
        content.inks[0] = lowByte(static_cast<int>(std::ranges::max_element(onEdge) - onEdge.begin()));
    return chooseInks(content.inks, cpc::penCount(content.mode), fixed.set(0), content.rules.minePen, wanted);
}

/// The whole sheet in pens. `strays` counts the pixels whose own ink has no pen.
Grid sheetPens(const Sheet& sheet, const cpc::Inks& inks, std::bitset<16> usable, int& strays) {
    Bytes pens;
    std::vector<Rgb> colours;
    for (int pen = 0; pen < sizeOf(inks); ++pen) {
        if (usable[pen]) {
            pens.push_back(lowByte(pen));
            colours.push_back(cpc::ink(inks[pen]).ideal);
        }
    }
    // Pixel art has few colours, so a small cache answers nearly every pixel.
    struct Match {
        QRgb pixel = 0;
        std::uint8_t pen = 0;
        bool stray = false;
    };
    std::array<Match, 1024> cache{};
    Grid grid(sheet.image.width(), sheet.image.height());
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(sheet.row(y), grid.writableRow(y).begin(), [&](QRgb pixel) {
            Match& match = cache[pixel * 2654435761U >> 22];
            if (match.pixel != pixel) {
                const std::uint8_t pen = isSeeThrough(pixel) ? 0 : pens[nearestColour(pixel, colours)];
                match = {pixel, pen, !isSeeThrough(pixel) && inks[pen] != nearestInk(pixel)};
            }
            strays += match.stray ? 1 : 0;
            return match.pen;
        });
    }
    return grid;
}

/// Returns how many sprites were replaced.
Result<int> placeCells(CpcContent& content, const Sheet& sheet, const Grid& pens) {
    const std::string prefix = sheet.sourcePrefix();
    const std::string stem = prefix.substr(0, prefix.rfind('.'));
    for (int index = sizeOf(content.sprites) - 1; index >= 0; --index) {
        const std::string& source = content.sprites[index].source;
        if (source.starts_with(prefix) && QByteArray(source.c_str() + prefix.size()).toInt() > sheet.cellCount())
            removeSprite(content, index);
    }
    int replaced = 0;
    for (int cell = 0; cell < sheet.cellCount(); ++cell) {
        const Point corner{cell % sheet.columns() * sheet.cell.x, cell / sheet.columns() * sheet.cell.y};
        const Grid picture = pens.cut(corner, sheet.cell.x, sheet.cell.y);
        const std::string source = prefix + std::to_string(cell + 1);
        if (const auto old = std::ranges::find(content.sprites, source, &Sprite::source);
            old != content.sprites.end()) {
            for (Frame& frame : old->frames)
                frame.pens = frame.pens.cut({}, sheet.cell.x, sheet.cell.y);
            old->frames.front().pens = picture;
            ++replaced;
            continue;
        }
        const std::string name = sheet.cellCount() == 1 ? stem : fmt::format("{} {}", stem, cell + 1);
        if (const auto added = insertSprite(content, sizeOf(content.sprites), {name, {{picture}}, false, source});
            !added)
            return failureAt(sheet.path, 0, "{}", added.error().cause);
    }
    return replaced;
}

} // namespace

Result<> importSpriteSheets(Imported& imported, const std::vector<std::string>& paths, const ImportOptions& options) {
    CpcContent& content = imported.project.cpc;
    std::vector<Sheet> sheets;
    for (const std::string& path : paths) {
        for (const Sheet& other : sheets)
            if (fileNameOf(other.path) == fileNameOf(path) && !isSameFile(other.path, path))
                return failureAt(path, 0, "has the same name as {}, whose sprites it would replace", other.path);
        auto sheet = readSheet(path, options.cell, content.mode);
        if (!sheet)
            return passOn(sheet);
        sheets.push_back(std::move(*sheet));
    }
    const std::bitset<16> usable = options.inks.empty() ? chooseSheetInks(imported.project, sheets)
                                                        : std::bitset<16>((1U << options.inks.size()) - 1);

    for (const Sheet& sheet : sheets) {
        int strays = 0;
        const auto replaced = placeCells(content, sheet, sheetPens(sheet, content.inks, usable, strays));
        if (!replaced)
            return passOn(replaced);
        const auto note = [&](const std::string& text) { imported.notes.push_back(sheet.path + ": " + text); };
        note(fmt::format("imported {} sprite{} of {}x{}{}", sheet.cellCount(), sheet.cellCount() == 1 ? "" : "s",
                         sheet.cell.x, sheet.cell.y, *replaced > 0 ? fmt::format(", replacing {}", *replaced) : ""));
        if (sheet.cell.x % cpc::pixelsPerByte(content.mode) != 0)
            note(fmt::format("each row is padded with pen 0 to {} bytes", cpc::byteWidth(sheet.cell.x, content.mode)));
        if (strays > 0)
            note(fmt::format("{} pixels have a colour that no pen has, and took the nearest", strays));
    }
    return {};
}

} // namespace lutin
