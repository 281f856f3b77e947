#include "model/project/project_delta.hpp"

#include <algorithm>

namespace lutin {
namespace {

template <class Second, class Visit>
void forEachLongList(Project& a, Second& b, Visit visit) {
    visit(a.cpc.sprites, b.cpc.sprites);
    visit(a.cpc.screens, b.cpc.screens);
    visit(a.msx.sprites, b.msx.sprites);
    visit(a.msx.screens, b.msx.screens);
    visit(a.cpc.levels, b.cpc.levels);
    visit(a.msx.characters, b.msx.characters);
    visit(a.msx.tiles, b.msx.tiles);
    visit(a.msx.spritePatterns, b.msx.spritePatterns);
    visit(a.msx.keptTables, b.msx.keptTables);
    visit(a.msx.levels, b.msx.levels);
}

template <class T>
void dropEnds(std::vector<T>& list, int front, int back) {
    list = std::vector<T>(std::move_iterator(list.begin() + front), std::move_iterator(list.end() - back));
}

} // namespace

ProjectDelta::ProjectDelta(Project other, const Project& current) : other_(std::move(other)) {
    forEachLongList(other_, current, [this](auto& kept, const auto& live) {
        const int shorter = std::min(sizeOf(kept), sizeOf(live));
        Common common;
        while (common.front < shorter && kept[common.front] == live[common.front])
            ++common.front;
        while (common.front + common.back < shorter && kept.rbegin()[common.back] == live.rbegin()[common.back])
            ++common.back;
        dropEnds(kept, common.front, common.back);
        common_.push_back(common);
    });
}

void ProjectDelta::swapWith(Project& current) {
    std::swap(other_, current);
    auto common = common_.begin();
    forEachLongList(other_, current, [&common](auto& kept, auto& live) {
        const auto [front, back] = *common++;
        live.insert(live.begin(), std::move_iterator(kept.begin()), std::move_iterator(kept.begin() + front));
        live.insert(live.end(), std::move_iterator(kept.end() - back), std::move_iterator(kept.end()));
        dropEnds(kept, front, back);
    });
}

} // namespace lutin
