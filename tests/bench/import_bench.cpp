#include "exporters/import/import.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scratch.hpp"

#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

/// Noise in 16 of the CPC's colours, with cells of 8×8 that are each one of 200.
std::string noisySheet(const Scratch& scratch, int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const unsigned tile = (x / 8 * 7919U + y / 8 * 104729U) % 200;
            image.setPixel(x, y, cpc::ink(static_cast<int>((tile * 64 + y % 8 * 8 + x % 8) * 2654435761U >> 28)).ideal);
        }
    }
    std::string path = scratch.path(fmt::format("sheet{}.png", width));
    REQUIRE(image.save(QString::fromStdString(path)));
    return path;
}

void timeImport(const std::string& work, const Project& project, const std::string& path,
                const ImportOptions& options) {
    bench::report(work, bench::medianMilliseconds(5, [&] { required(importFiles(project, {path}, options)); }), "ms");
}

} // namespace

TEST_CASE("Import") {
    const Scratch scratch;
    const Project cpc = newCpcProject(0);
    timeImport("255 sprites of 16x16 from PNG", cpc, noisySheet(scratch, 272, 240), {.cell = Point{16, 16}});
    timeImport("A 2048x2048 PNG as tiles and a map", cpc, noisySheet(scratch, 2048, 2048), {.as = ImportAs::Map});

    noisySheet(scratch, 120, 120);
    std::minstd_rand random;
    std::string text = R"(<map orientation="orthogonal" width="1024" height="1024" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet120.png"/></tileset>
        <layer><data encoding="csv">)";
    for (int cell = 0; cell < 1024 * 1024; ++cell)
        text += fmt::format("{},", 1 + random() % 225);
    timeImport("A 1024x1024 Tiled map in CSV", cpc, scratch.write("map.tmx", text + "</data></layer></map>"), {});
}
