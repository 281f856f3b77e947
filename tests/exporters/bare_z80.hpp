#pragma once

#include "exporters/z80/computer.hpp"
#include "tests/support/testing.hpp"

#include <z80ex/z80ex.h>

namespace lutin::test {

/// 64 KB of RAM with the CPC's timing, to call exported routines in.
class BareZ80 {
public:
    BareZ80()
        : cpu_(z80ex_create([](Z80EX_CONTEXT*, Z80EX_WORD address, int,
                               void* ram) { return (*static_cast<Bytes*>(ram))[address]; },
                            &memory,
                            [](Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* ram) {
                                (*static_cast<Bytes*>(ram))[address] = value;
                            },
                            &memory, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr),
               z80ex_destroy) {}

    void load(int address, ByteView bytes) { std::ranges::copy(bytes, memory.begin() + address); }
    int value(Z80_REG_T name) const { return z80ex_get_reg(cpu_.get(), name); }

    /// Returns the microseconds up to and with the routine's return. The stack is in the first 64 bytes.
    int call(int address, int hl, int de = 0) {
        constexpr int stack = 0x3E;
        constexpr int patience = 40'000'000;
        setWord(memory, stack, 0);
        for (const auto& [name, word] :
             {std::pair{regPC, address}, {regSP, stack}, {regHL, hl}, {regDE, de}, {regBC, 0x1234}, {regAF, 0x5678}})
            z80ex_set_reg(cpu_.get(), name, static_cast<Z80EX_WORD>(word));
        int cycles = 0;
        for (int prefix = 0; value(regPC) != 0 && cycles < patience; prefix = z80ex_last_op_type(cpu_.get())) {
            const int opcode = memory[value(regPC)];
            cycles += z80::cpcCycles(prefix, opcode, z80ex_step(cpu_.get()));
        }
        if (cycles >= patience)
            FAIL("the routine does not return");
        return cycles / 4;
    }

    Bytes memory = Bytes(0x10000);

private:
    std::unique_ptr<Z80EX_CONTEXT, void (*)(Z80EX_CONTEXT*)> cpu_;
};

} // namespace lutin::test
