#include "model/hardware/colour.hpp"

#include <algorithm>

namespace lutin {

int nearestColour(Rgb colour, std::span<const Rgb> candidates) {
    const auto distance = [&](Rgb other) { return rgbDistance(colour, other); };
    return static_cast<int>(std::ranges::min_element(candidates, {}, distance) - candidates.begin());
}

} // namespace lutin
