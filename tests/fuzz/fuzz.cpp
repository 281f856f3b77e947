// A libFuzzer target for every reader. LUTIN_FUZZ names the format by its extension; docs/architecture.md has the
// commands. Whatever is accepted must also be safe to save, check, export and play.

#include "exporters/files/file_io.hpp"
#include "exporters/game/replay.hpp"
#include "exporters/import/import.hpp"
#include "exporters/project_file/project_file.hpp"
#include "exporters/tables/tables.hpp"
#include "model/play/game.hpp"
#include "model/play/random_player.hpp"

#include <QFile>
#include <QTemporaryDir>

using namespace lutin;

namespace {

void exercise(const Project& project) {
    if (const auto again = parseProject(projectText(project), "saved"); !again)
        qFatal("accepted, but cannot be saved: %s", again.error().text().c_str());
    static_cast<void>(exportableTables(project, {}));
    if (auto image = makePlayImage(project, {})) {
        Game game(std::make_shared<GameImage>(std::move(*image)));
        for (RandomPlayer player(1); game.ticks() < 40;)
            game.tick(player.next());
        game.videoMemory();
    }
}

void importAs(const std::string& extension, ByteView content) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input." + QString::fromStdString(extension)));
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(content).data(), sizeOf(content)) < 0)
        qFatal("the input could not be written");
    file.close();
    for (const Project& empty : {newCpcProject(0), newMsxProject(MazeRuleSet::Standard)})
        if (const auto imported = importFiles(empty, {file.fileName().toStdString()}))
            exercise(imported->project);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::string format = qEnvironmentVariable("LUTIN_FUZZ", "asm").toStdString();
    const ByteView content(data, size);
    if (format == "replay")
        static_cast<void>(parseReplay(asText(content), "input"));
    else if (format != "lutin")
        importAs(format, content);
    else if (const auto project = parseProject(asText(content), "input"))
        exercise(*project);
    return 0;
}
