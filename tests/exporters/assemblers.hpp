#pragma once

#include "tests/support/programs.hpp"

namespace lutin::test {

/// What a real assembler makes of some source: "pasmo", "z80asm", "sdasz80" or "gnu".
inline Bytes assembleWith(const std::string& assembler, std::string_view source) {
    const Scratch scratch;
    scratch.write("in.s", source);
    if (assembler == "sdasz80") {
        runProgram(scratch, "sdasz80", {"-o", "in.rel", "in.s"});
        runProgram(scratch, "sdldz80", {"-i", "out.ihx", "in.rel"});
        runProgram(scratch, "makebin", {"-s", "65536", "-p", "out.ihx", "out.bin"});
    } else if (assembler == "gnu") {
        runProgram(scratch, "z80-unknown-coff-as", {"-o", "in.o", "in.s"});
        runProgram(scratch, "z80-unknown-coff-ld", {"-Ttext", "0", "--oformat", "binary", "-o", "out.bin", "in.o"});
    } else if (assembler == "pasmo") {
        runProgram(scratch, "pasmo", {"in.s", "out.bin"});
    } else {
        runProgram(scratch, "z80asm", {"-o", "out.bin", "in.s"});
    }
    return scratch.read("out.bin");
}

} // namespace lutin::test
