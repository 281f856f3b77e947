#include "tests/fuzz/targets/uses.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/game/make_image.hpp"
#include "exporters/project_file/project_file.hpp"
#include "exporters/tables/tables.hpp"
#include "model/play/game.hpp"
#include "model/play/random_player.hpp"

#include <QFile>
#include <QTemporaryDir>

namespace lutin::fuzz {
namespace {

class InputFolder {
public:
    InputFolder() {
        QImage tiles(32, 16, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 32 * 16; ++pixel)
            tiles.setPixel(pixel % 32, pixel / 32, pixel % 7 == 0 ? 0 : 0xFF000000 | cpc::ink(pixel % 5 * 6).ideal);
        tiles.save(folder_.filePath("tiles.png"));
        write("tiles.tsx", asBytes(R"(<tileset name="t" tilewidth="8" tileheight="8"><image source="tiles.png"/>
            <tile id="1" type="wall"/></tileset>)"));
        write("thing.tx", asBytes(R"(<template><object type="thing" gid="2"><properties>
            <property name="speed" value="3"/></properties></object></template>)"));
        write("part.asm", asBytes("part: defb 1,2,3\n"));
        std::string bank = "TILES\nBANK0\n";
        for (int line = 0; line < 256 * 80; ++line)
            bank += line % 3 == 0 ? "1\n" : "0\n";
        write("part.til", asBytes(bank));
    }

    /// Not by writeFile, which waits for the disc.
    std::string write(const std::string& name, ByteView content) const {
        QFile file(folder_.filePath(QString::fromStdString(name)));
        if (!file.open(QIODevice::WriteOnly) ||
            (!content.empty() && file.write(asText(content).data(), sizeOf(content)) < 0))
            qFatal("the input could not be written");
        return file.fileName().toStdString();
    }

private:
    QTemporaryDir folder_;
};

} // namespace

std::string placedFile(const std::string& name, ByteView content) {
    static const InputFolder folder;
    return folder.write(name, content);
}

Result<> useProject(const Project& project) {
    if (const auto again = parseProject(projectText(project), "saved"); !again)
        return broken("was accepted, but cannot be saved: " + again.error().text());
    static_cast<void>(exportableTables(project, {}));
    if (auto image = makePlayImage(project, {})) {
        Game game(std::make_shared<GameImage>(std::move(*image)));
        for (RandomPlayer player(1); game.ticks() < 40;)
            game.tick(player.next());
        game.videoMemory();
    }
    return {};
}

Result<> useInputs(const ImportInputs& inputs, const ImportOptions& options) {
    static const std::array empties{newCpcProject(0), newMsxProject(MazeRuleSet::Standard)};
    for (const Project& empty : empties) {
        Imported imported{empty};
        if (auto used = applyImport(imported, inputs, options) ? useProject(imported.project) : Result<>(); !used)
            return used;
    }
    return {};
}

Result<> useFile(const std::string& path) {
    const auto inputs = readImportInputs({path}, {});
    return inputs ? useInputs(*inputs) : Result<>();
}

} // namespace lutin::fuzz
