#pragma once

#include "tests/support/scratch.hpp"

#include <QProcess>

namespace lutin::test {

/// What a real assembler makes of some source: "pasmo", "z80asm", "sdasz80" or "gnu".
inline Bytes assembleWith(const std::string& assembler, std::string_view source) {
    const Scratch scratch;
    scratch.write("in.s", source);
    const auto run = [&](const QString& commandLine) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(scratch.path("")));
        process.startCommand(commandLine);
        REQUIRE(process.waitForFinished());
        INFO(process.readAllStandardError().toStdString());
        REQUIRE(process.exitCode() == 0);
    };
    if (assembler == "sdasz80") {
        run("sdasz80 -o in.rel in.s");
        run("sdldz80 -i out.ihx in.rel");
        run("makebin -s 65536 -p out.ihx out.bin");
    } else if (assembler == "gnu") {
        run("z80-unknown-coff-as -o in.o in.s");
        run("z80-unknown-coff-ld -Ttext 0 --oformat binary -o out.bin in.o");
    } else {
        run(assembler == "pasmo" ? "pasmo in.s out.bin" : "z80asm -o out.bin in.s");
    }
    return scratch.read("out.bin");
}

} // namespace lutin::test
