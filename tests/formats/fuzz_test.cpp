#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/scratch.hpp"

#include <QDir>

using namespace lutin;
using namespace lutin::test;

TEST_CASE("Each fuzz target survives the inputs that once broke any of them") {
    const QDir found(LUTIN_SOURCE_DIR "/tests/fuzz/found");
    const QFileInfoList files = found.entryInfoList(QDir::Files);
    REQUIRE_FALSE(files.isEmpty());
    for (const QFileInfo& file : files) {
        const Bytes bytes = required(readFile(file.filePath().toStdString()));
        for (const fuzz::Target& target : fuzz::targets()) {
            INFO(file.fileName().toStdString() << " in " << target.name);
            required(target.run({bytes}));
        }
    }
}
