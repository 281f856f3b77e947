#pragma once

// What a level's ticks cost on the real machine, measured by running the Z80 build.

#include "exporters/game/make_image.hpp"
#include "model/project/checker.hpp"

#include <stop_token>

namespace lutin {

/// Times are in milliseconds.
struct TickCost {
    int ticks = 0;
    double mean = 0;
    double percentile99 = 0;
    double worst = 0;
    double budget = 0; ///< the level's frames, at 60 Hz on the MSX
    int lateTicks = 0;

    bool holdsRate() const { return percentile99 <= budget; }
};

struct MeterOptions {
    PlayOptions play;
    int ticks = 1000;
    /// Without any, the meter plays at random, and starts again with another seed whenever the level ends.
    Bytes inputs;
};

/// Only ticks in which the level is being played count. Fails where Build would, or when it is stopped.
Result<TickCost> measureTickCost(const Project& project, const MeterOptions& options, const std::stop_token& stop = {});

/// A warning, if the level cannot hold its rate.
std::optional<Problem> speedProblem(const TickCost& cost, int level);

} // namespace lutin
