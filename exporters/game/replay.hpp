#pragma once

// A run as text: how it started, then the keys of each tick. docs/play.md gives the format.

#include "exporters/game/make_image.hpp"

namespace lutin {

/// Over 77 hours at the fastest rate.
constexpr int longestReplay = 1 << 24;

struct Replay {
    PlayOptions start;
    Bytes inputs; ///< Input bits, a byte for each tick

    bool operator==(const Replay&) const = default;
};

std::string replayText(const Replay& replay);
Result<Replay> parseReplay(std::string_view text, const std::string& fileName);
Result<Replay> loadReplay(const std::string& path);

} // namespace lutin
