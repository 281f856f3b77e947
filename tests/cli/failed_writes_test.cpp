#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"
#include "tests/cli/shell.hpp"

#include <filesystem>

#if __has_include(<sys/resource.h>)
#include <csignal>
#include <sys/resource.h>
#endif

using namespace lutin;
using namespace lutin::test;
using cli::Status;

namespace {

/// Two projects whose saved exports are a small file and a large one, and an old version of every output.
struct OutdatedFiles : Shell {
    OutdatedFiles() {
        for (const std::string name : {"invaders", "dungeon"}) {
            Project project = required(exampleProject(name));
            project.exports = {{"small.bin", "portable", {"TITLE_TEXT"}}, {"all.asm"}};
            required(saveProject(path(name + ".lutin"), project));
        }
        for (const char* name : {"small.bin", "game.rom", "game.dsk", "game.sna", "map.tmx", "map_tiles.png"})
            write(name, "old");
        REQUIRE(run("export @invaders.lutin -o @all.asm --table INKS") == Status::Done);
        write("mine.asm", "SPRPTN: db 0\n");
    }

    std::map<std::string, Bytes> everyFile() const {
        std::map<std::string, Bytes> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path("")))
            files[entry.path().string()] = readFile(entry.path().string()).value_or(Bytes());
        return files;
    }

    void checkHarmlessFailure(const std::string& line, std::string_view message) {
        INFO(line);
        const auto before = everyFile();
        CHECK(run(line) == Status::Failed);
        CHECK(mentions(messages, message));
        CHECK((everyFile() == before));
    }
};

#ifdef SIGXFSZ
/// While it lasts, writing fails as it does on a disc that is nearly full.
class SmallFilesOnly {
public:
    SmallFilesOnly() : oldHandler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &oldLimit_);
        const rlimit limit{1000, oldLimit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    SmallFilesOnly(const SmallFilesOnly&) = delete;
    SmallFilesOnly& operator=(const SmallFilesOnly&) = delete;
    ~SmallFilesOnly() {
        setrlimit(RLIMIT_FSIZE, &oldLimit_);
        std::signal(SIGXFSZ, oldHandler_);
    }

private:
    void (*oldHandler_)(int);
    rlimit oldLimit_{};
};
#endif

} // namespace

#ifdef SIGXFSZ
TEST_CASE_METHOD(OutdatedFiles, "An export or a build that runs out of room leaves every file as it was") {
    const auto before = everyFile();
    for (const std::string line :
         {"export @invaders.lutin", "export @dungeon.lutin --into @mine.asm", "export @dungeon.lutin -o @map.tmx",
          "export @dungeon.lutin -o @new.bin", "build @dungeon.lutin -o @game.rom",
          "build @invaders.lutin -o @game.sna", "build @invaders.lutin -o @game.dsk"}) {
        INFO(line);
        const Status status = [&] {
            const SmallFilesOnly limit;
            return run(line);
        }();
        CHECK(status == Status::Failed);
        CHECK((mentions(messages, "cannot be written") || mentions(messages, "the disc could not be made")));
        CHECK((everyFile() == before));
    }
}
#endif

TEST_CASE_METHOD(OutdatedFiles, "An export or a build with nowhere to go leaves every file as it was") {
    checkHarmlessFailure("export @dungeon.lutin -o @gone/all.asm", "gone/all.asm: cannot be written");
    checkHarmlessFailure("build @dungeon.lutin -o @gone/game.rom", "gone/game.rom: cannot be written");
    for (const char* name : {"all.asm", "map_tiles.png", "game.dsk"}) {
        std::filesystem::remove(path(name));
        std::filesystem::create_directory(path(name));
    }
    checkHarmlessFailure("export @dungeon.lutin", "all.asm: cannot be written");
    checkHarmlessFailure("export @dungeon.lutin -o @map.tmx", "map_tiles.png: cannot be written");
    checkHarmlessFailure("build @invaders.lutin -o @game.dsk", "game.dsk: cannot be written");
}

TEST_CASE_METHOD(OutdatedFiles, "No link leads an export or a build onto the project, or out of its folder") {
    std::filesystem::create_symlink("dungeon.lutin", path("soft.asm"));
    std::filesystem::create_hard_link(path("dungeon.lutin"), path("hard.rom"));
    checkHarmlessFailure("export @dungeon.lutin -o @soft.asm --force", "is the project itself");
    CHECK(run("build @dungeon.lutin -o @hard.rom") == Status::WrongUsage);

    const Scratch elsewhere;
    Project project = required(exampleProject("dungeon"));
    project.exports = {{"level.tmx"}};
    required(saveProject(path("dungeon.lutin"), project));
    std::filesystem::create_symlink(elsewhere.write("art.png", "mine"), path("level_tiles.png"));
    checkHarmlessFailure("export @dungeon.lutin", "level_tiles.png, outside its folder");
}

TEST_CASE_METHOD(OutdatedFiles, "A saved export does not replace the user's source either") {
    write("all.asm", "\tld a,1\n");
    checkHarmlessFailure("export @invaders.lutin", "all.asm: was not written by Lutin");
    CHECK(run("export @invaders.lutin --force") == Status::Done);
}
