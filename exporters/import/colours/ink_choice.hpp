#pragma once

#include "model/hardware/cpc.hpp"

#include <bitset>

namespace lutin {

/// The firmware number of the closest of the 27 inks.
constexpr int nearestInk(Rgb colour) {
    // The firmware counts in threes: blue, then red, then green. A channel is on from 65, and bright from 192.
    const auto level = [&](int shift) {
        return static_cast<int>(((colour >> shift & 0xFF) + 191) / 256 + ((colour >> shift & 0xFF) + 64) / 256);
    };
    return level(0) + 3 * level(16) + 9 * level(8);
}

/// How many pixels want each ink.
using InkCounts = std::array<std::int64_t, cpc::inkCount>;

/// Gives the inks that serve best the pens that are not `fixed`. An ink that has a pen keeps it, and `lastResort` is
/// only taken when no other pen is left. Returns the pens that pictures may use.
std::bitset<16> chooseInks(cpc::Inks& inks, int pens, std::bitset<16> fixed, int lastResort, const InkCounts& wanted);

} // namespace lutin
