#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"
#include "exporters/import/import.hpp"
#include "model/base/limits.hpp"
#include "model/project/maze_generator.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/window_session.hpp"

#include <QDirIterator>
#include <QTest>

#include <random>

using namespace lutin;
using namespace lutin::test;

namespace {

constexpr double mostStall = 100;

/// In runs, as art is.
Grid speckled(int width, int height, std::mt19937& random) {
    Bytes cells(static_cast<std::size_t>(width) * height);
    std::uint8_t pen = 0;
    for (std::uint8_t& cell : cells)
        cell = pen = random() % 4 == 0 ? static_cast<std::uint8_t>(random() % 16) : pen;
    return {width, height, cells};
}

template <class Item, class Make>
void fillTo(std::vector<Item>& items, int count, Make make) {
    while (sizeOf(items) < count) {
        Item item = make();
        item.name = fmt::format("item {}", items.size());
        items.push_back(std::move(item));
    }
}

struct Scale {
    int sprites;
    Point spriteSize;
    int screens;
    int levels;
    int mapSide;
    int largeMaps;
};

Project grownArena(const Scale& scale) {
    std::mt19937 random(1);
    Project project = required(exampleProject("invaders"));
    CpcContent& cpc = project.cpc;
    int frames = 0;
    for (const Sprite& sprite : cpc.sprites)
        frames += sizeOf(sprite.frames);
    fillTo(cpc.sprites, scale.sprites - frames + sizeOf(cpc.sprites),
           [&] { return Sprite{.frames = {{speckled(scale.spriteSize.x, scale.spriteSize.y, random)}}}; });
    fillTo(cpc.screens, scale.screens, [&] { return CpcScreen{.pens = speckled(160, 200, random)}; });
    fillTo(cpc.levels, scale.levels - scale.largeMaps, [&] { return cpc.levels[cpc.levels.size() % 3]; });
    fillTo(cpc.levels, scale.levels, [&] { return ArenaLevel{.map = speckled(scale.mapSide, scale.mapSide, random)}; });
    return project;
}

Project grownMaze(const Scale& scale) {
    std::mt19937 random(1);
    Project project = required(exampleProject("dungeon"));
    MsxContent& msx = project.msx;
    fillTo(msx.tiles, limits::tiles, [&] { return msx.tiles[msx.tiles.size() % 16]; });
    fillTo(msx.sprites, scale.sprites,
           [&] { return Sprite{.frames = {{speckled(scale.spriteSize.x, scale.spriteSize.y, random)}}}; });
    fillTo(msx.screens, scale.screens,
           [&] { return MsxScreen{.patterns = speckled(32, 192, random), .colours = speckled(32, 192, random)}; });
    fillTo(msx.levels, scale.levels, [&] { return msx.levels[msx.levels.size() % 3]; });
    for (int level = 0; level < scale.largeMaps; ++level) {
        msx.levels[level].map = Grid(scale.mapSide, scale.mapSide);
        required(generateLevel(project, level, {.seed = static_cast<unsigned>(level), .loops = 10}));
    }
    return project;
}

/// Prints one row for each kind of action, with the worst of that kind.
class StallTable {
public:
    explicit StallTable(std::string subject) : subject_(std::move(subject)) {}

    void measure(const std::string& which, const std::function<void()>& action, int linger = 100) {
        const double stall = session.longestStall(action, linger);
        if (stall > mostStall)
            bench::report(fmt::format("    {}", which), stall, "ms");
        worst_ = std::max(worst_, stall);
    }

    void endRow(const std::string& kind) {
        bench::reportAtMost(fmt::format("{}: {}", subject_, kind), std::exchange(worst_, 0), "ms", mostStall);
    }

    void row(const std::string& kind, const std::function<void()>& action, int linger = 100) {
        worst_ = session.longestStall(action, linger);
        endRow(kind);
    }

    void measureImport(const std::string& path) {
        const int steps = session.files().document() != nullptr ? session.document().history().index() : 0;
        measure("importing " + fileNameOf(path), [&] { session.files().import({QString::fromStdString(path)}); });
        if (session.files().document() != nullptr)
            measure("undoing " + fileNameOf(path), [&] { session.document().history().setIndex(steps); });
    }

    bench::WindowSession session;

private:
    std::string subject_;
    double worst_ = 0;
};

void measureExportsAndImports(StallTable& table, Machine machine) {
    bench::WindowSession& session = table.session;
    std::vector<std::string> files;
    session.document().select(&gui::Selection::view, gui::View::Export);
    for (const ExportFormat& format : exportFormats()) {
        if (format.name.empty() || format.machine.value_or(machine) != machine)
            continue;
        files.push_back(fmt::format("out.{}", format.extension));
        table.measure("previewing " + files.back(), [&] {
            session.document().edit("Export", [&](Project& project) { project.exports = {{.file = files.back()}}; });
        });
        table.measure("writing " + files.back(), [&] { session.press("Ctrl+Shift+E"); });
    }
    table.endRow("each export");
    session.press("Ctrl+1");
    for (const std::string& file : files)
        if (const std::string path = session.scratch().path(file);
            std::ranges::count(importExtensions(), extensionOf(file)) > 0 && QFile::exists(path.c_str()))
            table.measureImport(path);
    table.endRow("importing each of those");
}

void measureStalls(const std::string& subject, const Project& project) {
    constexpr int pastAutosave = 3200;
    StallTable table(subject);
    bench::WindowSession& session = table.session;
    session.store(project);
    table.row("open and check", [&] { session.open(); });
    const int lastLevel = levelCount(project) - 1;
    for (const int level : {0, lastLevel}) {
        for (const int number : {1, 9, 2, 3, 4, 5})
            table.measure(fmt::format("Ctrl+{} on level {}", number, level + 1), [&] {
                session.document().select(&gui::Selection::level, level);
                session.press(QString("Ctrl+%1").arg(number));
            });
    }
    table.endRow("switch workspace");
    session.press(project.machine == Machine::Cpc ? "Ctrl+2" : "Ctrl+3");
    const auto recolour = [](Project& edited) {
        if (edited.machine == Machine::Cpc)
            std::swap(edited.cpc.inks[1], edited.cpc.inks[2]);
        else
            std::swap(edited.msx.tiles[0].characters, edited.msx.tiles[1].characters);
    };
    table.row(
        "edit, check and autosave", [&] { session.document().edit("Recolour", recolour); }, pastAutosave);
    table.row(
        "save", [&] { session.press("Ctrl+S"); }, 300);
    table.row("undo", [&] { session.press("Ctrl+Z"); });
    table.row("build", [&] { session.press("Ctrl+Shift+B"); });
    measureExportsAndImports(table, project.machine);
    table.row("tidy", [&] { session.choose("Tidy Up"); });
    table.row("close", [&] { session.files().close(); });
}

} // namespace

TEST_CASE("Stalls: the examples") {
    for (const std::string& name : exampleNames())
        measureStalls(name, required(exampleProject(name)));
}

TEST_CASE("Stalls: ten times the usual CPC project") {
    measureStalls("CPC, ten times", grownArena({200, {16, 24}, 10, 30, 142, 1}));
}

TEST_CASE("Stalls: ten times the usual MSX project") {
    measureStalls("MSX, ten times", grownMaze({100, {16, 16}, 10, 30, 142, 1}));
}

TEST_CASE("Stalls: a CPC project at the limits") {
    measureStalls("CPC, limits",
                  grownArena({limits::pictures, {160, 200}, limits::screens, limits::levels, limits::mapSide, 12}));
}

TEST_CASE("Stalls: an MSX project at the limits") {
    measureStalls("MSX, limits",
                  grownMaze({limits::pictures, {64, 64}, limits::screens, limits::levels, limits::mapSide, 16}));
}

TEST_CASE("Stalls: importing the largest picture") {
    StallTable table("8192x8192 PNG");
    QImage picture(limits::imageSide, limits::imageSide, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, (x / 2 * (y / 8 % 5) + y) % 8 < 3 ? 0xFFFFFFFF : 0xFF000000);
    const std::string path = table.session.scratch().path("large.png");
    REQUIRE(picture.save(path.c_str()));
    for (const std::string& name : exampleNames()) {
        table.session.files().openExample(name);
        table.measureImport(path);
        table.endRow("import into " + name);
    }
}

TEST_CASE("Stalls: importing the corpus") {
    const auto folder = corpusPath("");
    if (!folder)
        return;
    StallTable table("the corpus");
    int count = 0;
    for (QDirIterator files(folder->c_str(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const std::string path = files.next().toStdString();
        if (std::ranges::count(importExtensions(), extensionOf(path)) == 0)
            continue;
        table.session.files().replace(nullptr);
        table.measure(
            fileNameOf(path), [&] { table.session.files().import({QString::fromStdString(path)}); }, 20);
        ++count;
    }
    table.endRow(fmt::format("importing each of {} files", count));
}

TEST_CASE("Window: F5 and Build") {
    for (const std::string& name : exampleNames()) {
        std::vector<double> plays;
        std::vector<double> builds;
        for (int run = 0; run < 7; ++run) {
            bench::WindowSession session;
            session.store(required(exampleProject(name)));
            session.open();
            QTest::qWait(200);
            builds.push_back(bench::timeRuns(1, [&] { session.press("Ctrl+Shift+B"); })[0]);
            REQUIRE(QFile::exists(session.scratch().path(session.document().isCpc() ? "a.dsk" : "a.rom").c_str()));
            plays.push_back(bench::timeRuns(1, [&] { session.press("F5"); })[0]);
            REQUIRE(session.document().selection().view == gui::View::Play);
        }
        bench::reportAtMost(name + ": the first F5, to the painted game", bench::percentile(plays, 0.5), "ms", 50);
        bench::reportAtMost(name + ": the first Build, to the file", bench::percentile(builds, 0.5), "ms", 50);
    }
}
