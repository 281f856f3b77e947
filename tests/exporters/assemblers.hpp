#pragma once

#include "tests/support/scratch.hpp"

#include <QProcess>

namespace lutin::test {

/// What a real assembler makes of some source: "pasmo", "z80asm" or "sdasz80".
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
        run("makebin -p out.ihx out.bin");
    } else {
        run(assembler == "pasmo" ? "pasmo in.s out.bin" : "z80asm -o out.bin in.s");
    }
    return scratch.read("out.bin");
}

} // namespace lutin::test
