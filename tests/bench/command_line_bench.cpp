// Whole commands, from the start of the process to its end, beside the programs that do the same jobs.

#include "exporters/assembler/source_reader.hpp"
#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/large_projects.hpp"
#include "tests/support/programs.hpp"

#include <QImage>

#include <filesystem>

using namespace lutin;
using namespace lutin::test;

namespace {

/// A program and its arguments, parted by spaces, and the file that it writes.
struct CommandRun {
    std::string line;
    std::string output;
};

double millisecondsOf(const Scratch& scratch, const CommandRun& command) {
    std::vector<std::string> words;
    for (const QString& word : QString::fromStdString(command.line).split(' '))
        words.push_back(word.toStdString());
    // Lutin would not write a file that already has its content.
    std::filesystem::remove(scratch.path(command.output));
    return bench::medianMilliseconds(1, [&] { runProgram(scratch, words[0], {words.begin() + 1, words.end()}); });
}

/// The median of each. They take turns, so that a busy moment slows them all.
std::vector<double> timeCommands(const Scratch& scratch, const std::vector<CommandRun>& commands) {
    constexpr int rounds = 15;
    std::vector<std::vector<double>> times(commands.size());
    for (int round = 0; round < rounds; ++round)
        for (int index = 0; index < sizeOf(commands); ++index)
            times[index].push_back(millisecondsOf(scratch, commands[index]));
    std::vector<double> medians(times.size());
    std::ranges::transform(times, medians.begin(), [](const auto& each) { return bench::percentile(each, 0.5); });
    return medians;
}

void writeSpriteSheet(const Scratch& scratch, const std::string& name, const Grid& pens) {
    QImage sheet(pens.width(), pens.height(), QImage::Format_RGB32);
    for (int y = 0; y < pens.height(); ++y)
        for (int x = 0; x < pens.width(); ++x)
            sheet.setPixel(x, y, cpc::ink(pens.at(x, y)).ideal);
    REQUIRE(sheet.save(QString::fromStdString(scratch.path(name))));
}

} // namespace

TEST_CASE("Command line: a map, beside Tiled") {
    const int side = GENERATE(45, 1024);
    const Scratch scratch;
    required(saveProject(scratch.path("map.lutin"), bench::projectOfMaps(1, side)));
    runProgram(scratch, "lutin-cli", {"export", "map.lutin", "-o", "map.tmx"});
    const auto times = timeCommands(scratch, {{"lutin-cli export map.lutin -o map.asm --table TILEMAP", "map.asm"},
                                              {"tiled --export-map csv map.tmx map.csv", "map.csv"}});
    CHECK(std::ranges::count(scratch.read("map.csv"), '\n') == side);
    bench::reportAgainst(fmt::format("lutin-cli export: a {0}x{0} map as source", side), times[0], "Tiled", times[1],
                         "ms", 2);
}

TEST_CASE("Command line: 256 masked sprites, beside Img2CPC") {
    constexpr double recordedMilliseconds = 44;
    const std::string inks = "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15";
    const Scratch scratch;
    writeSpriteSheet(scratch, "sheet.png", bench::noiseGrid(256, 256, 16, 1));
    std::vector<CommandRun> commands{
        {"lutin-cli convert sheet.png -o ours.asm --machine cpc --cell 16x16 --masks interleaved --inks " + inks,
         "ours.asm"},
        // A project holds 255 sprites, so there each is two of the sheet's.
        {"lutin-cli new sheet.lutin --machine cpc", "sheet.lutin"},
        {"lutin-cli import sheet.lutin sheet.png --cell 16x32 --inks " + inks, "nothing"},
        {"lutin-cli export sheet.lutin -o pairs.asm --masks interleaved", "pairs.asm"}};
    const bool hasPeer = isInstalled("img2cpc");
    if (hasPeer)
        commands.push_back(
            {"img2cpc -w 16 -h 16 -m 0 -t 0 -im -nt -of asm -o theirs -fwp " + inks + " sheet.png", "theirs.asm"});
    const auto times = timeCommands(scratch, commands);
    if (hasPeer)
        CHECK((required(sourceBytes(scratch.path("ours.asm"))) == required(sourceBytes(scratch.path("theirs.asm")))));
    const std::string peer = hasPeer ? "Img2CPC" : "Img2CPC (recorded)";
    const double theirs = hasPeer ? times.back() : recordedMilliseconds;
    bench::reportAgainst("lutin-cli convert: 256 sprites of 16x16, PNG to masked source", times[0], peer, theirs, "ms",
                         2);
    bench::reportAgainst("lutin-cli new, import, export: the same through a project", times[1] + times[2] + times[3],
                         peer, theirs, "ms", 2);
}

TEST_CASE("Command line: builds") {
    const Scratch scratch;
    for (const std::string& name : exampleNames())
        required(saveProject(scratch.path(name), required(exampleProject(name))));
    const std::vector<CommandRun> commands{{"lutin-cli build dungeon -o game.rom", "game.rom"},
                                           {"lutin-cli build invaders -o game.dsk", "game.dsk"},
                                           {"lutin-cli build invaders -o game.sna", "game.sna"},
                                           {"lutin-cli --version", "nothing"}};
    const auto times = timeCommands(scratch, commands);
    for (int index = 0; index + 1 < sizeOf(commands); ++index)
        bench::reportAtMost(commands[index].line, times[index], "ms", 50);
    bench::report(commands.back().line, times.back(), "ms");
}
