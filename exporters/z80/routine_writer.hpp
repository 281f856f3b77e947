#pragma once

#include "model/base/grid.hpp"

#include <map>

namespace lutin::z80 {

/// Screen bytes to write, by their place from a block's corner.
using Writes = std::map<Point, std::uint8_t>;

/// Writes straight-line Z80 code that visits screen bytes around a block, under the terms at the top of
/// resources/z80/arena.s. Lines are reached by popping the table of line addresses, so it works anywhere on the screen.
class RoutineWriter {
public:
    /// Jumps to `blocked` unless all the bytes are 0.
    void sweep(const std::vector<Point>& places, int blocked);
    void write(const Writes& writes);
    void jump(int address);

    const Bytes& code() const { return code_; }
    int microseconds() const { return microseconds_; }

private:
    template <class Visit>
    void visit(std::vector<Point> places, Visit visitByte);
    void startLine(Point first);
    void repeat(int count, std::uint8_t forwards, std::uint8_t backwards, int microseconds);
    void put(std::initializer_list<int> instruction, int microseconds);

    Bytes code_;
    int microseconds_ = 0;
    Point cursor_; ///< the column in C, and the line that the next POP fetches
};

} // namespace lutin::z80
