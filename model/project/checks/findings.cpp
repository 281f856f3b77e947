#include "model/project/checks/findings.hpp"

namespace lutin {
namespace {

constexpr int mostAlike = 20;

} // namespace

void Findings::add(Severity severity, const Place& place, fmt::string_view pattern, fmt::format_args arguments) {
    Flood& flood = floods_[{place.part, pattern.data()}];
    if (++flood.count > mostAlike)
        return;
    flood.lastListed = sizeOf(problems_);
    problems_.push_back(
        {severity, place.part, level_, place.index, place.cell, fillPhrase(pattern, arguments), place.fix});
}

void Findings::appendTo(std::vector<Problem>& problems) const {
    const int first = sizeOf(problems);
    problems.insert(problems.end(), problems_.begin(), problems_.end());
    for (const auto& [kind, flood] : floods_)
        if (flood.count > mostAlike)
            problems[first + flood.lastListed].message += phrase(" (and {} more like it)", flood.count - mostAlike);
}

} // namespace lutin
