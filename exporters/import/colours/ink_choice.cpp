#include "exporters/import/colours/ink_choice.hpp"

#include <numeric>

namespace lutin {

namespace {

/// Drops one ink at a time: that whose pixels lose least by taking the nearest of the others.
void keepBestInks(std::vector<int>& candidates, std::size_t room, const std::vector<int>& given,
                  const InkCounts& wanted) {
    const auto errorWithout = [&](int dropped) {
        std::int64_t sum = 0;
        for (int ink = 0; ink < cpc::inkCount; ++ink) {
            int least = 3 * 255 * 255;
            for (const auto& others : {std::span<const int>(given), std::span<const int>(candidates)})
                for (const int other : others)
                    if (other != dropped)
                        least = std::min(least, rgbDistance(cpc::ink(ink).ideal, cpc::ink(other).ideal));
            sum += wanted[ink] * least;
        }
        return sum;
    };
    while (candidates.size() > room)
        std::erase(candidates,
                   int{*std::ranges::min_element(candidates.rbegin(), candidates.rend(), {}, errorWithout)});
}

} // namespace

std::bitset<16> chooseInks(cpc::Inks& inks, int pens, std::bitset<16> fixed, int lastResort, const InkCounts& wanted) {
    std::vector<int> homeless(wanted.size());
    std::iota(homeless.begin(), homeless.end(), 0);
    std::erase_if(homeless, [&](int ink) { return wanted[ink] == 0; });
    std::ranges::stable_sort(homeless, std::greater(), [&](int ink) { return wanted[ink]; });

    std::bitset<16> usable = fixed;
    std::vector<int> freePens;
    for (int pen = 0; pen < pens; ++pen) {
        if (fixed[pen] && pen != lastResort)
            std::erase(homeless, inks[pen]);
        else if (!fixed[pen] && pen != lastResort)
            freePens.push_back(pen);
    }
    if (lastResort < pens && fixed[lastResort])
        usable.reset(lastResort);
    else if (lastResort < pens && homeless.size() > freePens.size())
        freePens.push_back(lastResort);
    std::vector<int> given;
    for (int pen = 0; pen < pens; ++pen)
        if (usable[pen])
            given.push_back(inks[pen]);
    keepBestInks(homeless, freePens.size(), given, wanted);

    for (int pen : freePens)
        usable[pen] = std::erase(homeless, inks[pen]) != 0;
    std::erase_if(freePens, [&](int pen) { return usable[pen]; });
    for (int index = 0; index < sizeOf(homeless); ++index) {
        inks[freePens[index]] = lowByte(homeless[index]);
        usable.set(freePens[index]);
    }
    return usable;
}

} // namespace lutin
