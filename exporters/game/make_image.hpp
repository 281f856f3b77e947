#pragma once

#include "model/base/grid.hpp"
#include "model/base/result.hpp"
#include "model/play/game_image.hpp"
#include "model/project/project.hpp"

namespace lutin {

/// How a play-test starts.
struct PlayOptions {
    int level = 0;
    std::optional<int> seed;    ///< 0 to 255; the project's own otherwise
    std::optional<Point> start; ///< where the player starts instead: a map cell, or the ship's byte column and line

    bool operator==(const PlayOptions&) const = default;
};

/// Starts at tick 0 of a level, and goes on through the following ones as far as they are sound and fit.
/// Fails on the first error that concerns that level.
Result<GameImage> makePlayImage(const Project& project, const PlayOptions& options);

/// The whole game, from its title on. Fails on any error.
Result<GameImage> makeGameImage(const Project& project);

/// Makes an image start at tick 0 of one of its levels.
void skipTitle(GameImage& image, const Project& project, const PlayOptions& options);

/// What a slot of an image holds, for messages.
std::string slotName(Engine engine, int slot);

} // namespace lutin
