#pragma once

#include <string>
#include <unordered_map>

namespace lutin {

/// Hands out labels that every assembler accepts, and that differ even when letter case is ignored.
class LabelMaker {
public:
    /// Turns any text into a label. A prefix keeps it from reading as a register, a keyword or a number.
    std::string make(std::string_view prefix, const std::string& name);

private:
    std::unordered_map<std::string, int> taken_; ///< each with the last number that was put after it
};

} // namespace lutin
