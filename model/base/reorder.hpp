#pragma once

#include <algorithm>
#include <vector>

namespace lutin {

/// Moves one element so that it ends up at index `to`; the others keep their order.
template <class T>
void moveElement(std::vector<T>& elements, int from, int to) {
    const auto begin = elements.begin();
    if (from < to)
        std::rotate(begin + from, begin + from + 1, begin + to + 1);
    else
        std::rotate(begin + to, begin + from, begin + from + 1);
}

} // namespace lutin
