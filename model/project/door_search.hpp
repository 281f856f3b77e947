#pragma once

// Which rooms can be entered when each key opens one door, whatever the player chooses to spend them on.

#include "model/base/bytes.hpp"

#include <optional>

namespace lutin {

/// A stretch of floor, one door tile or one exit tile.
struct Room {
    int keys = 0;
    bool isDoor = false;
    bool isExit = false;
    std::vector<int> neighbours; ///< each once; two stretches of floor are never neighbours
};

/// 1 for each room that some order of opening doors reaches from `start`. The orders can be too many to try, and then
/// it gives nothing.
std::optional<Bytes> enterableRooms(const std::vector<Room>& rooms, int start);

} // namespace lutin
