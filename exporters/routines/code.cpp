#include "exporters/routines/code.hpp"

namespace lutin {

Code::Code(std::string label, std::string description)
    : table_{std::move(label), std::move(description), Part::Sprites, noLevel, true} {
    places_[table_.label] = 0;
}

void Code::label(std::string name, std::string comment) {
    places_[name] = sizeOf(table_.bytes);
    nextLabel_ = std::move(name);
    nextComment_ = std::move(comment);
}

void Code::put(std::initializer_list<int> bytes, std::string instruction, std::string comment) {
    Bytes code(bytes.size());
    std::ranges::transform(bytes, code.begin(), lowByte);
    table_.add(code, sizeOf(code), nextComment_.empty() ? std::move(comment) : std::exchange(nextComment_, {}),
               std::exchange(nextLabel_, {}));
    table_.sections.back().instruction = std::move(instruction);
}

void Code::jump(int opcode, const std::string& mnemonic, const std::string& target, std::string comment) {
    put({opcode, 0}, mnemonic + target, std::move(comment));
    jumps_[sizeOf(table_.bytes)] = target;
}

Table Code::finish() {
    for (const auto& [after, target] : jumps_)
        table_.bytes[after - 1] = lowByte(places_.at(target) - after);
    return std::move(table_);
}

} // namespace lutin
