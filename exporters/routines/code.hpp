#pragma once

#include "exporters/tables/tables.hpp"

#include <map>

namespace lutin {

/// Z80 code for the user's program, as a table with a section for each instruction. It only has relative jumps, so
/// its bytes are the same at any address and every format can hold them.
class Code {
public:
    Code(std::string label, std::string description);

    /// Names the next instruction.
    void label(std::string name, std::string comment = {});
    /// `instruction` is spelt as Section::instruction says.
    void put(std::initializer_list<int> bytes, std::string instruction, std::string comment = {});
    /// `mnemonic` is all that stands before the target, as in "jr nz,".
    void jump(int opcode, const std::string& mnemonic, const std::string& target, std::string comment = {});

    Table& table() { return table_; }
    Table finish();

private:
    Table table_;
    std::string nextLabel_;
    std::string nextComment_;
    std::map<std::string, int> places_;
    std::map<int, std::string> jumps_; ///< by the place after each
};

} // namespace lutin
