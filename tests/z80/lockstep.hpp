#pragma once

#include "exporters/z80/computer.hpp"

#include <functional>

namespace lutin::test {

/// Runs the Z80 build beside the native engine, and fails the test on the first tick on which their state, video
/// memory or sound differ. Returns the native game as it ends.
Game runInLockstep(const z80::LinkedGame& linked, z80::Computer& computer, int ticks,
                   const std::function<std::uint8_t()>& nextInput);

} // namespace lutin::test
