#include "exporters/z80/routine_writer.hpp"

#include <algorithm>

namespace lutin::z80 {
namespace {

enum Opcode : std::uint8_t {
    AddHlBc = 0x09,
    IncC = 0x0C,
    DecC = 0x0D,
    LoadHl = 0x21,
    IncHl = 0x23,
    DecHl = 0x2B,
    StoreNumber = 0x36,
    AddHlSp = 0x39,
    StoreB = 0x70,
    XorA = 0xAF,
    OrByte = 0xB6,
    JumpIfNotZero = 0xC2,
    Jump = 0xC3,
    PopHl = 0xE1,
    LoadSpHl = 0xF9,
};

struct SpareRegister {
    std::uint8_t load;
    std::uint8_t store;
};

constexpr std::array<SpareRegister, 3> spareRegisters{{{0x3E, 0x77}, {0x16, 0x72}, {0x1E, 0x73}}}; // A, D, E

/// The values other than 0 that are written often enough to earn a register, the most frequent first.
Bytes valuesForRegisters(const Writes& writes) {
    std::array<int, 256> uses{};
    for (const auto& [place, value] : writes)
        ++uses[value];
    uses[0] = 0;
    Bytes values;
    while (values.size() < spareRegisters.size()) {
        const auto most = std::ranges::max_element(uses) - uses.begin();
        if (uses[most] < 3)
            break;
        uses[most] = 0;
        values.push_back(static_cast<std::uint8_t>(most));
    }
    return values;
}

} // namespace

void RoutineWriter::put(std::initializer_list<int> instruction, int microseconds) {
    for (int byte : instruction)
        code_.push_back(lowByte(byte));
    microseconds_ += microseconds;
}

void RoutineWriter::repeat(int count, std::uint8_t forwards, std::uint8_t backwards, int microseconds) {
    for (int done = 0; done < std::abs(count); ++done)
        put({count > 0 ? forwards : backwards}, microseconds);
}

void RoutineWriter::startLine(Point first) {
    const int skipped = first.y - cursor_.y;
    if (skipped < 0 || skipped > 3)
        put({LoadHl, 2 * skipped, 2 * skipped >> 8, AddHlSp, LoadSpHl}, 8);
    else
        repeat(skipped, PopHl, PopHl, 3);
    repeat(first.x - cursor_.x, IncC, DecC, 1);
    put({PopHl, AddHlBc}, 6);
    cursor_ = {first.x, first.y + 1};
}

template <class Visit>
void RoutineWriter::visit(std::vector<Point> places, Visit visitByte) {
    std::ranges::sort(places, {}, [](Point place) { return std::pair(place.y, place.x); });
    for (auto first = places.begin(); first != places.end();) {
        const auto end = std::find_if(first, places.end(), [&](Point place) { return place.y != first->y; });
        // A line is walked from whichever of its ends is nearer to where the last one began.
        if (std::abs((end - 1)->x - cursor_.x) < std::abs(first->x - cursor_.x))
            std::reverse(first, end);
        startLine(*first);
        for (int column = first->x; first != end; column = (first++)->x) {
            repeat(first->x - column, IncHl, DecHl, 2);
            visitByte(*first);
        }
    }
}

void RoutineWriter::sweep(const std::vector<Point>& places, int blocked) {
    if (places.empty())
        return;
    put({XorA}, 1);
    visit(places, [&](Point) { put({OrByte}, 2); });
    put({JumpIfNotZero, blocked, blocked >> 8}, 3);
}

void RoutineWriter::write(const Writes& writes) {
    std::map<std::uint8_t, std::uint8_t> stores{{0, StoreB}};
    const Bytes values = valuesForRegisters(writes);
    for (int index = 0; index < sizeOf(values); ++index) {
        put({spareRegisters[index].load, values[index]}, 2);
        stores[values[index]] = spareRegisters[index].store;
    }
    std::vector<Point> places;
    for (const auto& [place, value] : writes)
        places.push_back(place);
    visit(places, [&](Point place) {
        const std::uint8_t value = writes.at(place);
        if (stores.contains(value))
            put({stores[value]}, 2);
        else
            put({StoreNumber, value}, 3);
    });
}

void RoutineWriter::jump(int address) {
    put({Jump, address, address >> 8}, 3);
}

} // namespace lutin::z80
