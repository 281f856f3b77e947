#include "model/hardware/colour.hpp"

#include <algorithm>

namespace lutin {

int rgbDistance(Rgb colour, Rgb other) {
    int sum = 0;
    for (int shift : {0, 8, 16}) {
        const int difference = static_cast<int>(colour >> shift & 0xFF) - static_cast<int>(other >> shift & 0xFF);
        sum += difference * difference;
    }
    return sum;
}

int nearestColour(Rgb colour, std::span<const Rgb> candidates) {
    const auto distance = [&](Rgb other) { return rgbDistance(colour, other); };
    return static_cast<int>(std::ranges::min_element(candidates, {}, distance) - candidates.begin());
}

} // namespace lutin
