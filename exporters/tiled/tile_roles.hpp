#pragma once

// A maze tile's role is its class in Tiled.

#include "model/project/msx_content.hpp"

#include <algorithm>

namespace lutin::tiled {

constexpr std::array<std::string_view, 6> roleNames{"floor", "wall", "door", "key", "exit", "flame"};

inline std::optional<TileRole> roleNamed(std::string_view name) {
    const auto* found = std::ranges::find(roleNames, name);
    return found == roleNames.end() ? std::nullopt : std::optional(static_cast<TileRole>(found - roleNames.begin()));
}

} // namespace lutin::tiled
