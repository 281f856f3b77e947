#include "tests/formats/importing.hpp"

#include "exporters/import/colours/ink_choice.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"
#include "model/project/tile_edits.hpp"

#include <random>
#include <set>

namespace lutin::test {

Project emptyMsx() {
    return newMsxProject(MazeRuleSet::Standard);
}

Project afterImport(const Project& project, const std::string& path, const ImportOptions& options) {
    INFO(path);
    Project after = required(importFiles(project, {path}, options)).project;
    CHECK((required(importFiles(after, {path}, options)).project == after));
    const Scratch scratch;
    required(saveProject(scratch.path("p.lutin"), after));
    CHECK((required(loadProject(scratch.path("p.lutin"))) == after));
    return after;
}

Bytes exportedBytes(const Project& project, const std::string& table) {
    return required(renderExport(project, {.file = "t.bin", .tables = {table}}));
}

std::string exportedFile(const Scratch& scratch, const Project& project, const ExportSettings& settings) {
    for (const ExportedFile& file : required(renderExportFiles(project, settings)))
        scratch.write(file.path, asText(file.content));
    return scratch.path(settings.file);
}

QImage pictureOf(int width, int height, const std::function<QRgb(int, int)>& pixel) {
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, pixel(x, y));
    return image;
}

std::string savedPicture(const Scratch& scratch, const std::string& name, const QImage& image) {
    REQUIRE(image.save(QString::fromStdString(scratch.path(name))));
    return scratch.path(name);
}

QImage loadedPicture(const std::string& path) {
    QImage image(QString::fromStdString(path));
    REQUIRE_FALSE(image.isNull());
    return image;
}

Grid levelPens(const Project& project, int level) {
    const CharacterSet characters = characterSet(project.msx);
    const auto tile = [&](int number) {
        if (project.machine == Machine::Msx)
            return mapKind(project, level) == MapKind::Characters ? glyphColours(characters[number])
                                                                  : tileColours(characters, project.msx.tiles[number]);
        const auto index = findPicture(project.cpc, number);
        return index ? project.cpc.sprites[index->sprite].frames[index->frame].pens : Grid();
    };
    const Grid& map = levelMap(project, level);
    const Grid model = tile(std::ranges::max(map.cells()));
    Grid pens(map.width() * model.width(), map.height() * model.height());
    for (int cell = 0; cell < map.width() * map.height(); ++cell) {
        const Grid shown = tile(map.at(cell % map.width(), cell / map.width()));
        for (int y = 0; y < shown.height(); ++y)
            std::ranges::copy(shown.row(y), &pens.writableRow(cell / map.width() * model.height() +
                                                              y)[cell % map.width() * model.width()]);
    }
    return pens;
}

int wrongInks(const Project& project, const Grid& pens, const QImage& expected) {
    int wrong = 0;
    for (int y = 0; y < pens.height(); ++y)
        for (int x = 0; x < pens.width(); ++x)
            wrong +=
                qAlpha(expected.pixel(x, y)) > 0 && project.cpc.inks[pens.at(x, y)] != nearestInk(expected.pixel(x, y))
                    ? 1
                    : 0;
    return wrong;
}

bool hasSameShapes(const Grid& pens, const QImage& expected) {
    if (QSize(pens.width(), pens.height()) != expected.size())
        return false;
    std::map<QRgb, int> penOfColour;
    std::set<int> used;
    for (int y = 0; y < pens.height(); ++y) {
        for (int x = 0; x < pens.width(); ++x) {
            const QRgb pixel = expected.pixel(x, y);
            const bool isBlack = qAlpha(pixel) == 0 || qGray(pixel) <= 0x20;
            const int pen = std::max<int>(pens.at(x, y), 1);
            used.insert(pen);
            if (penOfColour.try_emplace(isBlack ? 0 : pixel, pen).first->second != pen)
                return false;
        }
    }
    return used.size() == penOfColour.size();
}

Grid randomGrid(int width, int height, int values) {
    std::minstd_rand random(*rc::gen::arbitrary<unsigned>());
    const unsigned runs = *rc::gen::element(1U, 3U, 900U);
    Bytes cells(width * height);
    for (int index = 0; index < sizeOf(cells); ++index)
        cells[index] =
            index > 0 && random() % runs != 0 ? cells[index - 1] : lowByte(static_cast<int>(random() % values));
    return {width, height, cells};
}

} // namespace lutin::test
