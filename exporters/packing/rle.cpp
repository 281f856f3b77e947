#include "exporters/packing/packing.hpp"

#include <algorithm>

namespace lutin {

Bytes packRle(ByteView data) {
    constexpr int mostLiterals = 127;
    constexpr int longestRun = 129;
    constexpr int runBias = 126;
    Bytes packed;
    int literals = 0;
    for (int at = 0; at < sizeOf(data);) {
        int run = 1;
        while (run < longestRun && at + run < sizeOf(data) && data[at + run] == data[at])
            ++run;
        // A pair is not worth breaking off literals for.
        if (run > (literals == 0 ? 1 : 2)) {
            append(packed, std::array{lowByte(run + runBias), data[at]});
            at += run;
            literals = 0;
            continue;
        }
        if (literals == 0)
            packed.push_back(0);
        packed.push_back(data[at++]);
        ++literals;
        packed[packed.size() - 1 - literals] = lowByte(literals);
        literals %= mostLiterals;
    }
    packed.push_back(0);
    return packed;
}

} // namespace lutin
