#pragma once

// The Z80 code and the lists that resources/z80/arena.s uses for one picture. A routine that would keep interrupts
// off for too long comes out empty, and its job falls to the general version.

#include "model/play/arena_probes.hpp"

namespace lutin::z80 {

Bytes drawRoutine(const Picture& picture);
Bytes eraseRoutine(const Picture& picture);
/// Tests whether the picture would land on anything.
Bytes sweepRoutine(const Picture& picture);
/// A whole move along one axis, or nothing at all if anything is in its way.
Bytes moveRoutine(const Picture& picture, int precision, Point way, int steps);
/// Changes one picture into another in place, or nothing at all if that would land on anything.
Bytes swapRoutine(const Picture& from, const Picture& to, int precision);

/// What a move falls back on: its probes in the order of its steps.
Bytes probeList(const Picture& picture, int precision, Point way, int steps);

} // namespace lutin::z80
